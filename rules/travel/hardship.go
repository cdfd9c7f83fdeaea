package travel

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// drain takes points off an ability and returns how many. A journey never takes the last one.
func (g *Guide) drain(c *odd.Creature, a odd.Ability, points int) int {
	points = min(points, c.Score(a).Now-1)
	if points <= 0 {
		g.Narrate("%s has no more %s to lose.", c.Name, a)
		return 0
	}
	return g.Lose(c, a, points, "the journey")
}

// endure has each character make a STR Save or lose 1 STR.
func (g *Guide) endure() {
	for _, c := range g.able() {
		if !g.Save(c, odd.STR, 0) {
			done := g.Failed(c, odd.STR, odd.Stake{})
			g.drain(c, odd.STR, 1)
			done()
		}
	}
}

func (g *Guide) exhaust() {
	for _, c := range g.Characters() {
		g.drain(c, odd.STR, 1)
	}
	for _, c := range g.some(1, g.Characters()) {
		g.loseItem(c, "Lost along the way")
	}
}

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
		g.ifRoom(c, g.Apply(*effect, c, odd.Cause{Name: name, Ordinary: true}, odd.Hand{}))
	}
}

// ifRoom lets a journey go on when a sheet was too full for a change, since a question must close at its deadline
// with nobody there to make room.
func (g *Guide) ifRoom(c *odd.Creature, err error) {
	if err != nil {
		c.Conditions = c.Conditions[:min(len(c.Conditions), odd.MaxConditions)]
		g.Narrate("%s", err)
	}
}

func (g *Guide) afflict(c *odd.Creature, k odd.Condition) { g.ifRoom(c, g.Afflict(c, k)) }

// expose has a character Save against a random disease.
func (g *Guide) expose(c *odd.Creature) {
	if g.Save(c, odd.STR, 0) {
		return
	}
	defer g.Failed(c, odd.STR, odd.Stake{})()
	disease := dice.Pick(g, g.Book.Diseases)
	illness := "ill with " + disease.Name
	if c.Has(illness) {
		g.Narrate("%s has %s already, and gets no worse.", c.Name, disease.Name)
		return
	}
	lost := map[odd.Ability]int{}
	g.afflict(c, odd.Condition{Name: illness, Text: disease.Sign, Withholds: lost})
	g.Narrate("%s", disease.Sign)
	for _, a := range odd.Abilities {
		loss := disease.Loss[a]
		if loss != "" {
			lost[a] = g.drain(c, a, loss.Roll(g).Total)
		}
	}
}

// exposeFollowers is expose for hirelings and animals, who all Save against 10 and lose only the power to walk.
func (g *Guide) exposeFollowers(followers odd.Creatures) {
	var sick odd.Creatures
	for _, c := range followers {
		if !g.saveAgainst(c, odd.STR, odd.AverageScore) {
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
		return odd.Refuse("%s needs a hireling, an animal or a crew, and the party has none. Pick another event.", e.Name)
	}
	patient := "One of the mounts"
	if g.Journey.Way.vessel() {
		patient = "One of the crew"
	}
	for _, c := range g.some(1, g.followers()) {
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
		g.afflict(c, odd.Condition{Name: cannotWalk, Text: "Has to be carried until a Full Rest."})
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
	if g.lucky("the stores") {
		g.Narrate("A second count comes out better. There is enough.")
		return
	}
	roll := dice.D100.Formula().Roll(g)
	g.Tell(Consulted{Roll: roll, Text: band(g.country().Shortages, roll.Total)})
	if g.Journey.Pace == Forced {
		g.Narrate("A forced march leaves no time to find more.")
		g.goShort()
	} else {
		g.challenge(Supplies, e.Trial)
	}
}

func (g *Guide) goShort() { g.ask(Supplies, g.Characters(), g.entry(Supplies).Dilemma) }
