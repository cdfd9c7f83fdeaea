package content

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// uploadedAgain reads a site's pack as an upload to a table that has no packs.
func uploadedAgain(t *testing.T, v *site.Visit) *site.Site {
	t.Helper()
	u, err := ReadUpload("site.toml", []byte(BuiltIn().PackOf(v.AsPack()).TOML()), BuiltIn())
	if err != nil || len(u.Remarks) > 0 {
		t.Fatalf("%v, with the remarks %v", err, u.Remarks)
	}
	again, _ := NewLibrary([]Pack{u.Pack}).Site(v.Site.Name)
	return again
}

func TestACorrectedSiteUploadsAgainAsItWas(t *testing.T) {
	for _, entry := range BuiltIn().Sites.Entries {
		t.Run(entry.Name, func(t *testing.T) {
			var g rules.Game
			s := &odd.Scene{World: &g.World}
			v := &site.Visit{}
			v.Site, _ = BuiltIn().Site(entry.Name)
			_, err := g.AddPlace(s, v, site.Draft{
				Title: new(`The "new" room`), Seen: new("Two lines,\n[[site]] and a \\."), Referee: new("Notes"),
				Foes:    BuiltIn().Encounter("d4 brine rats 2hp, bite (d4)").Foes,
				Loot:    odd.Bag{Items: []odd.Item{BuiltIn().ReadItem("cutlass (d8)"), BuiltIn().ReadItem("bombs"), BuiltIn().ReadItem("comb worth 20s")}, Coin: 125},
				Hazards: []odd.Hazard{{Name: "Pit", Effect: odd.Effect{Save: odd.DEX, Damage: "d6"}}},
			}, site.Link{From: v.Site.Places[0].Key, Exit: site.ReadWay("secret, down: a hatch")})
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(v.Site, uploadedAgain(t, v), cmpopts.EquateEmpty(), cmpopts.IgnoreFields(site.Site{}, "Wandering")); diff != "" {
				t.Error(diff)
			}

			// What triggers name can be removed, and the pack still reads.
			for p := range v.Places() {
				if things := v.Removables(p.Key); len(things) > 1 {
					err = errors.Join(err, g.RemoveFromPlace(s, v, p.Key, things[len(things)/2-1]))
				}
			}
			if got := uploadedAgain(t, v); err != nil || len(got.Places) != len(v.Site.Places) {
				t.Errorf("%v, and %d places", err, len(got.Places))
			}
		})
	}
}
