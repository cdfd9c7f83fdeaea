package expeditions

import (
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/material"
	"oddbot/bot/command/sites"
	"oddbot/bot/view"
	"oddbot/bot/view/atlas"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/site"
	"oddbot/rules/site/chart"
	"oddbot/rules/words"
)

var (
	// SiteOption names a site.
	SiteOption = action.LineOption("site", "A site, or Somewhere new for a generated one; leave it out to make one up as you go").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return siteNames(sites.Kept(a).Things, a.KnownLibrary()).Suggest(typed)
	})
	encountersOption = action.ProseOption("encounters", "Wandering encounters, such as: d4 rats 2hp; a ghost. Or name one of your random tables", check.MaxText).Suggesting(material.SuggestTables)
	freshOption      = action.FlagOption("fresh", "Forget what the party has seen and taken there before").Public()
	wholeMapOption   = action.FlagOption("whole", "Show you the whole map, secrets and all, in private (referee)")
)

func expeditionCommands() []action.Command {
	return []action.Command{
		{Name: "expedition start", InScene: true, Help: "Set out for a site: a place to explore", For: action.Referees, Options: []action.AnyOption{SiteOption, encountersOption, freshOption, afreshOption}, Run: startExpedition},
		{Name: "expedition encounters", Help: "Change this site's wandering encounters", For: action.Referees, Options: []action.AnyOption{encountersOption.Required()}, Run: setEncounters},
		{Name: "expedition status", For: action.Anyone, Help: "See where the party is, and its exits", Run: expeditionStatus},
		{Name: "expedition map", For: action.Anyone, Help: "Draw a map of what the party has seen", Options: []action.AnyOption{wholeMapOption}, Run: drawMap},
	}
}

func expedition(a *action.Action) (*site.Expedition, error) {
	if a.Game.Explored.Expedition == nil {
		return nil, site.ErrNoExpedition
	}
	return a.Game.Explored.Expedition, nil
}

// wanderers reads the option: a table by its name, or a list on one line.
func wanderers(a *action.Action) (w site.Wanderers, err error) {
	if !encountersOption.Given(a) {
		return w, nil
	}
	text := encountersOption.Of(a)
	library := a.Library()
	tables := action.FromShelf(library.Tables, "").Match(text)
	if len(tables) == 1 {
		a.ToReferee("From your table **%s**.", tables[0].Name)
		w = library.Wanderers(tables[0].Thing)
	} else {
		for _, e := range library.Encounters(text) {
			w.Encounters = append(w.Encounters, site.Encounter{Encounter: e})
		}
	}
	if len(w.Encounters) == 0 {
		return w, check.Refusal("I found no encounter in that. Write them like this: d4 rats 2hp; a ghost.")
	}
	a.ToReferee("%s", view.Referee.Wanderers(w))
	if len(w.Encounters) == 1 && len(w.Encounters[0].Foes) == 0 && strings.Contains(text, ",") {
		a.ToReferee("-# I read that as one entry. Put semicolons between several.")
	}
	return w, w.Validate()
}

func startExpedition(a *action.Action) error {
	chosen, err := chosenSite(a)
	if err != nil {
		return err
	}
	own, err := wanderers(a)
	if err != nil {
		return err
	}
	if err := confirmLeaving(a); err != nil {
		return err
	}
	if err := a.Game.StartExpedition(a.Scene, rules.Outset{Site: chosen, Fresh: freshOption.Of(a), Wanderers: own}); err != nil {
		return err
	}
	if chosen == nil {
		a.ToUser("Name each place as the party gets there: `/move to:Flooded cellar`. I’ll keep the clock, the map and the wandering checks.")
	}
	arrived(a, a.Game.Explored.Expedition.At)
	return nil
}

// confirmLeaving asks before an expedition that is under way goes on elsewhere.
func confirmLeaving(a *action.Action) error {
	if !a.Game.Explored.Afield() || action.ConfirmedOption.Of(a) {
		return nil
	}
	text := chat.Text("An expedition is already under way. Do you want to end it first, or continue it at the new site?")
	if a.Game.Explored.Expedition.Split(&a.Game.World) {
		text += "\nThe party is split, and all of it would go, even anyone held by a foe."
	}
	return action.Question{Text: text, Buttons: []chat.Button{
		call.Button("End expedition", chat.Once, call.EndExpedition{}), a.AgainButton("Take it on there", chat.Once, action.ConfirmedOption.Is(true)),
	}}
}

// SiteCalled is the site of which this is the whole name, or empty: a part of a name would give away the rest.
func SiteCalled(a *action.Action, name string) string {
	for _, known := range siteNames(a.Game.Explored.Sites(), a.Library()).Things {
		if strings.TrimPrefix(words.Fold(known), "the ") == strings.TrimPrefix(words.Fold(name), "the ") {
			return known
		}
	}
	return ""
}

func setEncounters(a *action.Action) error {
	own, err := wanderers(a)
	if err != nil {
		return err
	}
	return a.Game.SetWanderers(own)
}

func expeditionStatus(a *action.Action) error {
	e, err := expedition(a)
	if err != nil {
		return err
	}
	at := e.SpotOf(a.Game.Character(a.User))
	a.ShowStatus(view.Surroundings(a.Game.View(), a.Game.HereAt(at), a.IsOpen()))
	if a.Table.Seated(a.User) {
		a.ShowReferee(placeBrief(a, at))
	}
	return nil
}

func drawMap(a *action.Action) error {
	if _, err := expedition(a); err != nil {
		return err
	}
	whole := wholeMapOption.Of(a)
	if whole {
		if err := a.Must(action.Referees); err != nil {
			return err
		}
	}
	charted := chart.Of(&a.Game.Explored, &a.Game.World, whole)
	picture, err := atlas.Map(charted)
	m := chat.Message{Card: &chat.Card{Title: chat.Escape(charted.Site), Text: view.Standing(charted)}, Files: []chat.File{picture}}
	if whole {
		m.Card = m.Card.Secretly()
		a.Private = m
	} else {
		a.ShowTable(m)
	}
	return err
}
