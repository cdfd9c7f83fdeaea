package travel

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// drain takes points off an ability and returns how many. A journey never takes the last one.
func (t *Trip) drain(c *odd.Creature, a odd.Ability, points int) int {
	if points = min(points, c.Score(a).Now-1); points <= 0 {
		t.Narrate("%s has no more %s to lose.", c.Name, a)
		return 0
	}
	return t.Lose(c, a, points, "the journey")
}

// endure has each character make a STR Save or lose 1 STR, and returns how many passed.
func (t *Trip) endure() (passed int) {
	for _, c := range t.able() {
		if t.Save(c, odd.STR, 0) {
			passed++
		} else {
			t.drain(c, odd.STR, 1)
		}
	}
	return passed
}

func (t *Trip) exhaust() {
	for _, c := range t.Characters() {
		t.drain(c, odd.STR, 1)
	}
	for _, c := range t.some(1, t.Characters()) {
		t.loseItem(c, "Lost along the way")
	}
}

// batter deals d6 damage to each character. Anyone who falls costs the party the day.
func (t *Trip) batter(cause string) {
	for _, c := range t.Characters() {
		roll := dice.D6.Formula().Roll(t)
		t.Tell(odd.Rolled{For: "Damage to " + c.Name, Roll: roll})
		if t.Harm(c, odd.Blow{Damage: roll.Total, Spares: true, Cause: cause}) {
			t.today().Wasted = true
		}
	}
}

// befall plays a referee's own Effect on each character.
func (t *Trip) befall(name string, effect *odd.Effect) {
	if effect == nil {
		return
	}
	if effect.Text != "" {
		t.Narrate("%s", effect.Text)
	}
	for _, c := range t.Characters() {
		t.ifRoom(c, t.Apply(*effect, c, odd.Cause{Name: name, Ordinary: true}, odd.Hand{}))
	}
}

// ifRoom lets a journey go on when a sheet was too full for a change, since a question must close at its deadline
// with nobody there to make room.
func (t *Trip) ifRoom(c *odd.Creature, err error) {
	if err != nil {
		c.Conditions = c.Conditions[:min(len(c.Conditions), odd.MaxConditions)]
		t.Narrate("%s", err)
	}
}

func (t *Trip) afflict(c *odd.Creature, k odd.Condition) { t.ifRoom(c, t.Afflict(c, k)) }

// expose has a character Save against a random disease.
func (t *Trip) expose(c *odd.Creature) {
	if t.Save(c, odd.STR, 0) {
		return
	}
	disease := dice.Pick(t, t.Book.Diseases)
	illness := "ill with " + disease.Name
	if c.Has(illness) {
		t.Narrate("%s has %s already, and gets no worse.", c.Name, disease.Name)
		return
	}
	lost := map[odd.Ability]int{}
	t.afflict(c, odd.Condition{Name: illness, Text: disease.Sign, Withholds: lost})
	t.Narrate("%s", disease.Sign)
	for _, a := range odd.Abilities {
		if loss := disease.Loss[a]; loss != "" {
			lost[a] = t.drain(c, a, loss.Roll(t).Total)
		}
	}
}

// exposeFollowers is expose for hirelings and animals, who all Save against 10 and lose only the power to walk.
func (t *Trip) exposeFollowers(followers odd.Creatures) {
	var sick odd.Creatures
	for _, c := range followers {
		if !t.saveAgainst(c, odd.STR, odd.AverageScore) {
			t.Narrate("%s has caught %s.", c.Name, dice.Pick(t, t.Book.Diseases).Name)
			sick = append(sick, c)
		}
	}
	t.cripple(sick)
}

// hasPatients reports whether anyone but the characters is there to be hurt, with a sheet or without.
func (t *Trip) hasPatients() bool {
	return len(t.followers()) > 0 || t.Journey.Mounted || t.mode() == Voyage || t.mode() == Flight
}

func (t *Trip) injury(e Entry) error {
	if !t.hasPatients() {
		return odd.Refuse("%s needs a hireling, an animal or a crew, and the party has none. Pick another event.", e.Name)
	}
	patient := "One of the mounts"
	if t.Journey.Way.vessel() {
		patient = "One of the crew"
	}
	for _, c := range t.some(1, t.followers()) {
		patient, t.today().Patient = c.Name, c.ID
	}
	t.happen(e.Name, patient+" "+e.Scenes[t.variant(len(e.Scenes))])
	t.challenge(Injury, e.Trial)
	return nil
}

// worsen is an injury that the party failed to treat.
func (t *Trip) worsen() {
	j := t.Journey
	switch patient := t.followers().Find(t.today().Patient); {
	case patient != nil:
		t.cripple(odd.Creatures{patient})
	case j.Way.vessel():
		t.Narrate("The others stand the extra watches, and %s is no slower.", t.vessel())
	case j.Way == FlyingMount:
		j.Burdened = true
		t.Narrate("Two must share a saddle from here: the party is burdened.")
	default:
		t.dismount()
	}
}

func (t *Trip) dismount() {
	if t.Journey.Mounted {
		t.Journey.Mounted = false
		t.Narrate("With a mount short, the party goes at a walk.")
	}
}

func (t *Trip) cripple(followers odd.Creatures) {
	for _, c := range followers {
		t.afflict(c, odd.Condition{Name: cannotWalk, Text: "Has to be carried until a Full Rest."})
	}
	if slices.ContainsFunc(followers, func(c *odd.Creature) bool { return c.Nature.Mount }) {
		t.dismount()
	}
	if slices.ContainsFunc(followers, heavy) && !t.Journey.Way.vessel() {
		t.ask(Lame, t.able(), t.entry(Lame).Dilemma)
	}
}

func (t *Trip) lowSupplies(e Entry) {
	if t.announce(e); t.lucky("the stores") {
		t.Narrate("A second count comes out better. There is enough.")
		return
	}
	roll := dice.D100.Formula().Roll(t)
	t.Tell(Consulted{Roll: roll, Text: band(t.country().Shortages, roll.Total)})
	if t.Journey.Pace == Forced {
		t.Narrate("A forced march leaves no time to find more.")
		t.goShort()
	} else {
		t.challenge(Supplies, e.Trial)
	}
}

func (t *Trip) goShort() { t.ask(Supplies, t.Characters(), t.entry(Supplies).Dilemma) }
