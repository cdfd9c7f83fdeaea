package rules_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/dice"
	"oddbot/rules/fight"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// outing is Toku and Uthred, away from home. Where no dice are loaded they show their highest, so nothing wanders.
type outing struct{ *bookTable }

type highestFace struct{}

func (highestFace) Roll(d dice.Die) int { return int(d) }

func newOuting(t *testing.T) outing {
	o := outing{newBookTable(t)}
	o.roll()
	return o
}

func explore(t *testing.T, name string) outing {
	o := newOuting(t)
	written, _ := content.BuiltIn().Site(name)
	o.must(o.StartExpedition(o.scene, rules.Outset{Site: written}))
	return o
}

func (o outing) roll(faces ...int) {
	o.scene.Dice = &dice.Script{Faces: faces, Then: highestFace{}}
	o.scene.Events = nil
}

func (o outing) at(c *odd.Creature) site.Spot { return o.Explored.Expedition.SpotOf(c) }

func (o outing) try(m site.Move) error {
	m.From = o.Explored.Expedition.At
	if m.Who != nil {
		m.From = o.at(m.Who[0])
	}
	return o.Move(o.scene, content.BuiltIn(), m)
}

// walk moves some of the party, or with nobody named the main group, and returns how long it took.
func (o outing) walk(to site.Key, who ...*odd.Creature) odd.Minutes {
	o.Helper()
	before := o.Time
	o.must(o.try(site.Move{To: to, Who: who}))
	return o.Time - before
}

func (o outing) want(what string, got, want any) {
	o.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		o.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// overrule checks that a rule stops an action, and that the referee can go on regardless.
func (o outing) overrule(words string, action func() error) {
	o.Helper()
	err := action()
	obstacle, _ := errors.AsType[odd.Obstacle](err)
	if !obstacle.Overrulable || !strings.Contains(obstacle.Error(), words) {
		o.Fatalf("got %v, want a rule that says %q", err, words)
	}
	o.scene.Overruled = true
	o.must(action())
	o.scene.Overruled = false
}

func (o outing) startFight() {
	o.Helper()
	o.must(o.StartFight(o.scene, rules.Opening{First: fight.Party}))
}

func lastEvent[E odd.Event](o outing) (last E) {
	for _, e := range o.scene.Events {
		if e, ok := e.(E); ok {
			last = e
		}
	}
	return last
}

func TestAMoveTakesAsLongAsItsRoute(t *testing.T) {
	marsh := explore(t, "Fallen Marsh")
	marsh.want("hex 1 to hex 24", marsh.walk("24"), 6*odd.Hour)
	marsh.want("on to the Pool Room, under hex 19", marsh.walk("19b"), 2*odd.Hour+2*odd.Turn)
	marsh.want("up, and on to hex 14", marsh.walk("14"), 2*odd.Turn+odd.Hour)

	coral := explore(t, "Iron Coral")
	coral.want("room 0 to room 5", coral.walk("5"), 2*odd.Turn)
	coral.want("to room 9, with the secret door unfound", coral.walk("9"), 6*odd.Turn)
}

func TestEachKnownHexOnTheWayHasItsCheck(t *testing.T) {
	o := explore(t, "Fallen Marsh")
	for _, key := range []site.Key{"2", "3", "4"} {
		o.walk(key)
	}
	before := o.Explored.Expedition.Checks
	o.walk("1")
	o.want("checks", o.Explored.Expedition.Checks-before, 3)
}

func TestWhatTheRefereeAddsToAPlaceIsToldAndKept(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.must(o.try(site.Move{To: "5", Seen: "The shelves are burnt."}))
	written := o.Explored.Place(o.at(o.toku)).Seen
	o.want("on arriving", lastEvent[site.Arrived](o).Seen, written+"\nThe shelves are burnt.")
	o.walk("1")
	o.walk("5")
	o.want("on returning", lastEvent[site.Arrived](o).Seen, "The shelves are burnt.")

	err := o.try(site.Move{To: "1", Direction: "south"})
	o.want("a direction for a way that has one", err, "There is already a way there (east: crawlway), so it can’t be given a direction. Leave that out.")
}

func TestEveryGroupOfASplitPartyCanGoBack(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.walk("1")
	o.walk("5", o.toku)
	o.walk("4", o.uthred)
	back := func(c *odd.Creature, who ...*odd.Creature) site.Key {
		m, _ := o.Explored.Back(&o.World, o.at(c), who)
		return m.To
	}
	o.want("each group", []site.Key{back(o.toku), back(o.uthred)}, "[1 1]")
	o.walk("4", o.toku)
	o.want("together, and then each", []site.Key{back(o.toku), back(o.toku, o.toku), back(o.uthred, o.uthred)}, "[5 5 1]")
}

func (o outing) looters(n int) odd.Creatures {
	foes, err := o.scene.Spawn(odd.Group{Count: dice.Fixed(n), Monster: odd.Monster{Name: "Looter"}})
	o.must(err)
	return foes
}

func TestFoesComeBackUnderTheirOwnNumbers(t *testing.T) {
	for left, want := range map[int]string{2: "[Looter 2 Looter 3]", 1: "[Looter 3]"} {
		o := explore(t, "Iron Coral")
		looters := o.looters(3)
		o.scene.Reveal(looters)
		o.Remove(looters[:3-left]...)
		o.walk("1")
		o.walk("0")
		o.want("the Looters", o.Foes().Names(), want)
	}
}

func TestFoesWhoComeBackTakeNoNameThatIsInUse(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.scene.Reveal(o.looters(2))
	o.walk("1")
	o.scene.Reveal(o.looters(1))
	o.startFight()
	o.must(o.try(site.Move{To: "0", Pursued: true}))
	names := o.Foes().Names()
	slices.Sort(names)
	o.want("the Looters", names, "[Looter 1 Looter 2 Looter 3]")
}

func TestAHiddenFoeStaysInItsRoom(t *testing.T) {
	o := explore(t, "Iron Coral")
	lair := o.at(o.toku)
	o.looters(1)
	o.walk("1")
	o.want("creatures in the next room", o.Creatures.Names(), "[Toku Uthred]")
	o.want("what the referee hears", lastEvent[site.LeftHidden](o).Names, "[Looter]")
	o.want("what the table hears", lastEvent[site.LeftBehind](o).Names, "[]")
	o.walk("0")
	o.want("hidden on the return", o.Creatures.Hidden().Names(), "[Looter]")

	o.walk("1", o.toku)
	o.want("with Uthred still there", o.at(o.Creatures.Hidden()[0]), lair)
	o.walk("1", o.uthred)
	o.must(o.Explored.FetchHidden(o.scene, lair))
	o.want("once fetched", o.at(o.Creatures.Hidden()[0]).Key, "1")
	o.must(o.Validate())
}

func TestThePartyMeetsTheGuardsOfHexes13And16ByChance(t *testing.T) {
	for key, inSix := range map[site.Key]int{"13": 4, "16": 2} {
		for face := 1; face <= 6; face++ {
			o := explore(t, "Fallen Marsh")
			o.roll(face)
			o.walk(key)
			o.walk("1")
			o.walk(key) // the roll stands
			bring := func() error {
				_, err := o.BringOut(o.scene, o.at(o.toku), "foes 0")
				return err
			}
			if face <= inSix {
				o.must(bring())
			} else {
				o.overrule(fmt.Sprint(inSix, " in 6"), bring)
			}
			o.want("foes", len(o.Foes()), 2)
		}
	}
}

func TestTheUnconsciousNeitherSearchNorLoiterNorWalk(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.must(o.scene.Afflict(o.toku, odd.Condition{Name: "unconscious", Helpless: true}))
	parrot, err := o.scene.Enlist(odd.Monster{Name: "Parrot"}, odd.Beast, "Toku")
	o.must(err)
	parrot.Career.Master = o.toku.ID
	here := o.at(o.toku)
	o.overrule("Toku can’t act", func() error { return o.Search(o.scene, here, "Toku") })
	o.overrule("Toku can’t act", func() error { return o.Loiter(o.scene, here, "Toku", odd.Hour) })
	o.overrule("Toku can’t act", func() error { return o.MakeNoise(o.scene, here, "Toku") })
	o.must(o.Search(o.scene, here, "Uthred"))
	o.must(o.Search(o.scene, here, ""))
	o.want("the time", o.Time, odd.Hour+3*odd.Turn)
	o.overrule("Toku can’t walk", func() error { return o.try(site.Move{To: "1", Who: odd.Creatures{o.toku}}) })
	o.overrule("nobody in that place", func() error { return o.Search(o.scene, here, "Toku") })
}

func TestWalkingAwayEndsAFightUnlessTheFoesGiveChase(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.scene.Reveal(o.looters(1))
	o.startFight()
	o.overrule("middle of a fight", func() error { return o.Search(o.scene, o.at(o.toku), "") })
	o.must(o.try(site.Move{To: "1", Pursued: true}))
	o.want("after a chase", []any{o.Fight.On(), o.at(o.Foes()[0]).Key}, "[true 1]")
	o.walk("5", o.toku)
	o.want("with Uthred still in it", o.Fight.On(), true)
	o.walk("5", o.uthred)
	o.want("with everyone gone", []any{o.Fight.On(), len(o.Foes())}, "[false 0]")
}

func TestAWanderingEncounterWaitsForTheRefereeIfThereIsOne(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.roll(1, 4)
	o.must(o.Loiter(o.scene, o.at(o.toku), "", odd.Turn))
	id := lastEvent[site.Wandered](o).Meeting.ID
	o.must(o.DecideEncounter(o.scene, id, rules.Omen))
	o.want("after the omen", o.Foes().Names(), "[]")
	o.must(o.DecideEncounter(o.scene, id, rules.Appear))
	o.want("once it appears", o.Foes().Names(), "[Sprayer Thing]")
	o.want("a second verdict", o.DecideEncounter(o.scene, id, rules.Ignore), "That encounter has already come or gone.")

	alone := explore(t, "Iron Coral")
	alone.scene.Unrefereed = true
	alone.roll(1, 4)
	alone.Idle(alone.scene)
	alone.want("with no referee", alone.Foes().Names(), "[Sprayer Thing]")
}

func TestOnlyTheRefereesOwnListWandersInATown(t *testing.T) {
	o := explore(t, "Hopesend")
	o.must(o.SetWanderers(site.Wanderers{Encounters: []site.Encounter{{Encounter: odd.Encounter{Text: "A drunk."}}}}))
	o.roll(1)
	o.must(o.CheckForWanderers(o.scene, o.at(o.toku)))
	o.want("the encounter", lastEvent[site.Wandered](o).Meeting.Text, "A drunk.")
}

func TestTreasureIsHandedOverOnce(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.walk("2")
	_, err := o.BringOut(o.scene, o.at(o.toku), site.AllTreasure)
	o.must(err)
	o.want("the stash", o.Stash.Coin, 20*money.Shilling)
	_, err = o.BringOut(o.scene, o.at(o.toku), site.AllTreasure)
	o.want("a second time", err, "It has all been handed over.")
}

func (o outing) spring(victims ...*odd.Creature) {
	o.Helper()
	o.must(o.Spring(o.scene, o.Explored.Place(o.at(victims[0])).Hazards[0], victims, 0))
}

func TestTheRedRoomWakesWhoIsCarriedOutAndDigestsWhoIsLeft(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.walk("2")
	o.roll(20, 1)
	o.spring(o.toku, o.uthred)
	o.want("who can act", o.Party().Able().Names(), "[Uthred]")
	o.walk("1")
	o.want("who can act outside", o.Party().Able().Names(), "[Toku Uthred]")

	o.walk("2")
	o.spring(o.toku)
	o.must(o.EndExpedition(o.scene, false, nil))
	o.want("who can act at home", o.Party().Able().Names(), "[Toku Uthred]")

	o = explore(t, "Iron Coral")
	o.walk("2")
	o.spring(o.toku)
	o.must(o.Loiter(o.scene, o.at(o.uthred), "", odd.Hour-odd.Turn))
	o.want("dead before the hour", o.toku.Dead(), false)
	o.must(o.Loiter(o.scene, o.at(o.uthred), "", odd.Turn))
	o.want("dead at the hour", o.toku.Dead(), true)
}

func TestWhoeverTakesASphereHasToBeDraggedOut(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.walk("15")
	o.spring(o.toku)
	o.overrule("unwilling to leave", func() error { return o.try(site.Move{To: "14", Who: odd.Creatures{o.toku}}) })
	o.walk("15", o.toku)
	o.spring(o.toku)
	o.walk("14")
	o.want("once dragged out", o.toku.PinnedBy(), "")
}

func TestAnExpeditionCountsForThoseWhoComeBack(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.scene.Reveal(o.looters(1))
	o.startFight()
	o.toku.Rerolls = 1
	o.want("a foe among the lost", o.EndExpedition(o.scene, true, o.Foes()), "Looter is not one of the party.")
	o.must(o.EndExpedition(o.scene, true, odd.Creatures{o.uthred}))
	o.want("afterwards", []any{o.Fight.On(), len(o.Foes()), o.toku.Rerolls, o.uthred.Away, o.Explored.Afield()}, "[false 0 0 true false]")

	o.roll(3, 13, 1, 1)
	o.must(o.Advance(o.scene, o.toku))
	o.want("Toku", []any{o.toku.Career.Level, o.toku.HP, o.toku.STR}, "[Professional 8/8 13/13]")
	o.overrule("survive an expedition", func() error { return o.Advance(o.scene, o.uthred) })
}

func TestAnotherSiteEndsAFightOnlyAtTheRefereesWord(t *testing.T) {
	o := explore(t, "Iron Coral")
	o.walk("1")
	o.scene.Reveal(o.looters(1))
	o.looters(1)
	o.startFight()
	o.overrule("fight is still on", func() error { return o.StartExpedition(o.scene, rules.Outset{}) })
	o.want("afterwards", []any{o.Fight.On(), o.Creatures.Names(), o.View().Expedition.Elapsed}, "[false [Toku Uthred] 10]")
}
