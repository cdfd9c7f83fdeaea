package travel

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// batter deals d6 damage to each character. Anyone who falls costs the party the day.
func (g *Guide) batter(cause string) {
	for _, c := range g.Characters() {
		roll := dice.D6.Formula().Roll(g)
		g.Tell(odd.Rolled{For: "Damage to " + c.Name, Roll: roll})
		if g.Harm(c, odd.Blow{Damage: roll.Total, Spares: true, Cause: cause}) {
			g.today().Wasted = true
		}
	}
}

// befall plays a referee's own Effect on each character.
func (g *Guide) befall(name string, effect *odd.Effect) {
	if effect == nil {
		return
	}
	if effect.Text != "" {
		g.Narrate("%s", effect.Text)
	}
	for _, c := range g.Characters() {
		g.fortune().IfRoom(c, g.Apply(*effect, c, odd.Cause{Name: name, Ordinary: true}, odd.Hand{}))
	}
}

// exposeFollowers is expose for hirelings and animals, who all Save against 10 and lose only the power to walk.
func (g *Guide) exposeFollowers(followers odd.Creatures) {
	var sick odd.Creatures
	for _, c := range followers {
		if !g.fortune().SaveAgainst(c, odd.STR, odd.AverageScore) {
			g.Narrate("%s has caught %s.", c.Name, dice.Pick(g, g.Book.Diseases).Name)
			sick = append(sick, c)
		}
	}
	g.cripple(sick)
}

// hasPatients reports whether anyone but the characters is there to be hurt, with a sheet or without.
func (g *Guide) hasPatients() bool {
	return len(g.followers()) > 0 || g.Journey.Mounted || g.mode() == Voyage || g.mode() == Flight
}

func (g *Guide) injury(e Entry) error {
	if !g.hasPatients() {
		return check.Refuse("%s needs a hireling, an animal or a crew, and the party has none. Pick another event.", e.Name)
	}
	patient := "One of the mounts"
	if g.Journey.Way.vessel() {
		patient = "One of the crew"
	}
	for _, c := range g.fortune().Some(1, g.followers()) {
		patient = c.Name
		g.today().Patient = c.ID
	}
	g.happen(e.Name, patient+" "+e.Scenes[g.variant(len(e.Scenes))])
	g.challenge(Injury, e.Trial)
	return nil
}

// worsen is an injury that the party failed to treat.
func (g *Guide) worsen() {
	j := g.Journey
	patient := g.followers().Find(g.today().Patient)
	switch {
	case patient != nil:
		g.cripple(odd.Creatures{patient})
	case j.Way.vessel():
		g.Narrate("The others stand the extra watches, and %s is no slower.", g.vessel())
	case j.Way == FlyingMount:
		j.Burdened = true
		g.Narrate("Two must share a saddle from here: the party is burdened.")
	default:
		g.dismount()
	}
}

func (g *Guide) dismount() {
	if g.Journey.Mounted {
		g.Journey.Mounted = false
		g.Narrate("With a mount short, the party goes at a walk.")
	}
}

func (g *Guide) cripple(followers odd.Creatures) {
	for _, c := range followers {
		g.fortune().Sicken(c, odd.Condition{Name: cannotWalk, Text: "Has to be carried until a Full Rest."})
	}
	if slices.ContainsFunc(followers, func(c *odd.Creature) bool { return c.Nature.Mount }) {
		g.dismount()
	}
	if slices.ContainsFunc(followers, heavy) && !g.Journey.Way.vessel() {
		g.ask(Lame, g.able(), g.entry(Lame).Dilemma)
	}
}

func (g *Guide) lowSupplies(e Entry) {
	g.announce(e)
	g.gamble(Supplies, nil)
}

func (g *Guide) countStores(enough bool) {
	if enough {
		g.Narrate("A second count comes out better. There is enough.")
		return
	}
	roll := dice.D100.Formula().Roll(g)
	g.Tell(Consulted{Roll: roll, Text: band(g.country().Shortages, roll.Total)})
	if g.Journey.Pace == Forced {
		g.Narrate("A forced march leaves no time to find more.")
		g.goShort()
	} else {
		g.challenge(Supplies, g.entry(Supplies).Trial)
	}
}

func (g *Guide) goShort() { g.ask(Supplies, g.Characters(), g.entry(Supplies).Dilemma) }
