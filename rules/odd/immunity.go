package odd

import (
	"slices"
	"strings"

	"oddbot/rules/words"
)

// HarmType is what an Effect is made of, for those who are immune to that.
type HarmType string

// The types. Most harm has none.
const (
	Fire   HarmType = "fire" // or any great heat
	Cold   HarmType = "cold"
	Poison HarmType = "poison"
	Water  HarmType = "water"
)

// UnmarshalText takes any letter case.
func (t *HarmType) UnmarshalText(text []byte) error { return words.Lower(t, text) }

// HarmTypes lists them.
var HarmTypes = []HarmType{Fire, Cold, Poison, Water}

// traitImmunities is what the book's starting traits ward off, by their folded names.
var traitImmunities = map[string][]HarmType{
	words.Fold("Toxin-Immune"):                      {Poison},
	words.Fold("Immunity to extreme heat and cold"): {Fire, Cold},
}

// ImmuneTo reports whether a trait or a Condition wards off a type of harm.
func (c *Creature) ImmuneTo(t HarmType) bool {
	byTrait := func(trait string) bool { return slices.Contains(traitImmunities[words.Fold(trait)], t) }
	byWard := func(k Condition) bool { return slices.Contains(k.Wards, t) }
	return t != "" && (slices.ContainsFunc(c.Traits, byTrait) || c.has(byWard))
}

// ShrugsOff is ImmuneTo, and says so.
func (s *Scene) ShrugsOff(c *Creature, t HarmType) bool {
	if !c.ImmuneTo(t) {
		return false
	}
	s.NarrateOf(c, "%s is immune to %s.", c.Name, t)
	return true
}

// HarmType is its Type, or poison if it is named for that.
func (k Condition) HarmType() HarmType { return typeOrPoison(k.Type, k.Name) }

// harmType is its Type, or poison if it is described as that. A venomous bite's plain damage is still a bite,
// and what one does for oneself, such as coating a blade, is no poisoning.
func (e Effect) harmType(name string) HarmType {
	if e.Damage != "" && e.To == "" || e.Reach == Self {
		return e.Type
	}
	return typeOrPoison(e.Type, name+" "+e.Text)
}

// typeOrPoison lets a stat line or a typed Condition, which has no Type, be a poison by saying so.
func typeOrPoison(t HarmType, description string) HarmType {
	mentions := func(word string) bool { return strings.Contains(" "+strings.ToLower(description), word) }
	if t == "" && slices.ContainsFunc([]string{"poison", "toxin", " toxic", "venom"}, mentions) {
		return Poison
	}
	return t
}

// isOf reports whether a weapon is of a type, or is named for it, as a bucket of water is.
func (i Item) isOf(t HarmType) bool {
	return t != "" && (i.Type == t || slices.Contains(strings.Fields(words.Fold(i.Name)), string(t)))
}
