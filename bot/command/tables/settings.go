package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/words"
	"oddbot/store"
	"oddbot/store/export"
)

var (
	idleOption   = action.NumberOption("idle_minutes", "Make a wandering check after this many real minutes without a move; 0 for never", 0, export.MaxIdleMinutes)
	promptOption = action.NumberOption("prompt_hours", "How long a turn, a group Save or a Challenge waits for absent players", 1, export.MaxPromptHours)
	walkOption   = action.FlagOption("walk_unasked", "Let players take an exit without asking, unless it is locked or foes are there")
)

func settingsCommands() []action.Command {
	return []action.Command{
		{Name: "table settings", Help: "See or change this table's settings", For: action.Referees, Options: []action.AnyOption{idleOption, promptOption, walkOption}, Run: tableSettings},
	}
}

func tableSettings(a *action.Action) error {
	settings := &a.Table.Settings
	idleOption.Set(a, &settings.IdleMinutes)
	promptOption.Set(a, &settings.PromptHours)
	walkOption.Set(a, &settings.WalkUnasked)
	if a.Outcome.Durable = len(a.Call.Args) > 0; idleOption.Given(a) {
		a.Table.Idle = store.Idle{}
	}
	idle := chat.Text("off")
	if settings.IdleMinutes > 0 {
		idle = chat.Textf("a wandering check after %s without a move", words.Count(settings.IdleMinutes, "real minute"))
	}
	a.ToUser("`idle_minutes`: %s\n`prompt_hours`: absent players pass, or are rolled for, after %s", idle, words.Count(int(settings.PromptTime().Hours()), "hour"))
	walk := chat.Text("off, so players ask you before they move")
	if settings.WalkUnasked {
		walk = "on, so players take an exit without asking, unless it is locked or foes are there"
	}
	a.ToUser("`walk_unasked`: %s", walk)
	a.ToUser("%s", view.Labelled("Referees", chat.Join(", ", view.Each(a.Table.Referees, chat.Mention)...)))
	return nil
}
