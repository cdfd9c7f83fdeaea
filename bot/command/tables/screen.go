package tables

import (
	"cmp"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
	"oddbot/store"
)

// PutUpScreen is the one command that is about a screen's own channel, and not its table.
const PutUpScreen = "table screen"

var (
	screenedOption = action.LineOption("table", "One that you referee").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return refereed(a).Suggest(typed)
	})
	screenOffOption = action.FlagOption("off", "Take the screen down")
)

func screenCommands() []action.Command {
	// The right that matters is at the table that is named, and the handler checks it.
	return []action.Command{{
		Name: PutUpScreen, Help: "Make this DM, channel or thread your screen for a table (referee)", For: action.EvenRemoved,
		Options: []action.AnyOption{screenedOption, screenOffOption}, Run: screen,
	}}
}

// refereed is the tables where the user holds a seat. A channel can be a screen only for one on its own server.
func refereed(a *action.Action) action.Picker[*store.Draft] {
	all := action.Picker[*store.Draft]{
		Things:  a.Draft.Refereed(a.User),
		ID:      func(d *store.Draft) odd.ID { return odd.ID(d.ID) },
		Name:    func(d *store.Draft) string { return cmp.Or(d.Table.Name, partyOf(d)) },
		Note:    func(d *store.Draft) string { return lastPlayed(d) + partyOf(d) },
		Unknown: "You are not the referee of any table called “%s”. Leave the option out to choose from your own.",
	}
	return all.Where(func(d *store.Draft) bool {
		return a.Request.Guild == "" || string(d.Table.Guild) == string(a.Request.Guild)
	})
}

func screen(a *action.Action) error {
	here := string(a.Request.Channel)
	standing := cmp.Or(a.Table.ScreenIn(here), a.Table.ScreenIn(string(a.Request.Parent)))
	if screenOffOption.Of(a) {
		return takeDown(a, cmp.Or(standing, a.Table.ScreenOf(a.User)))
	}
	if standing != nil && standing.Referee != a.User {
		return check.Refusal("This channel is another referee’s screen. With Manage Channels, /table screen off:true takes it down.")
	}
	if id, ok := strings.CutPrefix(screenedOption.Of(a), "<#"); ok { // as Discord sends a channel's name
		id = strings.TrimSuffix(id, ">")
		if _, err := refereed(a).WithID(odd.ID(id)); err != nil {
			return check.Refusal("You are not the referee of a table in that channel.")
		}
		a.Call = a.Again(screenedOption.Is(call.Ref(odd.ID(id))))
	}
	if err := mustBeSpare(a); err != nil {
		return err
	}
	table, err := refereed(a).OrOnly(a, screenedOption, "A screen is for a table that you referee, and you have none. /table start begins one.")
	if err != nil {
		return err
	}
	a.Call = a.Again(screenedOption.Is(call.Ref(odd.ID(table.ID))))
	if err := confirmScreen(a, table); err != nil {
		return err
	}
	if table.ID != a.Draft.ID {
		a.Table.TakeDown(here)
		a.Outcome.Next = new(a.Call)
		a.Outcome.NextAt = table.ID
		return nil
	}
	return putUp(a)
}

func putUp(a *action.Action) error {
	here := string(a.Request.Channel)
	if other := a.Draft.ScreenFor(here); other != "" && other != a.Draft.ID {
		return check.Refusal("This channel has just become the screen for another table.")
	}
	a.Table.PutUp(store.Screen{Referee: a.User, Channel: here, DM: a.Request.Guild == ""})
	a.Outcome.Durable = true
	a.ToUser("This is now your **screen** for %s. Its secrets and place cards arrive here, and stay. "+
		"Your commands here act on that table, and the public part is posted there.", chat.Link(chat.ChannelID(a.Draft.ID)))
	a.Private.Offer(call.Button("Referee’s controls", chat.Lasting, call.More{}).Styled(chat.Primary), takeDownButton())
	return nil
}

func takeDownButton() chat.Button {
	return call.Button("Take the screen down", chat.Lasting, call.TakeDownScreen{Off: true})
}

func takeDown(a *action.Action, screen *store.Screen) error {
	if screen == nil {
		return check.Refusal("You have no screen here, or for this table.")
	}
	a.Table.TakeDown(screen.Channel)
	a.Traceless = true
	a.ToUser("The screen is down, and secrets come privately or by DM again. What was posted on it is still there to be read.")
	return nil
}

// inPlay reports whether a table is more than a few stray rolls.
func inPlay(d *store.Draft) bool {
	return d.Table.Running() != "" || d.Table.Open || d.Table.Vacant || len(d.Game.Creatures) > 0
}

// mustBeSpare refuses a channel where a table plays. Of the threads that share a table, only a private one that is all its
// referee's will do.
func mustBeSpare(a *action.Action) error {
	req := a.Request
	if req.Guild == "" {
		return nil
	}
	taken := inPlay(a.Draft.Beside(store.TableID(req.Channel)))
	if req.Parent != "" && !taken {
		parent := a.Draft.Beside(store.TableID(req.Parent))
		thread := parent.Table.Thread(string(req.Channel))
		taken = inPlay(parent) && (!req.PrivateThread || thread != nil && (thread.Shared || !parent.Table.Seated(a.User)))
	}
	if taken {
		refusal := action.Question{Text: "A table plays here, so this can’t be a screen: its players would see every secret. " +
			"Use `/table screen` in a DM with me, or in a channel or a private thread that only you can read."}
		if a.Table.ScreenOf(a.User) != nil {
			refusal.Buttons = []chat.Button{takeDownButton()}
		}
		return refusal
	}
	if !req.CanPost() {
		return action.Question{Text: chat.Lines("I have to be able to post here for it to be a screen.", view.Barriers(req.Barriers))}
	}
	return nil
}

func confirmScreen(a *action.Action, table *store.Draft) error {
	link := chat.Link(chat.ChannelID(table.ID))
	if a.Request.Guild != "" {
		return a.Confirm("Use this channel", chat.Textf("**Whoever can read this channel will see everything:** the secrets of %s, "+
			"its hidden foes, the places ahead and all that you type here. The server’s administrators can read any channel.", link))
	}
	if inPlay(a.Draft.Beside(store.TableID(a.Request.Channel))) {
		return a.Confirm("Use this DM", chat.Textf("You have a solo game here. It is kept, but your commands go to %s until you take the screen down.", link))
	}
	return nil
}

// partyOf names a table by its characters.
func partyOf(d *store.Draft) string {
	party := d.Game.View().Party
	return words.Clip(cmp.Or(words.List(party.Names(), "and"), "A table with no characters"), check.MaxName)
}

// lastPlayed tells a table from its imported copy, which has the same name and party.
func lastPlayed(d *store.Draft) string {
	for e := range d.Journal(store.PublicEntries) {
		return "played " + ago(d.Now.Sub(e.At)) + " · "
	}
	return ""
}
