// Package clocks reminds the referee of things, in game time.
package clocks

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
)

var (
	nameOption = action.LineOption("name", "What is to happen")
	spanOption = action.NewOption("in", "How much game time from now: 1h, 30 minutes, 2 days", chat.TextOption, func(text string) (odd.Minutes, error) {
		return duration.ParseSpan(text, odd.Year)
	})
	clockOption = action.LineOption("name", "Which clock").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return running(a).Suggest(typed)
	})
)

// Commands is those of /clock.
func Commands() []action.Command {
	return []action.Command{
		{Name: "clock add", Help: "Set a secret reminder in game time", For: action.Referees, Run: add, Options: []action.AnyOption{nameOption.Required(), spanOption.Required()}},
		{Name: "clock list", Help: "See the clocks that are running", For: action.Referees, Run: list, Options: []action.AnyOption{action.PageOption}},
		{Name: "clock remove", Help: "Stop a clock", For: action.Referees, Run: remove, Options: []action.AnyOption{clockOption}},
	}
}

const errNoClocks check.Refusal = "No clocks are running. /clock add sets one."

func running(a *action.Action) action.Picker[odd.Clock] {
	p := action.Picker[odd.Clock]{
		Name:    func(c odd.Clock) string { return c.Name },
		ID:      func(c odd.Clock) odd.ID { return c.ID },
		Note:    func(c odd.Clock) string { return "in " + view.Span(c.Due-a.Game.Time).Plain() },
		Unknown: "No clock is called “%s”. /clock list shows those that are running.",
	}
	if a.IsReferee() {
		p.Things = a.Game.Clocks
	}
	return p
}

func add(a *action.Action) error {
	if nameOption.Of(a) == "" {
		return check.Refusal("A clock needs a name, to say what is to happen.")
	}
	return a.Game.SetClock(a.Scene, nameOption.Of(a), spanOption.Of(a))
}

func list(a *action.Action) error {
	clocks := running(a)
	if len(clocks.Things) == 0 {
		return errNoClocks
	}
	lines := append(view.Referee.Clocks(clocks.Things, a.Game.Time), view.Small("It is now "+view.Moment(a.Game.Time)+"."))
	page := a.Pages(view.Cards(chat.Card{Tone: chat.Secret, Title: "🔒 Clocks"}, lines))
	page.Menus = []chat.Menu{call.Menu("Remove…", chat.Lasting, call.RemoveClock{Name: call.Picked}, clocks.Choices(clocks.Things))}
	a.Send(page)
	return nil
}

// remove asks nothing first, since its reply keeps the clock's words in the journal.
func remove(a *action.Action) error {
	c, err := running(a).OrOnly(a, clockOption, errNoClocks)
	if err != nil {
		return err
	}
	a.Game.StopClock(a.Scene, c)
	return nil
}
