package view

import (
	"testing"

	"oddbot/rules/odd"
)

func TestEveryRemedyHasWords(t *testing.T) {
	for way := odd.NoRemedy + 1; way < odd.Remedies; way++ {
		if remedies[way] == "" {
			t.Errorf("remedy %d has none", way)
		}
	}
}
