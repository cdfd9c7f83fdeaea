package oracle_test

import (
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/oracle"
)

func askOracle(odds oracle.Likelihood, luck, twist int) oracle.Answer {
	return oracle.Ask(&odd.Scene{Dice: dice.Scripted(luck, twist)}, odds)
}

func TestTheOddsSetWhichLuckRollsSayYes(t *testing.T) {
	for odds, least := range map[oracle.Likelihood]int{"very likely": 2, "likely": 3, "even": 4, "unlikely": 5, "very unlikely": 6} {
		for luck := 1; luck <= 6; luck++ {
			if got := askOracle(odds, luck, 3); got.Yes != (luck >= least) {
				t.Errorf("%s, on a %d: yes is %t", odds, luck, got.Yes)
			}
		}
	}
}

func TestTheSecondDieTwistsAYesAndANoAlike(t *testing.T) {
	for i, want := range []oracle.Twist{oracle.But, oracle.But, "", "", oracle.And, oracle.And} {
		for _, luck := range []int{1, 6} {
			if got := askOracle("even", luck, i+1); got.Twist != want {
				t.Errorf("%d and then %d: the twist is %q, want %q", luck, i+1, got.Twist, want)
			}
		}
	}
}
