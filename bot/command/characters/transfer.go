package characters

import (
	"slices"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/store"
)

var (
	bringOption = action.LineOption("who", "One of your characters at another table of this server").PublicFromPlayers().Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return abroad(a).Suggest(typed)
	})
	sheetFileOption = action.FileOption("file", "A file from /char export")
)

func transferCommands() []action.Command {
	return []action.Command{
		{Name: "char bring", For: action.Newcomers, Help: "Move your character here from another channel", Options: []action.AnyOption{bringOption}, Run: bring},
		{Name: "char export", For: action.EvenRemoved, Help: "Get a character as a file", Options: []action.AnyOption{anyWhoOption}, Run: exportChar},
		{Name: "char import", For: action.Newcomers, Help: "Play a character from a file", Options: []action.AnyOption{sheetFileOption.Required()}, Run: importChar},
		action.Control(action.TheBot, broughtAway),
	}
}

// traveller is a character at another table.
type traveller struct {
	*odd.Creature
	from *store.Draft
}

func abroad(a *action.Action) action.Picker[traveller] {
	p := action.Picker[traveller]{
		Name: func(t traveller) string { return t.Name }, ID: func(t traveller) odd.ID { return t.ID },
		Note:    func(t traveller) string { return view.Scores(t.Creature).Plain() },
		Unknown: "You have no character called “%s” at another table of this server.",
	}
	for _, other := range a.Draft.Neighbours(a.User, store.GuildID(a.Request.Guild)) {
		for _, c := range other.Game.Creatures {
			if c.Player == a.User && c.IsCharacter() && c.InPlay() {
				p.Things = append(p.Things, traveller{c, other})
			}
		}
	}
	return p
}

func bring(a *action.Action) error {
	t, err := abroad(a).OrOnly(a, bringOption, "You have no character at another table of this server.")
	if err != nil {
		return err
	}
	group := t.from.Game.Creatures.WithFollowers(t.Creature)
	a.Outcome.Errands = []action.Errand{{Table: t.from.ID, Call: call.Of(call.BroughtAway{Who: group.IDs()})}}
	// An Arcanum's truth goes only where nobody new would learn it.
	if a.IsOpen() || a.Table.Running() == "" || slices.ContainsFunc(a.Table.Referees, func(p odd.Player) bool { return !t.from.Table.Seated(p) }) {
		group = known(group)
	}
	return welcome(a, group)
}

func known(group odd.Creatures) (copies odd.Creatures) {
	for _, c := range group {
		copies = append(copies, c.Known())
	}
	return copies
}

// welcome adds a character, and then their followers, as the user's.
func welcome(a *action.Action, group odd.Creatures) error {
	for i, c := range group {
		c.Player, c.Away, c.Fled, c.Retired, c.Package, c.Career.Master = a.User, false, false, false, 0, ""
		if c.Critical != nil {
			c.Critical.Since = a.Game.Time
		}
		if err := a.Game.Join(c); err != nil {
			return err
		} else if i > 0 {
			c.Career.Master = group[0].ID
		}
	}
	a.Game.Activate(group[0])
	a.ToTable("**%s** joins the party.", view.Names(group.Names()))
	a.Public.Card = view.Sheet(group[0], a.Game.Creatures, false)[0]
	return nil
}

// broughtAway retires the originals, so that nothing is lost if the other table's referee should undo past their coming.
func broughtAway(a *action.Action, gone call.BroughtAway) error {
	group := action.Among(a.Game.Creatures, gone.Who)
	if len(group) == 0 || group[0].Retired {
		return action.ErrPassed
	}
	for _, c := range group {
		c.Retired = true
	}
	a.ToTable("Gone to another table: **%s**.", view.Names(group.Names()))
	return nil
}

func exportChar(a *action.Action) error {
	c, err := a.Member()
	if err != nil {
		return err
	}
	a.ToUser("Here is %s. `/char import` brings them to any table. An unidentified Arcanum goes as its looks alone.", c.Name)
	a.Private.Files = []chat.File{{Name: "character.json", Data: store.ExportCharacter(known(a.Game.Creatures.WithFollowers(c)))}}
	return nil
}

func importChar(a *action.Action) error {
	upload, err := a.Upload()
	if err != nil {
		return err
	}
	group, err := store.ReadCharacter(upload.Data)
	if err != nil {
		return err
	}
	return welcome(a, group)
}
