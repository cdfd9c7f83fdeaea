package sites

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Written says what the referee has made up in a site, in play.
func Written(s site.Summary) string {
	var parts []string
	if s.Added > 0 {
		parts = append(parts, words.Count(s.Added, "made-up place"))
	}
	if s.Dug > 0 {
		parts = append(parts, words.Count(s.Dug, "made-up exit"))
	}
	if s.Noted > 0 {
		parts = append(parts, "notes on "+words.Count(s.Noted, "place"))
	}
	return words.List(parts, "and")
}

func progress(s site.Summary) chat.Text {
	return chat.Join("; ", chat.Textf("%d of %s seen", s.Seen, words.Count(s.Places, "place")), chat.Escape(Written(s)))
}

func listSites(a *action.Action) error {
	kept := Kept(a)
	sites := kept.Things
	if len(sites) == 0 {
		return check.Refusal("The party has not been to a site yet. /expedition start sets out for one, and /site new begins one of your own.")
	}
	lines := view.Each(sites, func(s site.Summary) chat.Text { return chat.Textf("**%s**: %s", s.Name, progress(s)) })
	lines = slices.Insert(lines, 0, view.Small("`/expedition start` goes to one, and `/site remove` forgets it."))
	var cards []*chat.Card
	for _, page := range chat.Pages(lines, view.PageLength) {
		cards = append(cards, &chat.Card{Title: "Sites", Text: page})
	}
	page := a.Pages(cards)
	page.Menus = []chat.Menu{call.Menu("Open a site…", chat.Lasting, call.ShowSite{Site: call.Picked}, kept.Choices(sites))}
	a.Send(page)
	return nil
}

func removeSite(a *action.Action) error {
	s, err := Kept(a).OrOnly(a, siteOption, "The party has not been to a site yet.")
	if err != nil {
		return err
	}
	if err := a.Game.Explored.Remove(s.ID); err != nil {
		return err
	}
	a.Call = a.Again(siteOption.Is(call.Ref(s.ID)))
	a.ToReferee("Removed the site **%s**.", s.Name)
	return a.Confirm("Remove", chat.Textf("This removes **%s** (%s), and forgets all that the party did there.", s.Name, progress(s)))
}
