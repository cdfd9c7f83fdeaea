package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/store"
)

var (
	bringOption = lineOption("who", "One of your characters at another table of this server").suggesting(func(a *Action, typed string) []chat.Choice {
		return a.abroad().suggest(typed)
	})
	sheetFileOption = fileOption("file", "A file from /char export")
)

func transferCommands() []Command {
	return []Command{
		{Name: "char bring", Help: "Move your character here from another channel", Options: []AnyOption{bringOption}, Run: bring},
		{Name: "char export", Help: "Get a character as a file", Options: []AnyOption{anyWhoOption}, Run: exportChar},
		{Name: "char import", Help: "Play a character from a file", Options: []AnyOption{sheetFileOption.required()}, Run: importChar},
		{Name: "brought away", Internal: true, Run: broughtAway},
	}
}

// traveller is a character at another table.
type traveller struct {
	*odd.Creature
	from *store.Draft
}

func (a *Action) abroad() picker[traveller] {
	p := picker[traveller]{
		name: func(t traveller) string { return t.Name }, id: func(t traveller) odd.ID { return t.ID },
		note:    func(t traveller) string { return view.Scores(t.Creature).Plain() },
		unknown: "You have no character called “%s” at another table of this server.",
	}
	for _, other := range a.Draft.Neighbours(a.user, store.GuildID(a.Request.Guild)) {
		for _, c := range other.Game.Creatures {
			if c.Player == a.user && c.IsCharacter() && c.InPlay() {
				p.things = append(p.things, traveller{c, other})
			}
		}
	}
	return p
}

func bring(a *Action) error {
	t, err := a.abroad().orOnly(a, bringOption, "You have no character at another table of this server.")
	if err != nil {
		return err
	}
	group := t.from.Game.Creatures.WithFollowers(t.Creature)
	a.outcome.Errands = []Errand{{t.from.ID, call("brought away", whoOption.is(refs(group)))}}
	// An Arcanum's truth goes only where nobody new would learn it.
	if a.open() || a.table.Running() == "" || slices.ContainsFunc(a.table.Referees, func(p odd.Player) bool { return !t.from.Table.Seated(p) }) {
		group = known(group)
	}
	return a.welcome(group)
}

func known(group odd.Creatures) (copies odd.Creatures) {
	for _, c := range group {
		copies = append(copies, c.Known())
	}
	return copies
}

// welcome adds a character, and then their followers, as the user's.
func (a *Action) welcome(group odd.Creatures) error {
	for i, c := range group {
		c.Player, c.Away, c.Fled, c.Retired, c.Package, c.Career.Master = a.user, false, false, false, 0, ""
		if c.Critical != nil {
			c.Critical.Since = a.game.Time
		}
		if err := a.game.Join(c); err != nil {
			return err
		} else if i > 0 {
			c.Career.Master = group[0].ID
		}
	}
	a.game.Activate(group[0])
	a.say("**%s** joins the party.", view.Names(group.Names()))
	a.public.Card = view.Sheet(group[0], a.game.Creatures, false)[0]
	return nil
}

// broughtAway retires the originals, so that nothing is lost if the other table's referee should undo past their coming.
func broughtAway(a *Action) error {
	group, err := a.severalControlled(whoOption)
	if err != nil || group[0].Retired {
		return ErrPassed
	}
	for _, c := range group {
		c.Retired = true
	}
	a.say("Gone to another table: **%s**.", view.Names(group.Names()))
	return nil
}

func exportChar(a *Action) error {
	c, err := a.member()
	if err != nil {
		return err
	}
	a.tell("Here is %s. `/char import` brings them to any table. An unidentified Arcanum goes as its looks alone.", c.Name)
	a.private.Files = []chat.File{{Name: "character.json", Data: store.ExportCharacter(known(a.game.Creatures.WithFollowers(c)))}}
	return nil
}

func importChar(a *Action) error {
	upload, err := a.upload()
	if err != nil {
		return err
	}
	group, err := store.ReadCharacter(upload.Data)
	if err != nil {
		return err
	}
	return a.welcome(group)
}

func (a *Action) upload() (*chat.Upload, error) {
	if a.Request.Upload == nil {
		return nil, odd.Refusal("The file did not come through. Send the command again, with the file.")
	}
	return a.Request.Upload, a.Request.Upload.Err
}
