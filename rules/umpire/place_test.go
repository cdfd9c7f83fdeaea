package umpire_test

import (
	"errors"
	"slices"
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/umpire"
)

const pit = `details = [{ name = "Floor", text = "It sags.", warns = ["Pit"] }]
hazards = [{ name = "Pit", damage = "d6" }]
coin = "5s"`

func TestAHazardCatchesOnlyThoseWhoDidNotLook(t *testing.T) {
	tb := inHall(t, pit)
	tb.walk("north", 4)
	tb.check("Hall 2 calm 0s")
	tb.walk("north", 6)
	tb.check("Yard 2 calm 0s")

	tb = inHall(t, pit)
	tb.search(6, 3)
	tb.check("Hall 3 calm 0s")

	tb = inHall(t, pit)
	tb.choose("Floor")
	tb.search(6)
	tb.walk("north", 6)
	tb.check("Yard 6 calm 5s")

	tb = inHall(t, pit)
	tb.walk("south")
	tb.check("Porch 6 calm 0s")
}

func TestAPlaceWithNoTriggersPlaysByDefault(t *testing.T) {
	tb := inHall(t, `referee = "Salt furs the walls. A hidden lever opens the vault."
hazards = [{ name = "Dart", damage = "d6" }]
coin = "5s"
exits = [{ to = "3", way = "north", secret = true }]`)
	tb.checkTold("not safe", true)
	tb.checkTold("Salt", false)
	tb.choose("The whole place")
	tb.checkTold("Salt furs the walls.", true)
	tb.checkTold("lever", false)
	tb.choose("Signs of danger")
	tb.search(6)
	tb.walk("north", 6)
	tb.check("Yard 6 calm 5s")
}

func TestAnActIsOfferedAfterALookAndDoneOnce(t *testing.T) {
	tb := inHall(t, `details = [{ name = "Pool", text = "Gold.", act = "Dive", brings = ["Cold", "coin"] }]
hazards = [{ name = "Cold", damage = "d6" }]
coin = "5s"`)
	tb.search(6)
	if slices.Contains(tb.offered(), "Dive") {
		t.Error("the act came before the look")
	}
	tb.choose("Pool")
	tb.check("Hall 6 calm 0s")
	scene := tb.SceneName()
	tb.choose("Dive", 2)
	tb.check("Hall 4 calm 5s")
	if err := tb.umpire(nil).Take(scene, "act:0"); !errors.Is(err, umpire.ErrGone) {
		t.Errorf("a second dive gave %v", err)
	}
}

func TestWhatIsGuardedComesOutWhenTheGuardFalls(t *testing.T) {
	tb := inHall(t, `details = [{ name = "Wall", text = "Meat.", act = "Cut it", brings = ["Maw"], guards = ["coin"] }]
foes = [{ name = "Maw", hp = 1, str = 1 }]
coin = "5s"`)
	tb.choose("Wall")
	tb.choose("Cut it", 1)
	tb.check("Hall 6 fighting 0s")
	tb.attack(6)
	tb.check("Hall 6 calm 5s")
}

func TestALockOpensToItsClueOrToForce(t *testing.T) {
	tb := inHall(t, `exits = [{ to = "3", way = "north", lock = "Three knocks.", clue = "Rhyme" }]`)
	tb.walk("north")
	tb.checkTold("Three knocks", false)
	tb.walk("south")
	tb.choose("Rhyme")
	tb.walk("north")
	tb.walk("north", 6)
	tb.check("Yard 6 calm 0s")

	tb = inHall(t, `exits = [{ to = "3", way = "north", lock = "The key is lost." }]`)
	tb.walk("north")
	tb.choose("Force it (north)", 11, 6)
	tb.walk("north")
	tb.check("Hall 6 calm 0s")
	tb.choose("Force it (north)", 10, 6)
	tb.walk("north", 6)
	tb.check("Yard 6 calm 0s")
}

func TestAnActWaitsForWhatItNeeds(t *testing.T) {
	tb := inHall(t, `details = [{ name = "Sun", text = "Warm.", act = "Touch", needs = "no kill", brings = ["coin"] }]
foes = [{ name = "Moth", hp = 1, str = 1, manner = "aloof" }]
coin = "5s"`)
	tb.attack(6)
	tb.choose("Sun")
	tb.choose("Touch")
	tb.check("Hall 6 calm 0s")
	tb.Time += odd.Week
	tb.choose("Touch")
	tb.check("Hall 6 calm 5s")
}

// The walks between the places, and the creatures of the wandering tables, are for the tappers of the practice table.
func TestAllThatABuiltInPlaceHoldsHasATriggerOrADefault(t *testing.T) {
	for _, name := range []string{"Iron Coral", "Fallen Marsh", "Hopesend"} {
		written, _ := newTable(t).shelf.Site(name)
		for _, p := range written.Places {
			met := map[site.Feature]bool{}
			for _, looksFirst := range []bool{true, false} {
				for _, s := range exhaust(t, name, p.Key, looksFirst) {
					met[s.Feature] = met[s.Feature] || s.Spent || s.Absent || s.Cue() == ""
				}
			}
			for f, was := range met {
				if !was {
					t.Errorf("%s, %s: nothing brings out %s", name, p.Title, f)
				}
			}
		}
	}
}

// exhaust does all that can be done in one place, with whatever stands in the way removed.
func exhaust(t *testing.T, name string, key site.Key, looksFirst bool) []site.Secret {
	tb := newTable(t)
	tb.then = dice.Seeded(1)
	tb.toku.HP = odd.Full(odd.MaxHP)
	tb.toku.WIL = odd.Full(odd.MaxScore)
	tb.Stash.Items = []odd.Item{{Name: "Orb", Tier: odd.Starting}}
	tb.start(name)
	clear := func() {
		tb.Remove(tb.Foes()...)
		tb.toku.Conditions = nil
		tb.do(func(u *umpire.Umpire) error {
			u.Scene.Narrate("All is quiet.")
			if tb.Fight.On() {
				return tb.EndFight(u.Scene)
			}
			return nil
		})
	}
	if from := tb.SpotInPlay(); from.Key != key {
		tb.do(func(u *umpire.Umpire) error { return tb.Move(u.Scene, tb.shelf, site.Move{From: from, To: key}) })
	}
	for range 12 {
		clear()
		choices := tb.umpire(nil).Offer().Choices
		i := slices.IndexFunc(choices, func(c umpire.Choice) bool { return c.Kind == umpire.Examine || c.Kind == umpire.Act })
		if i < 0 || !looksFirst {
			tb.search()
		} else {
			tb.choose(choices[i].Label)
		}
	}
	return tb.Explored.Remembered(name).Secrets(key)
}
