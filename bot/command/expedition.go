package command

import (
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

var (
	siteOption = lineOption("site", "A built-in or uploaded site; leave it out to make one up as you go").suggesting(func(a *Action, typed string) []chat.Choice {
		return shelved(a.knownLibrary().Sites, "").suggest(typed)
	})
	encountersOption = proseOption("encounters", "What wanders here: d4 rats 2hp; a ghost. Or one of your tables", odd.MaxText).suggesting(suggestTables)
	freshOption      = flagOption("fresh", "Forget what the party has seen and taken there before")
	wholeMapOption   = flagOption("whole", "The referee's map, with everything on it, privately")
)

func expeditionCommands() []Command {
	return []Command{
		{Name: "expedition start", Help: "Set out for a site", Referee: true, Options: []AnyOption{siteOption, encountersOption, freshOption}, Run: startExpedition},
		{Name: "expedition encounters", Help: "Change what wanders here", Referee: true, Options: []AnyOption{encountersOption.required()}, Run: setEncounters},
		{Name: "expedition status", Looks: true, Help: "Where the party is, and the ways on", Run: expeditionStatus},
		{Name: "expedition map", Looks: true, Help: "Draw what the party has seen", Options: []AnyOption{wholeMapOption}, Run: drawMap},
	}
}

func (a *Action) expedition() (*site.Expedition, error) {
	if a.game.Explored.Expedition == nil {
		return nil, site.ErrNoExpedition
	}
	return a.game.Explored.Expedition, nil
}

// wanderers reads the option: a table by its name, or a list on one line.
func (a *Action) wanderers() (w site.Wanderers, err error) {
	text, library := encountersOption.of(a), a.library()
	if tables := shelved(library.Tables, "").match(text); len(tables) == 1 {
		a.confide("From your table **%s**.", tables[0].Name)
		w = library.Wanderers(tables[0].Thing)
	} else {
		for _, e := range library.Encounters(text) {
			w.Encounters = append(w.Encounters, site.Encounter{Encounter: e})
		}
	}
	if len(w.Encounters) > 0 {
		a.confide("%s", view.Wanderers(w))
	}
	if len(w.Encounters) == 1 && len(w.Encounters[0].Foes) == 0 && strings.Contains(text, ",") {
		a.confide("-# I read that as one entry. Put semicolons between several.")
	}
	return w, w.Validate()
}

func startExpedition(a *Action) error {
	var chosen *site.Site
	if siteOption.given(a) {
		entry, err := shelved(a.library().Sites, "There is no site called “%s”. Leave the option out to make one up as you go.").one(a, siteOption)
		if err != nil {
			return err
		}
		chosen, _ = a.library().Site(entry.Name)
	}
	own, err := a.wanderers()
	if err != nil {
		return err
	}
	if err := a.leaveSite(); err != nil {
		return err
	}
	a.game.Explored.Start(a.scene, chosen, freshOption.of(a), own)
	if chosen == nil {
		a.tell("Name each place as the party gets there: `/move to:Flooded cellar`. I’ll keep the clock, the map and the wandering checks.")
	} else if a.open() {
		a.say("-# With no referee, a place’s creatures, hazards and treasure wait behind **Peek**. Decide what you do, and then look.")
	}
	a.arrived(a.game.Explored.Expedition.At)
	return nil
}

// leaveSite lets an expedition that is under way go on elsewhere, once that is confirmed.
func (a *Action) leaveSite() error {
	switch {
	case a.game.Explored.Expedition == nil:
		return nil
	case !a.game.Explored.Afield(), confirmedOption.of(a):
		return a.leaveFight()
	}
	text := chat.Text("An expedition is already under way. End it first, or take it on to the new site?")
	if a.game.Explored.Expedition.Split(&a.game.World) {
		text += "\nThe party is split, and all of it would go, even anyone held by a foe."
	}
	return question{chat.Message{Text: text, Buttons: []chat.Button{
		endExpeditionButton(), button("Take it on there", chat.Once, with(a.Call, confirmedOption.is(true))),
	}}}
}

// exploreButtons takes the party to a site, if that is the whole of its name: a part of one would give away the rest.
func (a *Action) exploreButtons(name string) (buttons []chat.Button) {
	for _, site := range a.library().Sites.Entries {
		if strings.TrimPrefix(site.Key, "the ") == strings.TrimPrefix(words.Fold(name), "the ") {
			explore := call("expedition start", siteOption.is(site.Name), confirmedOption.is(true))
			buttons = append(buttons, button("Explore "+name, chat.Once, explore).Styled(chat.Primary))
		}
	}
	return buttons
}

func setEncounters(a *Action) error {
	e, err := a.expedition()
	if err == nil {
		e.Wanderers, err = a.wanderers()
	}
	return err
}

func expeditionStatus(a *Action) error {
	e, err := a.expedition()
	if err != nil {
		return err
	}
	at := e.SpotOf(a.game.Character(a.user))
	status := chat.Message{Text: chat.Lines(view.Whereabouts(a.game.View().Expedition), chat.Escape(a.game.Explored.Place(at).Seen), view.Small(view.Moment(a.game.Time)))}
	a.offerWays(&status, at)
	if a.show(status); a.table.Seated(a.user) {
		a.brief(a.placeCard(at))
	}
	return nil
}

func drawMap(a *Action) error {
	if _, err := a.expedition(); err != nil {
		return err
	}
	whole := wholeMapOption.of(a)
	if whole {
		if err := a.mustReferee(); err != nil {
			return err
		}
	}
	chart := a.game.Explored.Chart(&a.game.World, whole)
	picture, err := view.Map(chart)
	m := chat.Message{Card: &chat.Card{Title: chat.Escape(chart.Site), Text: view.Standing(chart)}, Files: []chat.File{picture}}
	if whole {
		a.private = m
	} else {
		a.show(m)
	}
	return err
}
