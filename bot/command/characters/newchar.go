package characters

import (
	"cmp"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/career"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var (
	kindOption   = action.ChoiceOption("kind", "What kind of character; an explorer if left out", odd.Explorer, odd.Companion, odd.Apprentice).Public()
	newSTROption = action.NumberOption("str", "STR, in place of 3d6", 1, odd.MaxScore).Public()
	newDEXOption = action.NumberOption("dex", "DEX, in place of 3d6", 1, odd.MaxScore).Public()
	newWILOption = action.NumberOption("wil", "WIL, in place of 3d6", 1, odd.MaxScore).Public()
	newHPOption  = action.NumberOption("hp", "HP, in place of d6", 1, odd.MaxHP).Public()
	masterOption = action.LineOption("master", "An apprentice's master; your own character if left out").PublicFromPlayers().Suggesting(action.SuggestControlled)
)

func newcharCommands() []action.Command {
	return []action.Command{
		{Name: "newchar", For: action.Newcomers, Help: "Roll a character, with their starting gear", Run: newchar,
			Options: []action.AnyOption{action.NewNameOption.Public(), kindOption, newSTROption, newDEXOption, newWILOption, newHPOption, masterOption}},
		action.Control(action.Players, swap),
		action.Control(action.Players, askName),
		action.Control(action.Players, finishCharacter),
	}
}

func newchar(a *action.Action) (err error) {
	kind := cmp.Or(kindOption.Of(a), odd.Explorer)
	var master *odd.Creature
	if kind == odd.Apprentice {
		master, err = a.Controlled(masterOption)
		if err != nil {
			return err
		}
	}
	book := content.TheBook()
	name := action.NewNameOption.Of(a)
	if name == "" {
		name = a.Game.UnusedName(a.Scene, book.Names)
	}
	c, err := a.Game.Recruit(a.Scene, career.Recruit{
		Name: name, Kind: kind, Player: a.User,
		STR: newSTROption.Of(a), DEX: newDEXOption.Of(a), WIL: newWILOption.Of(a), HP: newHPOption.Of(a),
	}, master, &book.Starter)
	if err != nil {
		return err
	}
	a.ToTable("**%s** joins the party.%s", c.Name, givenByHand(a))
	a.Public.Card = view.Sheet(odd.Know(c), a.Game.View(), false)[0]
	a.Afterwards = finishingTouches(c)
	return nil
}

func swap(a *action.Action, pair call.Swap) error {
	c, err := a.ControlledID(pair.Who)
	if err != nil {
		return err
	}
	if err := career.Swap(a.Scene, c, pair.Ability, pair.With); err != nil {
		return err
	}
	a.ToTable("**%s** swaps %s and %s: %s", c.Name, pair.Ability, pair.With, view.Scores(odd.Know(c)))
	return nil
}

func askName(a *action.Action, rename call.Rename) error {
	c, err := a.ControlledID(rename.Who)
	if err == nil {
		openSheetForm(a, c, "Rename", false, sheetFields(c)[0])
	}
	return err
}

// givenByHand says which of a new character's numbers were not rolled.
func givenByHand(a *action.Action) chat.Text {
	var given []string
	for _, o := range []action.Option[int]{newSTROption, newDEXOption, newWILOption, newHPOption} {
		if o.Given(a) {
			given = append(given, strings.ToUpper(o.Name))
		}
	}
	if len(given) == 0 {
		return ""
	}
	return chat.Textf(" (%s given by hand)", words.List(given, "and"))
}
