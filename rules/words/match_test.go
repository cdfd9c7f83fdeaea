package words

import (
	"slices"
	"testing"
)

func TestMatch(t *testing.T) {
	names := []string{"Ann", "Annabel", "“Old Tom” O’Gristle", "Zoë", "Rat 1", "Rat 12", "Bolt-Cutters", "龍の巣"}
	for typed, want := range map[string][]string{
		"ann": {"Ann"}, "ANNA": {"Annabel"}, `"old tom" o'gristle`: {names[2]}, "ogristle": {names[2]}, "zoe": {"Zoë"},
		"rat": {"Rat 1", "Rat 12"}, "rat  1": {"Rat 1"}, "cutters": {"Bolt-Cutters"}, "龍": {"龍の巣"}, "the zoe": {"Zoë"}, "anns": {"Ann"}, "cut bolt": {"Bolt-Cutters"}, "bel": nil, "?": nil,
	} {
		if got := Match(typed, names, Fold); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestMatchTakesEitherNumber(t *testing.T) {
	names := []string{"Mercenary", "Torch", "Wolf 1", "Wolf 2", "Footman", "rubies", "Throwing Knives", "Arthur"}
	for typed, want := range map[string][]string{
		"mercenaries": {"Mercenary"}, "torches": {"Torch"}, "the wolves": names[2:4], "footmen": {"Footman"},
		"ruby": {"rubies"}, "throwing knife": {"Throwing Knives"}, "ares": nil,
	} {
		if got := Match(typed, names, Fold); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestNear(t *testing.T) {
	names := []string{"Toku", "Cultist 1", "Cultist 2", "Rat"}
	for typed, want := range map[string][]string{"tkou": {"Toku"}, "toko": {"Toku"}, "cultsit": names[1:3], "cultst": names[1:3], "cat": {}, "tuck": {}} {
		if got := Near(typed, names, Fold); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
