package umpire_test

import (
	"fmt"
	"slices"
	"testing"

	"oddbot/rules/money"
	"oddbot/rules/odd"
)

func ogre(keys string) string {
	return `foes = [{ name = "Ogre", hp = 4, attacks = [{ name = "club", damage = "d6" }], ` + keys + ` }]`
}

func TestReactionAndDriveDecideAStance(t *testing.T) {
	for _, c := range []struct {
		drive string
		faces []int
		want  odd.Manner
	}{
		{"Hunt the living", []int{10}, odd.Wary},
		{"Hunt the living", []int{11, 1}, odd.Hostile},
		{"Guard the door", []int{11}, odd.Wary},
		{"Sell eels", []int{10}, odd.Trade},
		{"Be less lonely", []int{10}, odd.Friendly},
		{"Be less lonely", []int{11}, odd.Aloof},
	} {
		tb := inHall(t, ogre(fmt.Sprintf("drive = %q", c.drive)), c.faces...)
		tb.checkTold(c.drive, false)
		if got := tb.Foes()[0].Stance.Manner; got != c.want || tb.Fight.On() != (c.want == odd.Hostile) {
			t.Errorf("%s, on %v: got %s", c.drive, c.faces, got)
		}
	}
}

func TestFoesTakeTheirTurnsAndCheckMorale(t *testing.T) {
	tb := inHall(t, ogre(`manner = "hostile"`), 11, 2)
	tb.check("Hall 4 fighting 0s")
	tb.attack(1, 3)
	tb.check("Hall 1 fighting 0s")
	tb.attack(3, 11)
	tb.checkTold("Routed", true)
	tb.check("Hall 1 calm 0s")
}

func TestABlowAtAPeacefulCreatureIsAnswered(t *testing.T) {
	tb := inHall(t, ogre(`manner = "friendly"`))
	tb.attack(1, 2)
	tb.check("Hall 4 fighting 0s")
}

func TestPassingAWaryFoeTakesASave(t *testing.T) {
	tb := inHall(t, ogre(`manner = "wary"`))
	tb.walk("north", 10, 6)
	tb.check("Yard 6 calm 0s")

	tb = inHall(t, ogre(`manner = "wary"`))
	tb.walk("north", 11, 3)
	tb.check("Hall 3 fighting 0s")

	tb = inHall(t, ogre(`manner = "wary"`))
	tb.walk("south")
	tb.check("Porch 6 calm 0s")
}

func TestRunningCostsTheSlowABlowAndMayBeFollowed(t *testing.T) {
	for _, c := range []struct {
		keys  string
		faces []int
		want  string
	}{
		{`drive = "Hunger"`, []int{10}, "Porch 6 calm 0s"},
		{`drive = "Hunger"`, []int{11, 2, 4}, "Porch 4 calm 0s"},
		{`drive = "Hunger"`, []int{11, 2, 3}, "Porch 4 fighting 0s"},
		{`drive = "Guard the hall"`, []int{11, 2}, "Porch 4 calm 0s"},
		{`dex = 1`, []int{11, 2}, "Porch 4 calm 0s"},
	} {
		tb := inHall(t, ogre(`manner = "hostile", `+c.keys), 1)
		tb.choose("Run for it", c.faces...)
		tb.check(c.want)
	}
}

func TestParleyIsTriedOnce(t *testing.T) {
	tb := inHall(t, ogre(`manner = "hostile", says = "Mind the step."`), 1)
	tb.choose("Parley", 10)
	tb.checkTold("Mind the step.", true)
	tb.check("Hall 6 calm 0s")

	tb = inHall(t, ogre(`manner = "hostile", says = "Mind the step."`), 1)
	tb.choose("Parley", 11, 2)
	tb.checkTold("Mind the step.", false)
	tb.check("Hall 4 fighting 0s")
	if slices.Contains(tb.offered(), "Parley") {
		t.Error("it can be tried again")
	}
}

func TestABribeIsTakenOnlyByThoseWhoHaveAUseForIt(t *testing.T) {
	tb := inHall(t, ogre(`manner = "hostile", shillings = 1`), 1)
	tb.Stash.Coin = 12 * money.Shilling
	tb.choose("Bribe: 10s")
	tb.check("Hall 6 calm 2s")

	tb = inHall(t, ogre(`manner = "hostile"`), 1)
	tb.Stash.Coin = 12 * money.Shilling
	tb.choose("Bribe: 10s", 2)
	tb.check("Hall 4 fighting 12s")
}

func TestAFriendMayComeAlongAndATraderPaysHalf(t *testing.T) {
	tb := inHall(t, ogre(`manner = "friendly"`))
	tb.choose("Talk to Ogre")
	tb.choose("Ask Ogre along", 10)
	if len(tb.Party()) != 2 {
		t.Errorf("the party is %v", tb.Party().Names())
	}

	tb = inHall(t, ogre(`manner = "trade"`))
	tb.Stash.Items = []odd.Item{{ID: "ring", Name: "Ring", Worth: 40 * money.Shilling}}
	tb.choose("Talk to Ogre")
	tb.choose("Sell treasure for 20s (half)")
	tb.check("Hall 6 calm 20s")
}

func TestAFallenPartyIsLostUnlessItIsLucky(t *testing.T) {
	for luck, lives := range map[int]bool{4: false, 5: true} {
		tb := inHall(t, ogre(`manner = "hostile"`), 11, 6)
		tb.Stash.Items = []odd.Item{{ID: "ring", Name: "Ring", Worth: money.Shilling}}
		tb.attack(1, 2, 20)
		tb.choose("See what becomes of you", luck)
		if tb.toku.CanAct() != lives || tb.Where != "The Docks" || lives && len(tb.Stash.Items) > 0 {
			t.Errorf("on a %d, Toku is %q at %s, with %v", luck, tb.toku.Plight(), tb.Where, tb.Stash.Items)
		}
	}
}

func TestAStrollIsNoExpedition(t *testing.T) {
	tb := inHall(t, "")
	tb.choose("Head home")
	if tb.toku.Career.Expeditions != 0 {
		t.Error("two quiet places counted")
	}
	tb = inHall(t, "")
	tb.walk("north", 6)
	tb.choose("Head home")
	if tb.toku.Career.Expeditions != 1 {
		t.Error("three places did not count")
	}
}
