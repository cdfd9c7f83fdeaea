package redact

import "testing"

func TestANameIsRedactedOnlyAsAWholeWord(t *testing.T) {
	r := New("12", "<@12>", []string{"Ana", "Ana B", `x\_y`, ""})
	for text, want := range map[string]string{
		"**Ana** rolls for Anabel and Banana": "**someone** rolls for Anabel and Banana",
		`Ana B, x\_y, Ana`:                    "someone, someone, someone",
		"<@12> and <@123>":                    "someone and <@123>",
	} {
		if got := r.Own(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
