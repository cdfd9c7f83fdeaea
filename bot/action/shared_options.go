package action

import (
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Options that many commands share.
var (
	ArmourOption     = NumberOption("armour", "Armour", 0, odd.MaxArmour).PublicFromPlayers()
	AttackOption     = DiceOption("damage", "The dice of its usual attack").PublicFromPlayers()
	SaversOption     = ListOption("who", "Who rolls; your character if left out. The referee can ask everyone").PublicInSight().Suggesting(SuggestList(SuggestControlled, Everyone))
	VictimsOption    = ListOption("who", "A name, several names with commas, or everyone").PublicInSight().Suggesting(SuggestList(SuggestControlled, Everyone, AllFoes))
	NewNameOption    = NameOption("name", "What they are called").PublicFromPlayers()
	WhoOption        = LineOption("who", "Which character; yours if left out").PublicInSight().Suggesting(SuggestControlled)
	RolledOption     = NumberOption("rolled", "If you rolled a real die, the number that it showed", 1, odd.MaxHP).Public()
	D20RolledOption  = NumberOption("rolled", "If you rolled a real d20, the number that it showed", 1, int(dice.D20)).Public()
	SaveRolledOption = NumberOption("save_rolled", "If you rolled a real d20 for the Save that may follow, the number that it showed", 1, int(dice.D20)).Public()
	ModeOption       = ChoiceOption("mode", "An Impaired attack rolls d4, and an Enhanced one rolls d12", odd.Impaired, odd.Enhanced).Public()
	HiddenOption     = FlagOption("hidden", "Hide it from the players")
	CountOption      = NumberOption("count", "How many", 1, odd.MaxCount).Public()
	PageOption       = NumberOption("page", "", 1, odd.MaxCount).Unlisted()
	IDOption         = CarriedOption[odd.ID]("id")
)

// Hand is the dice that the user threw themselves.
func (a *Action) Hand() odd.Hand {
	return odd.Hand{Roll: RolledOption.Of(a), Save: SaveRolledOption.Of(a)}
}
