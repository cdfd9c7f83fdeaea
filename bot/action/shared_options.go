package action

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Options that many commands share.
var (
	ArmourOption     = NumberOption("armour", "Armour", 0, odd.MaxArmour).PublicFromPlayers()
	AttackOption     = DiceOption("damage", "The dice of its usual attack").PublicFromPlayers()
	SaversOption     = ListOption("who", "Your own character if left out; the referee can ask everyone").PublicInSight().Suggesting(SuggestList(SuggestControlled, Everyone))
	VictimsOption    = ListOption("who", "One or several, with commas, or everyone").PublicInSight().Suggesting(SuggestList(SuggestControlled, Everyone, AllFoes))
	NewNameOption    = NameOption("name", "What they are called").PublicFromPlayers()
	WhoOption        = LineOption("who", "Whose; your own character if left out").PublicInSight().Suggesting(SuggestControlled)
	RolledOption     = NumberOption("rolled", "What your own die showed, in place of the bot's roll", 1, odd.MaxHP).Public()
	D20RolledOption  = NumberOption("rolled", "What your own d20 showed, in place of the bot's roll", 1, int(dice.D20)).Public()
	SaveRolledOption = NumberOption("save_rolled", "What your own d20 showed for the Save that may follow", 1, int(dice.D20)).Public()
	ModeOption       = ChoiceOption("mode", "Impaired rolls d4, Enhanced d12", odd.Impaired, odd.Enhanced).Public()
	HiddenOption     = FlagOption("hidden", "Keep it from the table")
	CountOption      = NumberOption("count", "How many", 1, odd.MaxCount).Public()
	PageOption       = NumberOption("page", "", 1, odd.MaxCount).Unlisted()
	IDOption         = CarriedOption[odd.ID]("id")
)

// Hand is the dice that the user threw themselves.
func (a *Action) Hand() odd.Hand {
	return odd.Hand{Roll: RolledOption.Of(a), Save: SaveRolledOption.Of(a)}
}
