package expeditions

import (
	"cmp"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/sites"
	"oddbot/content"
	"oddbot/content/generate"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// afreshOption is its own answer, since leaving an expedition can be asked about in the same call.
var afreshOption = action.FlagOption("afresh", "").Unlisted()

// siteNames is where an expedition can go: a new site, those that the table keeps, and the library's.
func siteNames(known []site.Summary, library *content.Library) action.Picker[string] {
	names := sites.Names(known, library)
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
			chat.Textf("Starting **%s** afresh forgets what you wrote there: %s.", name, sites.Written(visit.Summary())))
	}
	if s, found := a.Library().Site(name); found && (visit == nil || !visit.ByHand.Any) {
		return s, nil
	}
	if visit != nil {
		return visit.Site, nil // it was written here or generated, or its pack has been removed
	}
	s := generate.Site(a.Scene.Flavour, names.Things, &a.Game.Explored.Dealt)
	a.ToTable("You set out for **%s**.", s.Name)
	return s, nil
}

// StartMenu offers the sites that an expedition can set out for.
func StartMenu(a *action.Action) chat.Menu {
	names := siteNames(a.Game.Explored.Sites(), a.Library())
	choices := names.Choices(names.Things)
	for i, choice := range choices {
		if written, found := a.Library().Sites.Find(choice.Label); found {
			choices[i].Note = cmp.Or(layoutNotes[written.Layout], "A dungeon, explored room by room")
		} else if choice.Label == generate.Name {
			choices[i].Note = "A dungeon that the bot makes up"
		}
	}
	return call.Menu("Set out for…", chat.Lasting, call.StartExpedition{Site: call.Picked}, choices)
}

var layoutNotes = map[site.Layout]string{site.Hexes: "Wild country, explored hour by hour", site.Town: "A town"}
