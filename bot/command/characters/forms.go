package characters

import (
	"strconv"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/sheet"
)

var numbersOption = action.FlagOption("numbers", "").Unlisted()

// sheetFields is the parts of a sheet that are words, with the name first.
func sheetFields(c *odd.Creature) []chat.Field {
	return []chat.Field{
		action.NewNameOption.Field("Name", c.Name),
		notesOption.Field("Notes", c.Notes).About("Seen by their player and the referee").Long().OrEmpty(),
		traitsOption.Field("Traits", strings.Join(c.Traits, "; ")).About("Gifts and oddities, with semicolons between them").OrEmpty(),
		portraitOption.Field("Portrait", c.Portrait).About("A link to a picture").OrEmpty(),
	}
}

// numberFields is the numbers that change most in play. Of a foe, those are fewer, which leaves room for its name.
func numberFields(c *odd.Creature) []chat.Field {
	score := func(o action.Option[sheet.ScoreEdit], s odd.Score) chat.Field {
		return o.Field(strings.ToUpper(o.Name), s.String()).About("What it is now, and its maximum")
	}
	state := stateOption.Field("State", string(sheet.FootingOf(c))).About("")
	if c.IsFoe() {
		armour := action.ArmourOption.Field("Armour", strconv.Itoa(c.Armour)).About("")
		return []chat.Field{action.NewNameOption.Field("Name", c.Name), score(HPOption, c.HP), score(strOption, c.STR), armour, state}
	}
	return []chat.Field{score(HPOption, c.HP), score(strOption, c.STR), score(dexOption, c.DEX), score(wilOption, c.WIL), state}
}

// OpenNumbers answers with the form for a creature's numbers.
func OpenNumbers(a *action.Action, c *odd.Creature) {
	openSheetForm(a, c, c.Name, true, numberFields(c)...)
}

func openSheetForm(a *action.Action, c *odd.Creature, title string, numbers bool, fields ...chat.Field) {
	a.OpenForm(title, chat.Lasting, call.EditCharacter{Who: c.ID, Was: action.Checksums(fields), Numbers: numbers}, fields...)
}
