package fortune

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Disease is a row of the d12 of diseases.
type Disease struct {
	Name string                       `toml:"name"`
	Sign string                       `toml:"sign"`
	Loss map[odd.Ability]dice.Formula `toml:"loss"`
}

// Drain takes points off an ability and returns how many. A journey never takes the last one.
func (f Fortune) Drain(c *odd.Creature, a odd.Ability, points int) int {
	points = min(points, c.Score(a).Now-1)
	if points <= 0 {
		f.Narrate("%s has no more %s to lose.", c.Name, a)
		return 0
	}
	return f.Lose(c, a, points, "the journey")
}

// Endure has each character make a STR Save or lose 1 STR.
func (f Fortune) Endure() {
	for _, c := range f.Characters().Able() {
		if !f.Save(c, odd.STR, 0) {
			done := f.Failed(c, odd.STR, odd.Stake{})
			f.Drain(c, odd.STR, 1)
			done()
		}
	}
}

// Exhaust costs each character 1 STR, and one of them an item.
func (f Fortune) Exhaust() {
	for _, c := range f.Characters() {
		f.Drain(c, odd.STR, 1)
	}
	for _, c := range f.Some(1, f.Characters()) {
		f.LoseItem(c, "Lost along the way")
	}
}

// Sicken puts a Condition on a creature, if it has room.
func (f Fortune) Sicken(c *odd.Creature, k odd.Condition) { f.IfRoom(c, f.Afflict(c, k)) }

// Expose has a character Save against a random disease.
func (f Fortune) Expose(c *odd.Creature) {
	if f.Save(c, odd.STR, 0) {
		return
	}
	defer f.Failed(c, odd.STR, odd.Stake{})()
	disease := dice.Pick(f, f.Diseases)
	illness := "ill with " + disease.Name
	if c.Has(illness) {
		f.Narrate("%s has %s already, and gets no worse.", c.Name, disease.Name)
		return
	}
	lost := map[odd.Ability]int{}
	f.Sicken(c, odd.Condition{Name: illness, Text: disease.Sign, Withholds: lost})
	f.Narrate("%s", disease.Sign)
	for _, a := range odd.Abilities {
		loss := disease.Loss[a]
		if loss != "" {
			lost[a] = f.Drain(c, a, loss.Roll(f).Total)
		}
	}
}
