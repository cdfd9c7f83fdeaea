package chat

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestEscapedTextReadsAsItWasWritten(t *testing.T) {
	awkward := rapid.StringOfN(rapid.RuneFrom([]rune("*_~`|\\<@>#-[]().1 \na🐉")), 0, 30, -1)
	for seed := range 3000 {
		if text := awkward.Example(seed); Textf("**%s**", text).Plain() != text {
			t.Fatalf("%q reads as %q", text, Textf("**%s**", text).Plain())
		}
	}
	if got, want := Escape("# a\n> b\n1. <@1> ||c||"), Text("\\# a\n\\> b\n1\\. <@1> \\|\\|c\\|\\|"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLongTextMovesToACardAndThenToAFile(t *testing.T) {
	dragons := func(n int) Text { return Text(strings.Repeat("🐉", n)) }
	if m := (Message{Text: dragons(1000)}).Fit(); m.Card != nil {
		t.Error("text that fits was moved")
	}
	if m := (Message{Text: dragons(1001)}).Fit(); m.Text != "" || m.Card.Text != dragons(1001) || len(m.Files) > 0 {
		t.Error("longer text is not whole in a card")
	}
	if m := (Message{Text: dragons(3000)}).Fit(); Length(m.Card.Text) > MaxCardText || string(m.Files[0].Data) != string(dragons(3000)) {
		t.Error("the longest text is not whole in a file")
	}
}

func TestChoicesFitDiscord(t *testing.T) {
	choices := []Choice{{Label: "", Value: "blank"}, {Label: "long", Value: strings.Repeat("x", 101)}}
	for i := range 40 {
		choices = append(choices, Choice{Label: strings.Repeat("é", 150), Value: string(rune('A' + i/2*2))}, Choice{Label: "b", Value: string(rune('a' + i))})
	}
	fit, seen := FitChoices(choices), map[string]bool{}
	for _, c := range fit {
		if c.Label == "" || Length(c.Label) > 100 || Length(c.Value) > 100 || seen[c.Value] {
			t.Errorf("%+v would be refused", c)
		}
		seen[c.Value] = true
	}
	if len(fit) != MaxChoices {
		t.Errorf("got %d choices", len(fit))
	}
}
