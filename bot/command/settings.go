package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/words"
	"oddbot/store"
)

var (
	idleOption   = numberOption("idle_minutes", "Make a wandering check after this many real minutes without a move; 0 for never", 0, store.MaxIdleMinutes)
	promptOption = numberOption("prompt_hours", "How long a group Save or a Challenge waits for absent players", 1, store.MaxPromptHours)
)

func settingsCommands() []Command {
	return []Command{
		{Name: "table settings", Help: "See or change this table's settings", Referee: true, Options: []AnyOption{idleOption, promptOption}, Run: tableSettings},
	}
}

func tableSettings(a *Action) error {
	settings := &a.table.Settings
	idleOption.set(a, &settings.IdleMinutes)
	promptOption.set(a, &settings.PromptHours)
	if a.outcome.Durable = len(a.Call.Args) > 0; idleOption.given(a) {
		a.table.Idle = store.Idle{}
	}
	idle := chat.Text("off")
	if settings.IdleMinutes > 0 {
		idle = chat.Textf("a wandering check after %s without a move", words.Count(settings.IdleMinutes, "real minute"))
	}
	a.tell("`idle_minutes`: %s\n`prompt_hours`: absent players are rolled for after %s", idle, words.Count(int(settings.PromptTime().Hours()), "hour"))
	a.tell("%s", view.Labelled("Referees", chat.Join(", ", view.Each(a.table.Referees, chat.Mention)...)))
	return nil
}
