package command

import (
	"encoding/json"
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/store"
)

type tableMode string

const (
	refereed tableMode = "referee"
	openPlay tableMode = "open"
)

type seatChange string

const (
	handOver  seatChange = "hand over"
	coReferee seatChange = "add"
	unseat    seatChange = "remove"
)

const maxSeats = 10

// StartTable is the one command that gives a thread a table of its own.
const StartTable = "table start"

var (
	tableModeOption = choiceOption("mode", "With you as referee, or open: with none", refereed, openPlay)
	thenOption      = carried[string]("then")
	seatUserOption  = userOption("user", "Who; leave it out to take the seat yourself")
	seatOption      = choiceOption("action", "Hand the game over (the default), or add or remove a co-referee", handOver, coReferee, unseat)
	pinOption       = flagOption("pin", "Pin it and keep it current; false stops that")
	idleOption      = numberOption("idle_minutes", "Make a wandering check after this many real minutes without a move; 0 for never", 0, store.MaxIdleMinutes)
	promptOption    = numberOption("prompt_hours", "How long a group Save or a Challenge waits for absent players", 1, store.MaxPromptHours)
)

func tableCommands() []Command {
	return []Command{
		{Name: StartTable, Help: "Become this channel's referee, or play without one", Options: []AnyOption{tableModeOption}, Run: startTable},
		{Name: "table status", Looks: true, Help: "The party at a glance", Options: []AnyOption{pinOption}, Run: tableStatus},
		{Name: "table referee", Help: "Hand over, share or take the referee's seat", Options: []AnyOption{seatUserOption, seatOption}, Run: changeSeats},
		{Name: "table settings", Help: "See or change this table's settings", Referee: true, Options: []AnyOption{idleOption, promptOption}, Run: tableSettings},
		{Name: "choose mode", Internal: true, Run: chooseMode},
		{Name: "dismiss", Internal: true, Run: func(a *Action) error { a.tell("Nothing was changed."); return nil }},
		{Name: "decline", Internal: true, Referee: true, Run: func(a *Action) error {
			a.show(chat.Message{Text: chat.Textf("**Not now**, says the referee.\n-# The wish was to %s.", textOption.of(a))})
			return nil
		}},
	}
}

func startTable(a *Action) error {
	switch running := a.table.Running(); {
	case a.Request.Guild == "":
		a.tell("A DM is an open table of your own: everything is yours to run. Begin with `/newchar`.")
	case running != "" && !a.table.Seated(a.user):
		return question{chat.Message{Text: chat.Textf("%s is the referee here. They can hand over with `/table referee`.", chat.Mention(running))}}
	case tableModeOption.of(a) == openPlay:
		if running != "" {
			if err := a.confirm("Open the table", "With no referee, everyone can read this table’s secrets, past ones too."); err != nil {
				return err
			}
		}
		a.table.Open, a.table.Referees = true, nil
		a.say("This is an **open table**: there is no referee, and anyone may do what a referee does.")
		a.offer(newcharButton())
	case running != "":
		a.tell("You are already a referee here.")
	default:
		a.table.Open, a.table.Referees = false, []odd.Player{a.user}
		a.say("%s is the **referee** of this table. Players, roll a character with `/newchar`.", chat.Mention(a.user))
		a.offer(newcharButton())
	}
	return nil
}

// askMode is the answer to a referee's command at a table that has not chosen how it plays.
func (a *Action) askMode() error {
	then, err := json.Marshal(a.Call)
	if err != nil || a.Request.Upload != nil {
		return odd.Refusal("That is for a referee, and this table has none yet. Use /table start, then send it again.")
	}
	choose := func(label string, mode tableMode) chat.Button {
		return button(label, chat.Either, call("choose mode", tableModeOption.is(mode), thenOption.is(string(then))))
	}
	return question{chat.Message{
		Text:    "That is for a referee, and this table has none yet. Are you the referee, or is this an open table, played without one?",
		Buttons: []chat.Button{choose("I’m the referee", refereed).Styled(chat.Primary), choose("Open table", openPlay)},
	}}
}

// chooseMode starts the table, and then carries out the command that raised the question.
func chooseMode(a *Action) error {
	var then chat.Call
	if err := json.Unmarshal([]byte(thenOption.of(a)), &then); err != nil {
		return err
	}
	if a.table.Running() == "" && !a.open() {
		if err := startTable(a); err != nil {
			return err
		}
		a.public.Buttons = nil
	}
	a.outcome.Next = &then
	return nil
}

func changeSeats(a *Action) error {
	other, seated := seatUserOption.of(a), a.table.Seated(a.user)
	without := func(p odd.Player) []odd.Player {
		return slices.DeleteFunc(slices.Clone(a.table.Referees), func(r odd.Player) bool { return r == p })
	}
	if other == "" {
		other = a.user
	}
	switch change := seatOption.of(a); {
	case a.Request.Guild == "":
		return odd.Refusal("A DM is an open table, with no referee's seat.")
	case !seated && (other != a.user || change == unseat || !a.Request.Manager && a.table.Running() != ""):
		return odd.Refusal("Only a referee changes the seats. A member with Manage Channels can take the seat with a bare /table referee.")
	case change == unseat && (!a.table.Seated(other) || len(a.table.Referees) == 1):
		return odd.Refusal("Only a co-referee can be removed. The last referee hands over, or opens the table with /table start.")
	case change == unseat:
		a.table.Referees = without(other)
		a.say("%s is no longer a referee. %s is running the game.", chat.Mention(other), chat.Mention(a.table.Running()))
	case len(without(other)) >= maxSeats:
		return odd.Refuse("A table has up to %d referees. Remove one first.", maxSeats)
	case change == coReferee && other != a.user:
		if !a.table.Seated(other) {
			a.table.Referees = append(a.table.Referees, other)
		}
		a.say("%s is a co-referee. Secrets go to whoever is running the game, which a bare `/table referee` takes over.", chat.Mention(other))
	case other == a.user:
		a.table.Open, a.table.Referees = false, append([]odd.Player{a.user}, without(a.user)...)
		a.say("%s has taken the referee’s seat, and is running the game.", chat.Mention(a.user))
	default:
		a.table.Referees = without(a.user)
		a.table.Referees = append([]odd.Player{other}, without(other)...)
		a.say("%s hands the game over to %s.", chat.Mention(a.user), chat.Mention(other))
	}
	return nil
}

func tableStatus(a *Action) error {
	status, _ := PinnedStatus(a.game)
	switch {
	case !pinOption.given(a):
		a.show(status)
		return nil
	case a.table.Running() != "" && !a.referee():
		return a.mustReferee()
	case pinOption.of(a):
		if pin := a.table.Pin; pin == nil || pin.Channel != a.Venue.Channel {
			a.table.Pin = &store.Pin{Channel: a.Venue.Channel}
		}
		a.table.Pin.Shown, a.table.Pin.EditAt = 0, a.Draft.Now
		a.tell("I’ll keep the party’s status current here. That takes Send Messages, and pinning it takes Pin Messages.")
	default:
		a.table.Pin = nil
		a.tell("The pinned status will no longer change.")
	}
	a.outcome.Durable = true
	return nil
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
		idle = chat.Textf("a wandering check after %d real minutes without a move", settings.IdleMinutes)
	}
	a.tell("`idle_minutes`: %s\n`prompt_hours`: absent players are rolled for after %d hours", idle, int(settings.PromptTime().Hours()))
	a.tell("%s", view.Labelled("Referees", chat.Join(", ", view.Each(a.table.Referees, chat.Mention)...)))
	return nil
}
