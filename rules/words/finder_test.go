package words

import "testing"

func TestAFinderMindsNeitherCaseNorAccentsNorMarks(t *testing.T) {
	aliases := map[string]string{"<@42>": "Benoît"}
	for _, c := range []struct {
		query, text string
		want        bool
	}{
		{"CAFE", "the Café is shut", true},
		{"café", "the cafe\u0301 is shut", true},
		{"**vicar**", "The vi*car* lies", true},
		{"lies vicar", "The **vicar** lies", true},
		{"snake_case", `snake\_case`, true},
		{"jaw-beast", "Jaw Beast", true},
		{"vicar's", "the vicar’s key", true},
		{"STRASSE", "Straße", true},
		{"ключ", "Медный КЛЮЧ", true},
		{"鍵", "古い鍵がある", true},
		{"benoit", "<@42> said so", true},
		{"ana", "<@42> said so", false},
		{"vicar sings", "The vicar lies", false},
		{"carl", "The vicar lies", false},
		{"key", "\xff\xfe key", true},
	} {
		if got := NewFinder(c.query, aliases).In([]byte(c.text)); got != c.want {
			t.Errorf("%q in %q: got %v", c.query, c.text, got)
		}
	}
	if !NewFinder("** ?", nil).Empty() {
		t.Error("marks alone count as a word")
	}
}
