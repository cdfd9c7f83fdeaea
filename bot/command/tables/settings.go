package tables

import (
	"strconv"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/words"
	"oddbot/store"
	"oddbot/store/export"
)

var (
	idleOption    = action.NumberOption("idle_minutes", "Make a wandering check after this many real minutes without a move; 0 for never", 0, export.MaxIdleMinutes)
	promptOption  = action.NumberOption("prompt_hours", "How long a turn, a group Save or a Challenge waits for absent players", 1, export.MaxPromptHours)
	numbersOption = action.FlagOption("foe_numbers", "Show everyone the scores, HP and Armour of foes that have appeared").Public()
	walkOption    = action.FlagOption("walk_unasked", "Let players take an exit without asking, unless it is locked or foes are there")
)

func settingsCommands() []action.Command {
	return []action.Command{
		{Name: "table settings", Help: "See or change this table's settings", For: action.Referees, Options: []action.AnyOption{idleOption, promptOption, walkOption, numbersOption, action.WasOption}, Run: tableSettings},
		action.Control(action.Referees, askForSettings),
	}
}

func settingsFields(a *action.Action) []chat.Field {
	settings := a.Table.Settings
	return []chat.Field{
		promptOption.Field("Hours to wait for absent players", strconv.Itoa(int(settings.PromptTime().Hours()))),
		idleOption.Field("Minutes before a wandering check", strconv.Itoa(settings.IdleMinutes)),
		walkOption.Field("Walk without asking", strconv.FormatBool(settings.WalkUnasked)),
		numbersOption.Field("Show foes’ numbers", strconv.FormatBool(a.Game.OpenNumbers)),
	}
}

func askForSettings(a *action.Action, _ call.AskForSettings) error {
	fields := settingsFields(a)
	a.OpenForm("The table’s settings", chat.Lasting, call.Settings{Was: action.Checksums(fields)}, fields...)
	return nil
}

func tableSettings(a *action.Action) error {
	if err := a.MergeForm(settingsFields(a)); err != nil {
		return err
	}
	settings := &a.Table.Settings
	idleOption.Set(a, &settings.IdleMinutes)
	promptOption.Set(a, &settings.PromptHours)
	walkOption.Set(a, &settings.WalkUnasked)
	if numbersOption.Given(a) {
		a.Game.ShowFoesNumbers(a.Scene, numbersOption.Of(a))
	}
	a.Outcome.Durable = len(a.Call.Args) > 0
	if idleOption.Given(a) {
		a.Table.Idle = store.Idle{}
	}
	idle := chat.Text("off")
	if settings.IdleMinutes > 0 {
		idle = chat.Textf("a wandering check after %s without a move", words.Count(settings.IdleMinutes, "real minute"))
	}
	a.ToUser("`idle_minutes`: %s\n`prompt_hours`: absent players pass, or are rolled for, after %s", idle, words.Count(int(settings.PromptTime().Hours()), "hour"))
	if promptOption.Given(a) && !a.Game.Deadline().IsZero() {
		a.ToUser("-# The turn or question that is open now keeps its deadline.")
	}
	walk := chat.Text("off, so players ask you before they move")
	if settings.WalkUnasked {
		walk = "on, so players take an exit without asking, unless it is locked or foes are there"
	}
	a.ToUser("`walk_unasked`: %s", walk)
	numbers := chat.Text("off, so players see only how hurt a foe looks")
	if a.Game.OpenNumbers {
		numbers = "on, so everyone sees the scores, HP and Armour of foes that have appeared"
	}
	a.ToUser("`foe_numbers`: %s", numbers)
	a.ToUser("%s", view.Labelled("Referees", chat.Join(", ", view.Each(a.Table.Referees, chat.Mention)...)))
	a.Private.Offer(call.Button("Change", chat.Lasting, call.AskForSettings{}))
	return nil
}
