package rules_test

import (
	"testing"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

func onTheRoad() rules.Setting {
	return rules.Setting{Atlas: content.BuiltIn(), Book: content.Travel()}
}

// leg runs one in mild weather. The faces are those that follow the hour of its event.
func (o outing) leg(orders travel.Orders, faces ...int) error {
	weather := 6 // no change
	if orders.SetsOut() {
		weather = 4
	}
	o.roll(append([]int{weather, 1, 1}, faces...)...)
	return o.TravelOn(o.scene, onTheRoad(), orders)
}

// voyage sets out in a Galleon, into a gale that damages it.
func voyage(t *testing.T) (outing, *company.Force) {
	o := newOuting(t)
	galleon := company.Force{Name: "Galleon", Kind: company.Ship, HP: odd.Full(10), Crew: 200}
	c, err := o.Companies.Found(o.scene, company.Company{Name: "Gulls", Forces: []*company.Force{&galleon}})
	o.must(err)
	o.must(o.leg(travel.Orders{By: travel.Voyage, Miles: 5000, Ship: c.Forces[0].ID, Event: 1}, 4, 1))
	return o, c.Forces[0]
}

func TestAStormDamagesAndWrecksACompanysShip(t *testing.T) {
	o, ship := voyage(t)
	o.want("after one gale", []any{ship.HP, o.Travel.Journey.Covered}, "[5/10 60]")
	o.must(o.StopJourney(o.scene, onTheRoad()))
	o.must(o.leg(travel.Orders{By: travel.Voyage, Miles: 5000, Ship: ship.ID, Event: 8}))
	o.want("miles on its next voyage", o.Travel.Journey.Covered, 60)
	o.must(o.leg(travel.Orders{Event: 1}, 4, 1, 1, 1))
	o.want("after another", []any{ship.Plight(), o.Travel.Journey == nil}, "[wrecked true]")
	o.overrule("Galleon is wrecked", func() error {
		return o.leg(travel.Orders{By: travel.Voyage, Miles: 5000, Ship: ship.ID, Event: 8})
	})
}

func TestAShipIsMendedInPortAndNotInMidOcean(t *testing.T) {
	o, ship := voyage(t)
	o.overrule("need a port", func() error { return o.RepairVessel(o.scene, onTheRoad()) })
	o.want("HP", ship.HP, "10/10")

	o, ship = voyage(t)
	o.must(o.leg(travel.Orders{Event: 20}, 1))
	o.must(o.RepairVessel(o.scene, onTheRoad()))
	o.want("after a Safe Harbour", []any{ship.HP, o.Travel.Journey.Damaged}, "[10/10 false]")
}

func TestANewHeadingMendsNoVessel(t *testing.T) {
	o := newOuting(t)
	o.must(o.leg(travel.Orders{By: travel.Voyage, Miles: 5000, Event: 1}, 4, 1))
	o.must(o.leg(travel.Orders{By: travel.Voyage, Miles: 4000, Event: 8}))
	o.want("miles", o.Travel.Journey.Covered, 60)
}

func TestAFailedForcedMarchOnlyEndsThePace(t *testing.T) {
	o := newOuting(t)
	o.must(o.leg(travel.Orders{By: travel.Overland, Miles: 500, Pace: travel.Forced, Event: 8}, 20, 1))
	o.want("STR", []odd.Score{o.toku.STR, o.uthred.STR}, "[12/12 12/12]")
	o.overrule("too weary", func() error { return o.leg(travel.Orders{Pace: travel.Forced, Event: 8}) })
	o.must(o.leg(travel.Orders{Event: 8}))
	o.want("the journey", []any{o.Travel.Journey.Pace, o.Travel.Journey.Covered}, "[normal 90]")
}

func TestTravellingOnEndsAFightOnlyAtTheRefereesWord(t *testing.T) {
	o := newOuting(t)
	o.scene.Reveal(o.looters(1))
	o.startFight()
	o.overrule("fight is still on", func() error { return o.leg(travel.Orders{By: travel.Overland, Miles: 500, Event: 8}) })
	o.want("the fight", o.Fight.On(), false)
}

func TestARerollTakesBackADiseaseTheMorningAfter(t *testing.T) {
	o := newOuting(t)
	o.toku.Rerolls = 1
	o.toku.HP.Now = 1
	// Bad luck, a plague on both, and Toku fails: Lemon Rot, for 3 STR.
	o.must(o.leg(travel.Orders{By: travel.Overland, Miles: 500, Event: 4}, 1, 1, 2, 20, 2, 3, 1))
	o.want("Toku", []any{o.toku.STR, len(o.toku.Conditions), o.Time}, []any{"9/12", 1, odd.Day})
	open, err := o.OpenRoll(o.OpenRolls[0].ID)
	o.must(err)
	o.roll(1)
	_, err = o.scene.Reroll(open)
	o.must(err)
	o.want("after the Reroll", []any{o.toku.STR, o.toku.HP, len(o.toku.Conditions)}, "[12/12 5/5 0]")
}

func TestEachPlayerAnswersForTheirOwnAndTheLeaderResolves(t *testing.T) {
	o := newOuting(t)
	toku, uthred := rules.Voice{Player: "Toku"}, rules.Voice{Player: "Uthred"}
	o.must(o.leg(travel.Orders{By: travel.Overland, Miles: 500, Event: 13, Leader: o.toku.ID}))
	o.roll(1, 1, 1, 20)
	o.must(o.Answer(o.scene, onTheRoad(), uthred, 0))
	o.want("a second answer is refused", o.Answer(o.scene, onTheRoad(), uthred, 1) != nil, true)
	o.want("Uthred resolves", o.ResolveQuestion(o.scene, onTheRoad(), uthred), rules.ErrRefereesCall)
	o.must(o.ResolveQuestion(o.scene, onTheRoad(), toku))
	o.want("miles, with the Short Cut", o.Travel.Journey.Covered, 36)
}

func TestLoreIsToldAcceptedAndStruck(t *testing.T) {
	o := newOuting(t)
	toku := rules.Voice{Player: "Toku"}
	o.must(o.leg(travel.Orders{By: travel.Overland, Miles: 500, Event: 8}))
	o.must(o.TellStory(o.scene, onTheRoad(), toku, o.Travel.Invitation.ID, "The moon is hollow."))
	o.want("Toku accepts", o.Answer(o.scene, onTheRoad(), toku, 0), rules.ErrRefereesCall)
	o.must(o.Answer(o.scene, onTheRoad(), rules.Voice{Player: "Ref", Referee: true}, 0))
	o.want("striking a second piece", o.StrikeLore(o.scene, 2), "No piece of lore has the number 2.")
	o.must(o.StrikeLore(o.scene, 1))
	o.want("what was struck, and is left", []any{lastEvent[rules.Struck](o).Story.Text, len(o.Travel.Lore)}, "[The moon is hollow. 0]")
}

func TestAnAdvanceCanBeRerolled(t *testing.T) {
	for second, want := range map[int]string{13: "[13/13 0]", 12: "[12/12 1]"} {
		o := newOuting(t)
		o.toku.Rerolls = 1
		toku := rules.Voice{Player: "Toku"}
		o.must(o.leg(travel.Orders{By: travel.Overland, Miles: 500, Event: 16}))
		o.must(o.TellStory(o.scene, onTheRoad(), toku, o.Travel.Invitation.ID, "We once sailed to the moon."))
		o.roll(1, 1) // told well, and it moves Toku
		o.must(o.Answer(o.scene, onTheRoad(), rules.Voice{Player: "Ref", Referee: true}, 0))
		o.roll(5)
		o.must(o.Answer(o.scene, onTheRoad(), toku, 0))
		open, err := o.OpenRoll(o.OpenRolls[0].ID)
		o.must(err)
		o.roll(second)
		o.must(o.Reroll(o.scene, open))
		o.want("STR and Rerolls", []any{o.toku.STR, o.toku.Rerolls}, want)
	}
}
