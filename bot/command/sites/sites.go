// Package sites is the referee's desk: it writes, shows and corrects sites.
package sites

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
)

// The options for words take all that a form holds. The rules say what is too long.
var (
	siteOption = action.LineOption("site", "Which site; if left out, the one that you are writing or the party is in").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return known(a).Suggest(typed)
	})
	placeOption = action.LineOption("place", "Its title or number").Suggesting(suggestPlaces)
	fromOption  = action.LineOption("from", "The place that leads to it").Suggesting(suggestPlaces)
	toOption    = action.LineOption("to", "Where the exit leads").Suggesting(suggestPlaces)

	nameOption       = action.ProseOption("name", "What the site is called", action.MaxPaste)
	introOption      = action.ProseOption("intro", "Read out when the party first sets off", action.MaxPaste)
	encountersOption = action.ProseOption("encounters", "Wandering encounters, such as: d4 rats 2hp; a ghost", action.MaxPaste)

	titleOption   = action.ProseOption("title", "What the players will call the place", action.MaxPaste)
	seenOption    = action.ProseOption("seen", "Read out when the party arrives", action.MaxPaste)
	refereeOption = action.ProseOption("referee", "Your notes, which players never see", action.MaxPaste)
	wayOption     = action.ProseOption("way", "A direction, what it is, or both: “down: a rope ladder”", action.MaxPaste)
	secretOption  = action.FlagOption("secret", "Players don’t see the exit until it is found")
	foesOption    = action.ProseOption(string(call.FoesPart), "From the bestiary or with stats: 2 Looters; d4 rats 2hp, bite (d4)", action.MaxPaste)
	lootOption    = action.ProseOption(string(call.LootPart), "Such as 30s; cutlass (d8); jet comb worth 20s", action.MaxPaste)
	hazardOption  = action.ProseOption(string(call.HazardPart), "Such as Pit: DEX Save or d6 damage", action.MaxPaste)
	pictureOption = action.FileOption(string(call.PicturePart), "Shown to the table when the party first arrives")
	leaveOption   = action.ListOption("leave", "Hidden foes that are to wait there").Suggesting(action.SuggestList(suggestHidden))
	partOption    = action.CarriedOption[call.PlacePart]("part")
)

// Commands is those of /site.
func Commands() []action.Command {
	type options = []action.AnyOption
	commands := []action.Command{
		{Name: "site new", Help: "Begin a site of your own", Run: newSite, Options: options{nameOption.Required()}},
		{Name: "site add", Help: "Add a place; with no text, this opens a form", Run: addPlace, Options: options{
			titleOption, seenOption, refereeOption, fromOption, wayOption, secretOption, foesOption, lootOption, hazardOption, pictureOption, siteOption}},
		{Name: "site edit", Help: "Correct a place or add to it; with no text, this opens a form", Run: editPlace, Options: options{
			placeOption.About("Its title or number; where the party is, if left out"), titleOption, seenOption, refereeOption,
			foesOption, lootOption, hazardOption, pictureOption, leaveOption, siteOption, partOption, action.WasOption}},
		{Name: "site describe", Help: "Change a site’s name, introduction, notes or encounters", Run: describeSite, Options: options{
			nameOption, introOption, refereeOption, encountersOption, siteOption, action.WasOption}},
		{Name: "site link", Help: "Make or change the exit between two places", Run: linkPlaces, Options: options{
			fromOption.About("One of the places").Required(), toOption.Required(), wayOption, secretOption, siteOption}},
		{Name: "site show", Help: "Read about a place, or the whole site, before the party gets there", Run: show, Options: options{placeOption, siteOption, action.PageOption}},
		{Name: "site list", Help: "List the sites that you have written or the party has been to", Run: listSites, Options: options{action.PageOption}},
		{Name: "site export", Help: "Get a site as a pack, to keep or to upload elsewhere", Run: exportSite, Options: options{siteOption}},
		{Name: "site remove", Help: "Remove a place, or a whole site with all that was done there", Run: remove, Options: options{
			siteOption.About("Which site"), placeOption.About("Only this place")}},
		action.Control(action.Referees, chooseLink),
		action.Control(action.Referees, removeFromPlace),
		action.Control(action.Referees, updateSite),
		action.Control(action.Referees, showPicture),
	}
	for i := range commands {
		commands[i].For = action.Referees
	}
	return commands
}
