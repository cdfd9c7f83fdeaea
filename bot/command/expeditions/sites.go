package expeditions

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/content/generate"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

var (
	keptSiteOption = action.LineOption("site", "One that the party has been to").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return keptSites(a).Suggest(typed)
	})
	// afreshOption is its own answer, since leaving an expedition can be asked about in the same call.
	afreshOption = action.FlagOption("afresh", "").Unlisted()
)

func siteCommands() []action.Command {
	return []action.Command{
		{Name: "site list", Help: "The sites that the party has been to", For: action.Referees, Options: []action.AnyOption{action.PageOption}, Run: listSites},
		{Name: "site remove", Help: "Forget a site, with all that was done and written there", For: action.Referees, Options: []action.AnyOption{keptSiteOption}, Run: removeSite},
	}
}

func keptSites(a *action.Action) action.Picker[site.Summary] {
	p := action.Picker[site.Summary]{
		Name:    func(s site.Summary) string { return s.Name },
		ID:      func(s site.Summary) odd.ID { return s.ID },
		Unknown: "The party has not been to a site called “%s”. /site list shows where it has been.",
	}
	if a.IsReferee() { // a site's name can be the name of a secret pack
		p.Things = a.Game.Explored.Sites()
	}
	return p
}

// siteNames is where an expedition can go: a new site, those that the table keeps, and the library's.
func siteNames(known []site.Summary, library *content.Library) action.Picker[string] {
	var names []string
	listed := map[string]bool{}
	for _, kept := range known {
		names = append(names, kept.Name)
		listed[words.Fold(kept.Name)] = true
	}
	for _, entry := range library.Sites.Entries {
		if !listed[words.Fold(entry.Name)] {
			names = append(names, entry.Name)
		}
	}
	if !slices.ContainsFunc(names, func(name string) bool { return words.Fold(name) == words.Fold(generate.Name) }) {
		names = slices.Insert(names, 0, generate.Name)
	}
	return action.FromNames(names...).OrElse("There is no site called “%s”. Leave the option out to make one up as you go.")
}

// chosenSite is the site that the option names, or nil for one to make up.
func chosenSite(a *action.Action) (*site.Site, error) {
	if !SiteOption.Given(a) {
		return nil, nil
	}
	names := siteNames(a.Game.Explored.Sites(), a.Library())
	name, err := names.One(a, SiteOption)
	if err != nil {
		return nil, err
	}
	visit := a.Game.Explored.Remembered(name)
	if visit != nil && freshOption.Of(a) && visit.Summary().Written() && !afreshOption.Of(a) {
		return nil, a.Warning(afreshOption.Is(true), "Start afresh",
			chat.Textf("Starting **%s** afresh forgets what you wrote there: %s.", name, written(visit.Summary())))
	}
	if s, found := a.Library().Site(name); found {
		return s, nil
	}
	if visit != nil {
		return visit.Site, nil // it was made up or generated, or its pack has been removed
	}
	s := generate.Site(a.Scene.Flavour, names.Things, &a.Game.Explored.Dealt)
	a.ToTable("You set out for **%s**.", s.Name)
	return s, nil
}

func written(s site.Summary) string {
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
	return chat.Join("; ", chat.Textf("%d of %s seen", s.Seen, words.Count(s.Places, "place")), chat.Escape(written(s)))
}

func listSites(a *action.Action) error {
	sites := keptSites(a).Things
	if len(sites) == 0 {
		return odd.StartExpedition.Refuse("The party has not been to a site yet.")
	}
	lines := view.Each(sites, func(s site.Summary) chat.Text { return chat.Textf("**%s**: %s", s.Name, progress(s)) })
	lines = slices.Insert(lines, 0, view.Small("`/expedition start` goes back to one, and `/site remove` forgets it."))
	var cards []*chat.Card
	for _, page := range chat.Pages(lines, view.PageLength) {
		cards = append(cards, &chat.Card{Title: "Sites", Text: page})
	}
	a.Send(a.Pages(cards))
	return nil
}

func removeSite(a *action.Action) error {
	s, err := keptSites(a).OrOnly(a, keptSiteOption, "The party has not been to a site yet.")
	if err != nil {
		return err
	}
	if err := a.Game.Explored.Remove(s.ID); err != nil {
		return err
	}
	a.Call = a.Again(keptSiteOption.Is(call.Ref(s.ID)))
	a.ToReferee("Removed the site **%s**.", s.Name)
	return a.Confirm("Remove", chat.Textf("This removes **%s** (%s), and forgets all that the party did there.", s.Name, progress(s)))
}

// StartMenu offers the sites that an expedition can set out for.
func StartMenu(a *action.Action) chat.Menu {
	sites := siteNames(a.Game.Explored.Sites(), a.Library())
	return call.Menu("Set out for…", chat.Lasting, call.StartExpedition{Site: call.Picked}, sites.Choices(sites.Things))
}
