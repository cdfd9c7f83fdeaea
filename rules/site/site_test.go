package site

import (
	"slices"
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// outing is an expedition to three places in a row, A, B and C, where a pack of rats wanders.
type outing struct {
	*testing.T
	State
	scene *odd.Scene
}

func setOut(t *testing.T, layout Layout) *outing {
	o := &outing{T: t, scene: &odd.Scene{World: &odd.World{}, Flavour: dice.Seeded(2), Dice: &dice.Script{Then: dice.Seeded(1)}}}
	rats := odd.Group{Count: "2", Monster: odd.Monster{Name: "Rat"}}
	o.Start(o.scene, &Site{
		Name: "Test", Layout: layout,
		Wanderers: Wanderers{Encounters: []Encounter{{Encounter: odd.Encounter{Text: "Rats.", Foes: []odd.Group{rats}}}}},
		Places: []Place{
			{Key: "A", Title: "Porch", Exits: []Exit{{To: "B", Way: "north"}, {To: "C", Way: "down", Secret: true}}},
			{Key: "B", Title: "Hall", Exits: []Exit{{To: "C", Way: "east"}}},
			{Key: "C", Title: "Vault"},
		},
	}, false, Wanderers{})
	return o
}

func (o *outing) must(err error) {
	o.Helper()
	if err != nil {
		o.Fatal(err)
	}
}

// move goes to a place with the dice loaded, and returns what wandered there.
func (o *outing) move(to Key, faces ...int) (found []Wandered) {
	o.scene.Dice, o.scene.Events = dice.Scripted(faces...), nil
	o.must(o.Move(o.scene, Move{From: o.Expedition.At, To: to}, nil))
	for _, e := range o.scene.Events {
		if w, ok := e.(Wandered); ok {
			found = append(found, w)
		}
	}
	return found
}

func TestANewRoomBringsAnEncounterOnAOneAndASignOnATwo(t *testing.T) {
	for face := 1; face <= 6; face++ {
		o := setOut(t, Rooms)
		found := o.move("B", face, 1)
		if (len(found) == 1) != (face <= 2) || face <= 2 && found[0].SignOnly() != (face == 2) {
			t.Errorf("on a %d, got %+v", face, found)
		}
		if len(o.scene.Creatures) > 0 || o.scene.Time != odd.Turn {
			t.Errorf("on a %d, %d creatures are in the world after %d minutes", face, len(o.scene.Creatures), o.scene.Time)
		}
	}
}

// With no faces scripted, any roll would panic.
func TestNothingIsRolledInAKnownRoomOrInATown(t *testing.T) {
	rooms := setOut(t, Rooms)
	rooms.move("B", 6)
	if found := append(rooms.move("A"), setOut(t, Town).move("B")...); len(found) > 0 {
		t.Errorf("got %+v", found)
	}
}

func TestAHexTakesAnHourAndAnEncounterIsCertainOnlyWhileItIsNew(t *testing.T) {
	o := setOut(t, Hexes)
	if fresh, known := o.move("B", 1), o.move("A", 6); len(fresh) != 1 || len(known) != 0 || o.scene.Time != 2*odd.Hour {
		t.Errorf("got %+v and %+v, in %d minutes", fresh, known, o.scene.Time)
	}
}

func TestASecretExitIsShownOnceItHasBeenUsed(t *testing.T) {
	o := setOut(t, Rooms)
	ways := func() (labels []string) {
		for _, w := range o.Visits[0].Ways("A") {
			labels = append(labels, w.Label+"→"+w.Leads)
		}
		return labels
	}
	before := ways()
	o.move("C", 6)
	if after := ways(); !slices.Equal(before, []string{"north→"}) || !slices.Equal(after, []string{"north→", "down→Vault"}) {
		t.Errorf("got %q, and then %q", before, after)
	}
}

func TestFoesStayWhereThePartyLeavesThem(t *testing.T) {
	o := setOut(t, Rooms)
	o.must(o.Expedition.Appear(o.scene, o.move("B", 1, 1)[0].Meeting))
	o.move("A")
	away := o.scene.Foes().Names()
	o.move("B")
	if back := o.scene.Foes().Names(); len(away) > 0 || !slices.Equal(back, []string{"Rat 1", "Rat 2"}) {
		t.Errorf("got %q, and then %q", away, back)
	}
}
