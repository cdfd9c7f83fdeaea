package desk

import (
	"fmt"
	"strings"
	"testing"

	"oddbot/bot/chat"
	"oddbot/rules/site"
)

func TestALongPlaceRunsToPagesThatOfferEveryParagraph(t *testing.T) {
	const paragraphs = 90
	var text strings.Builder
	for i := range paragraphs {
		fmt.Fprintf(&text, "Shelf %d. %s\n", i, strings.Repeat("It leans. ", i))
	}
	v := &site.Visit{Site: &site.Site{Places: []site.Place{{Key: "1", Title: "Library", Referee: text.String()}}}}
	offered := map[string]bool{}
	for page, more := 1, true; more; page++ {
		m := PlaceBrief(v, "1", page).Fit()
		if m.Files != nil {
			t.Errorf("page %d is %d long, and was cut", page, chat.Length(m.Card.Text))
		}
		for _, choice := range m.Menus[0].Choices {
			offered[choice.Value] = true
		}
		more = len(m.Buttons) > 0
	}
	if len(offered) != paragraphs {
		t.Errorf("%d paragraphs can be read out", len(offered))
	}
}
