package words

import "testing"

func TestWhichNamesTakeAPluralVerb(t *testing.T) {
	for name, want := range map[string]bool{
		"Cultists": true, "Pikemen": true, "Men of the Watch": true, "Star Wolves": true,
		"Militia": false, "Chorus": false, "Band of Thieves": false, "Cutlass": false, "": false,
	} {
		if IsPlural(name) != want {
			t.Errorf("IsPlural(%q) is not %t", name, want)
		}
	}
}

func TestWhichPhrasesCanFollowIs(t *testing.T) {
	for phrase, want := range map[string]bool{
		"Blinded": true, "in smoke": true, "held by vines": true, "burning": true, "unconscious": true,
		"smoke": false, "poison": false, "greed": false, "Marsh Fever": false, "": false,
	} {
		if IsState(phrase) != want {
			t.Errorf("IsState(%q) is not %t", phrase, want)
		}
	}
}
