package rules_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/site/update"
)

func tower() *site.Site {
	return &site.Site{Name: "Tower", Layout: site.Town, Places: []site.Place{
		{Key: "1", Title: "Porch", Exits: []site.Exit{{To: "2", Way: "up"}}},
		{Key: "2", Title: "Stair", Loot: []odd.Item{{Name: "rope"}, {Name: "rope"}, {Name: "lmap"}}, Coin: 5 * money.Shilling,
			Exits: []site.Exit{{To: "3", Way: "up", Secret: true}}},
		{Key: "3", Title: "Belfry", Referee: "The bell is hollow."},
	}}
}

// onTheStair has the party in the tower's second place, where it has taken some things.
func onTheStair(t *testing.T, taken ...site.Feature) (*arena, *site.Visit) {
	a := newArena(t)
	a.Remove(a.rat)
	a.do(func(s *odd.Scene) error { return a.StartExpedition(s, rules.Outset{Site: tower()}) })
	v := a.Explored.AtHand()
	a.do(func(s *odd.Scene) error {
		return a.Explored.Move(s, site.Move{From: a.Explored.Expedition.At, To: "2"}, nil)
	})
	for _, f := range taken {
		a.do(func(s *odd.Scene) error {
			_, err := a.BringOut(s, a.Explored.Expedition.At, f)
			return err
		})
	}
	return a, v
}

func treasureLeft(v *site.Visit, key site.Key) (names []string) {
	for _, secret := range v.Treasure(key) {
		if secret.Loot != nil {
			names = append(names, secret.Loot.Name)
		} else {
			names = append(names, secret.Coin.String())
		}
	}
	return names
}

func mustList(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func TestACorrectionLeavesTheSharedCopyAlone(t *testing.T) {
	a, v := onTheStair(t)
	shared, copyID := v.Site, v.CopyID()
	a.do(func(s *odd.Scene) error { return a.CorrectPlace(s, v, "2", site.Draft{Title: new("Landing")}) })
	a.do(func(s *odd.Scene) error {
		return a.LinkPlaces(s, v, site.Passage{From: "3", To: "2", Via: new("a hatch")})
	})
	a.do(func(s *odd.Scene) error { return a.RemoveFromPlace(s, v, "2", v.Removables("2")[0]) })
	if diff := cmp.Diff(tower(), shared); diff != "" || v.CopyID() == copyID {
		t.Errorf("the copy %s was changed in place: %s", copyID, diff)
	}
	if l, _ := v.Between("2", "3"); l.Label() != "up: a hatch" || !l.Secret || a.Where != "Landing" {
		t.Errorf("the party is at %s, with the exit %+v", a.Where, l)
	}
}

func TestWhatWasTakenStaysTakenWhenItsTwinIsRemoved(t *testing.T) {
	a, v := onTheStair(t, "loot 1", "coin 0")
	a.do(func(s *odd.Scene) error { return a.RemoveFromPlace(s, v, "2", v.Removables("2")[0]) })
	a.do(func(s *odd.Scene) error {
		return a.CorrectPlace(s, v, "2", site.Draft{Loot: odd.Bag{Coin: 2 * money.Shilling}})
	})
	mustList(t, "left", treasureLeft(v, "2"), "lmap", "2s")
}

func TestAnUpdateFollowsPlacesThatWereRenumberedOrRenamed(t *testing.T) {
	a, v := onTheStair(t, "loot 0", "loot 2", "exit 0")
	v.Annotate("2", "Toku slipped.")
	a.do(func(s *odd.Scene) error {
		_, err := a.AddPlace(s, v, site.Draft{Title: new("Privy")}, site.Link{From: "2", Exit: site.Exit{Way: "east"}})
		return err
	})
	file := &site.Site{Name: "Tower", Layout: site.Town, Places: []site.Place{
		{Key: "1", Title: "Front porch", Exits: []site.Exit{{To: "2"}}},
		{Key: "2", Title: "Hall", Exits: []site.Exit{{To: "3", Way: "up"}}},
		{Key: "3", Title: "Stair", Loot: []odd.Item{{Name: "key"}, {Name: "rope"}, {Name: "lamp"}, {Name: "rope"}},
			Exits: []site.Exit{{To: "4", Way: "up", Secret: true}}},
		{Key: "4", Title: "Bell loft", Referee: "The bell is hollow."},
	}}
	var u update.Update
	a.do(func(s *odd.Scene) (err error) {
		u, err = a.UpdateSite(s, v, file)
		return err
	})
	mustList(t, "added", u.Added, "2. Hall")
	mustList(t, "kept", u.Kept, "5. Privy")
	mustList(t, "overwritten", u.Overwritten)
	mustList(t, "left", treasureLeft(v, "3"), "key", "rope")
	var ways []string
	for _, way := range v.Ways("3") {
		ways = append(ways, way.Label)
	}
	mustList(t, "ways", ways, "east", "up", "down")
	if a.Explored.Expedition.At.Key != "3" || v.Notes["3"] != "Toku slipped." || v.HasSeen("2") || !v.HasSeen("1") {
		t.Errorf("the party is at %v, and the visit is %+v", a.Explored.Expedition.At, v)
	}
	a.refused(func(s *odd.Scene) error {
		_, err := a.UpdateSite(s, v, file)
		return err
	}, "already agrees")
}

func TestAnUpdateDropsOnlyPlacesThatPlayHasNotTouched(t *testing.T) {
	a, v := onTheStair(t)
	u := update.Compare(&a.Explored, v, &site.Site{Name: "Tower", Places: []site.Place{{Key: "1", Title: "Porch"}}})
	mustList(t, "dropped", u.Dropped, "3. Belfry")
	mustList(t, "kept", u.Kept, "2. Stair")
}

func TestAFoeLeftInAPlaceWaitsThereHidden(t *testing.T) {
	a, v := onTheStair(t)
	ringer := a.add("Ringer", odd.Foe)
	leave := func(s *odd.Scene) error { return a.LeaveFoes(s, v, "3", odd.Creatures{ringer}) }
	a.refused(leave, "already appeared")
	ringer.Hidden = true
	a.do(leave)
	mustList(t, "hidden before", a.Creatures.Hidden().Names())
	a.do(func(s *odd.Scene) error {
		return a.Explored.Move(s, site.Move{From: a.Explored.Expedition.At, To: "3"}, nil)
	})
	mustList(t, "hidden on arrival", a.Creatures.Hidden().Names(), "Ringer")
}

func TestAnyRunOfCorrectionsLeavesAGameThatCanBeImported(t *testing.T) {
	for seed := range uint64(40) {
		a, v := onTheStair(t)
		r := dice.Seeded(seed)
		s := &odd.Scene{World: &a.World, Dice: r, Flavour: r}
		anywhere := func() site.Key { return dice.Pick(r, slices.Collect(v.Places())).Key }
		for n := range 40 {
			key := anywhere()
			title := "Room " + strconv.Itoa(n)
			var err error
			switch r.Roll(6) {
			case 1:
				_, err = a.AddPlace(s, v, site.Draft{Title: &title, Loot: odd.Bag{Items: []odd.Item{{Name: "gem"}}}}, site.Link{From: key})
			case 2:
				err = a.LinkPlaces(s, v, site.Passage{From: key, To: anywhere(), Secret: new(n%2 == 0)})
			case 3:
				err = a.RemoveFromPlace(s, v, key, dice.Pick(r, v.Removables(key)))
			case 4:
				err = a.Explored.Move(s, site.Move{From: a.Explored.Expedition.At, To: key}, nil)
			case 5:
				err = a.Explored.Move(s, site.Move{From: a.Explored.Expedition.At, Title: title}, nil)
			case 6:
				_, err = a.UpdateSite(s, v, tower())
			}
			if _, refused := errors.AsType[check.Refusal](err); err != nil && !refused {
				t.Fatalf("seed %d, step %d: %v", seed, n, err)
			}
			if err := a.Explored.Validate(); err != nil || a.View().Here == nil {
				t.Fatalf("seed %d, step %d: %v", seed, n, err)
			}
		}
	}
}

func TestWaysAreReadAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]site.Exit{
		"N":                    {Way: "north"},
		"down: a rope ladder":  {Way: "down", Via: "a rope ladder"},
		"South-East (a hatch)": {Way: "south-east", Via: "a hatch"},
		"a door, painted red":  {Via: "a door, painted red"},
		"a secret door":        {Via: "a secret door", Secret: true},
		"west, secret panel":   {Way: "west", Via: "secret panel", Secret: true},
		"secret up":            {Way: "up", Secret: true},
		"secretary’s door":     {Via: "secretary’s door"},
	} {
		if got := site.ReadWay(typed); got != want {
			t.Errorf("%q: got %+v, want %+v", typed, got, want)
		}
	}
}
