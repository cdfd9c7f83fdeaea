package tables

import (
	"cmp"
	"slices"
	"time"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/bot/view/desk"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/rules/words"
	"oddbot/store"
)

var (
	forGoodOption = action.FlagOption("for_good", "Erase it now, so that it can't be restored")
	deletedOption = action.LineOption("table", "A table that you refereed, listed by its characters").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return restorable(a).Suggest(typed)
	})
)

func deleteCommands() []action.Command {
	return []action.Command{
		{Name: "table delete", Help: "Delete this channel's game", For: action.Referees, Options: []action.AnyOption{forGoodOption}, Run: deleteTable},
		// The right that matters is at the deleted table, and the handler checks it.
		{Name: "table restore", Help: "Bring back a deleted table, or a deleted channel's (referee)", For: action.Newcomers, Options: []action.AnyOption{deletedOption}, Run: restoreTable},
	}
}

func days(span time.Duration) string { return words.Count(int(span.Hours()/24), "day") }

func ago(span time.Duration) string {
	switch {
	case span < time.Minute:
		return "just now"
	case span < time.Hour:
		return words.Count(int(span.Minutes()), "minute") + " ago"
	case span < 48*time.Hour:
		return words.Count(int(span.Hours()), "hour") + " ago"
	}
	return days(span) + " ago"
}

// announceInChannel has the news go to the table's own channel, since not all of its players are in this thread.
func announceInChannel(a *action.Action) { a.Venue = prompt.Venue{Channel: string(a.Draft.ID)} }

func contents(d *store.Draft) chat.Text { return desk.Contents(&d.Game, d.Library().Packs) }

// thisTable names the table that is at stake, which from a thread is its parent's.
func thisTable(a *action.Action) chat.Text {
	channel := chat.ChannelID(a.Draft.ID)
	switch {
	case a.IsSolo():
		return chat.Textf("your solo table, with %s", contents(a.Draft))
	case channel == a.Request.Parent:
		return chat.Textf("the table of **%s**, which this thread plays at, with %s", chat.Link(channel), contents(a.Draft))
	}
	return chat.Textf("the table of %s, with %s", chat.Link(channel), contents(a.Draft))
}

func deleteTable(a *action.Action) error {
	if !a.Draft.Exists() {
		return check.Refusal("Nothing has been played here, so there is no table to delete.")
	}
	after := chat.Textf("For %s, `/table restore` can bring it back. Then it is erased.", days(a.Grace))
	if forGoodOption.Of(a) {
		if sharedOpenly(a.Draft) && !a.Request.Manager {
			return check.Refusal("This table is its other players’ too, so only a member with Manage Channels can erase it for good.")
		}
		after = "It is erased for good. " + whatRemains
	}
	if len(a.Table.Screens) > 0 {
		after = chat.Lines(after, "Its screen is taken down, and has to be put up again after a restore.")
	}
	if err := a.Confirm("Delete", chat.Textf("This deletes %s. Its journal and sites go with it.\n%s", thisTable(a), after)); err != nil {
		return err
	}
	if forGoodOption.Of(a) {
		a.Draft.Erase()
	} else {
		a.Draft.Delete()
	}
	a.Traceless = true
	announceInChannel(a)
	a.ShowTable(chat.Message{Text: chat.Textf("%s has deleted this table. %s", a.Request.User.Name, after)})
	return nil
}

// sharedOpenly reports whether a table is several players', so that none of them may put it out of the others' reach.
func sharedOpenly(d *store.Draft) bool { return len(d.Table.Referees) == 0 && len(d.Keepers()) > 1 }

// ChannelDeletedNotice tells a referee what has become of the table in a channel that is gone.
func ChannelDeletedNotice(d *store.Draft, grace time.Duration) chat.Message {
	return chat.Message{Text: chat.Textf("A channel with one of your tables was deleted. That table has %s.\n"+
		"I’ll keep it for %s: `/table restore`, in any channel, brings it back.", contents(d), days(grace))}
}

// restorable is the deleted tables that the user may bring back.
func restorable(a *action.Action) action.Picker[*store.Draft] {
	all := action.Picker[*store.Draft]{
		Things:  a.Draft.DeletedTables(a.User),
		ID:      func(d *store.Draft) odd.ID { return odd.ID(d.ID) },
		Name:    partyOf,
		Note:    func(d *store.Draft) string { return "deleted " + ago(a.Draft.Now.Sub(d.Table.Deleted.At)) },
		Unknown: "None of your deleted tables has a character called “%s”. Leave the option out to choose from them.",
	}
	return all.Where(func(d *store.Draft) bool {
		elsewhere := d.Table.Guild != store.GuildID(a.Request.Guild)
		return slices.Contains(d.Keepers(), a.User) && (!elsewhere || !sharedOpenly(d))
	})
}

func restoreTable(a *action.Action) error {
	none := check.Refusal(chat.Textf("You have no deleted table. One is kept for %s, and only its referee can restore it.", days(a.Grace)).Plain())
	deleted, err := restorable(a).OrOnly(a, deletedOption, none)
	if err != nil {
		return err
	}
	if err := mayReplace(a, deleted); err != nil {
		return err
	}
	guild := cmp.Or(a.Table.Guild, store.GuildID(a.Request.Guild))
	a.Draft.Restore(deleted, guild)
	a.Table.Owner = ""
	switch {
	case guild == "":
		a.Table.Owner = a.User
		a.Table.Referees = nil
	case deleted.Table.Guild == "":
		a.Table.Open = true
		a.Table.Opener = a.User
	}
	a.Game.Postpone(a.Draft.Now, a.Terms().Deadline)
	a.NoStep = true
	announceInChannel(a)
	a.ToTable("%s has restored a table here, with %s. `/table status` shows the party.",
		a.Request.User.Name, cmp.Or(view.Names(a.Game.View().Party.Names()), "no characters"))
	return nil
}

// mayReplace passes if nothing is played here, or if its referee has agreed to give it up.
func mayReplace(a *action.Action, deleted *store.Draft) error {
	if !a.Draft.Exists() {
		return nil
	}
	if err := a.Must(action.Referees); err != nil || a.Draft.Bare() {
		return err
	}
	a.Call = a.Again(deletedOption.Is(call.Ref(odd.ID(deleted.ID))))
	text := chat.Textf("**The deleted table has** %s.\n**It replaces** %s. That one is kept for %s, for `/table restore`.",
		contents(deleted), thisTable(a), days(a.Grace))
	if chat.ChannelID(a.Draft.ID) == a.Request.Parent {
		text += "\nTo restore it in this thread instead, use `/table start` here first."
	}
	return a.Confirm("Restore", text)
}
