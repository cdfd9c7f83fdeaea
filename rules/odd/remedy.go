package odd

import (
	"fmt"

	"oddbot/rules/check"
)

// Remedy is what would help, in the game's terms. Whoever shows it knows which command that is.
type Remedy uint8

// The remedies.
const (
	NoRemedy Remedy = iota
	StartFight
	CarryOnFight
	MakeCharacter
	AttackAlone
	DisbandCompany
	EditCompany
	RemoveFoes
	EraseCharacters
	EndCondition
	TendAndRest
	GetFree
	DealDamage
	HealFoe
	RetireCharacter
	CallBack
	IdentifyFirst
	TakeBack
	AddPack
	StartExpedition
	AddFoes
	StrikeLore
	TravelOn
	SetOut
	FindParty

	// Remedies is how many there are.
	Remedies
)

// Refuse formats a refusal that the remedy would get round.
func (r Remedy) Refuse(format string, args ...any) error {
	return Obstacle{Refusal: check.Refusal(fmt.Sprintf(format, args...)), Remedy: r}
}

// Advise makes a fact of a sentence that the remedy follows.
func (r Remedy) Advise(format string, args ...any) Told {
	return Told{Text: fmt.Sprintf(format, args...), Remedy: r}
}
