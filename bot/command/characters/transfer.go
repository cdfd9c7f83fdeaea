package characters

import (
	"errors"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/store"
	"oddbot/store/export"
)

var (
	bringOption = action.LineOption("who", "One of your characters at another table of this server").PublicFromPlayers().Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return abroad(a).Suggest(typed)
	})
	sheetFileOption = action.FileOption("file", "A file from /char export")
	// sheetDataOption is the file, while it waits for Allow: the link to an upload does not last.
	sheetDataOption = action.CarriedOption[string]("data")
	// keptSheetOption stands for one with portraits, which is too large to wait in a button.
	keptSheetOption = action.CarriedOption[string]("kept")
)

func transferCommands() []action.Command {
	return []action.Command{
		{Name: "char bring", For: action.Newcomers, Help: "Move your character here from another channel", Options: []action.AnyOption{bringOption}, Run: bring},
		{Name: "char export", For: action.EvenRemoved, Help: "Get a character as a file", Options: []action.AnyOption{anyWhoOption}, Run: exportChar},
		{Name: "char import", For: action.Newcomers, Help: "Play a character from a file", Options: []action.AnyOption{sheetFileOption.Required(), sheetDataOption, keptSheetOption}, Run: importChar},
		action.Control(action.TheBot, broughtAway),
		action.Control(action.TheBot, broughtBack),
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
		Note:    func(t traveller) string { return view.Scores(odd.Know(t.Creature)).Plain() },
		Unknown: "You have no character called “%s” at another table of this server.",
	}
	for _, other := range a.Draft.Neighbours(a.Asker(), store.GuildID(a.Request.Guild)) {
		for _, c := range other.Game.Creatures {
			if c.Player == a.Asker() && c.IsCharacter() && c.InPlay() {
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
	if err := askToEnter(a, group, a.Again(bringOption.Is(call.Ref(t.ID)))); err != nil {
		return err
	}
	a.Outcome.Errands = []action.Errand{{Table: t.from.ID, Call: call.Of(call.BroughtAway{Who: group.IDs()})}}
	a.Undoing = []action.Errand{{Table: t.from.ID, Call: call.Of(call.BroughtBack{Who: group.IDs()})}}
	// An Arcanum's truth goes only where nobody new would learn it, and by the hand of one who knows it.
	if !a.Table.Seated(a.User) || slices.ContainsFunc(a.Table.Referees, func(p odd.Player) bool { return !t.from.Table.Seated(p) }) {
		group = group.Known()
	}
	return welcome(a, group, t.from.Portraits(group))
}

// askToEnter shows whoever decides all that a character would bring, since it may have been made up elsewhere.
func askToEnter(a *action.Action, group odd.Creatures, allow chat.Call) error {
	err := a.AskTable(chat.Textf("bring in %s from elsewhere", view.Names(group.Names())), allow)
	if request, ok := errors.AsType[action.Request](err); ok {
		request.Card = view.Newcomers(odd.Know(group))
		return request
	}
	return err
}

func welcome(a *action.Action, group odd.Creatures, portraits []export.Picture) error {
	for _, file := range portraits {
		p, err := a.Draft.AddPicture(file)
		if err == nil {
			err = a.Draft.MustHaveRoom(p)
		}
		if err != nil {
			return err
		}
	}
	if err := a.Game.Welcome(a.Scene, a.Asker(), group); err != nil {
		return err
	}
	a.Public.Card = view.Sheet(odd.Know(group[0]), a.Game.View(), false)[0]
	return nil
}

// broughtAway retires the originals, which keep whatever could not go with them.
func broughtAway(a *action.Action, gone call.BroughtAway) error {
	group := action.Among(a.Game.Creatures, gone.Who)
	if len(group) == 0 || group[0].Retired {
		return action.ErrPassed
	}
	a.Game.Retire(a.Scene, group, rules.Abroad)
	return nil
}

func broughtBack(a *action.Action, back call.BroughtBack) error {
	group := action.Among(a.Game.Creatures, back.Who)
	if len(group) == 0 || !group[0].Retired {
		return action.ErrPassed
	}
	a.Game.CallBack(a.Scene, group)
	return nil
}

func exportChar(a *action.Action) error {
	c, err := a.Member()
	if err != nil {
		return err
	}
	a.ToUser("Here is %s. `/char import` brings them to any table. An unidentified Arcanum keeps its looks, but its power is not in the file.", c.Name)
	group := a.Game.Creatures.WithFollowers(c).Known()
	file := export.WriteCharacter(group, a.Draft.Portraits(group)...)
	if len(file) > chat.MaxUpload {
		file = export.WriteCharacter(group)
		a.ToUser("The portraits are too large to go in the file. Save them from `/sheet`, and add them again with `/char edit picture`.")
	}
	a.Private.Files = []chat.File{{Name: "character.json", Data: file}}
	return nil
}

func importChar(a *action.Action) error {
	file := []byte(sheetDataOption.Of(a))
	if keptSheetOption.Given(a) {
		file = a.Draft.TakeFile(keptSheetOption.Of(a))
	}
	if len(file) == 0 {
		upload, err := a.Upload()
		if err != nil {
			return err
		}
		file = upload.Data
	}
	read, err := export.ReadCharacter(file)
	if err != nil {
		return err
	}
	group := read.Character.Known() // or a file could smuggle in a power behind its looks
	allow := a.Again(sheetDataOption.Is(string(export.WriteCharacter(group))))
	if len(read.Pictures) > 0 && !keptSheetOption.Given(a) {
		allow = a.Again(keptSheetOption.Is(a.Draft.KeepFile(file)))
	}
	if err := askToEnter(a, group, allow); err != nil {
		return err
	}
	return welcome(a, group, read.Pictures)
}
