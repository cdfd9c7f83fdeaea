package view

import (
	"errors"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

var remedies = [odd.Remedies]chat.Text{
	odd.StartFight:      "`/fight start` begins one, and `/attack` needs none.",
	odd.CarryOnFight:    "`/fight next` moves it along, and `/fight end` stops it.",
	odd.MakeCharacter:   "Players join with `/newchar`.",
	odd.AttackAlone:     "Use `/attack`.",
	odd.DisbandCompany:  "Disband one with `/company edit`.",
	odd.EditCompany:     "The referee can change that with `/company edit`.",
	odd.RemoveFoes:      "Clear some with `/foe remove`.",
	odd.EraseCharacters: "Erase some with `/char retire`.",
	odd.EndCondition:    "End one with `/char condition`.",
	odd.TendAndRest:     "Use `/tend`, and then `/rest`.",
	odd.DealDamage:      "`/damage` deals harm to anyone.",
	odd.HealFoe:         "`/heal` mends a foe.",
	odd.RetireCharacter: "Use `/char retire`.",
	odd.GetFree:         "A hold ends when its maker falls, or with `/char condition`.",
	odd.CallBack:        "`/char away` brings them back.",
	odd.IdentifyFirst:   "Try `/arcana identify`.",
	odd.TakeBack:        "`/undo` takes it back.",
	odd.AddPack:         "The referee can upload it with `/pack add`.",
	odd.StartExpedition: "`/expedition start` begins one, if you are the referee.",
	odd.AddFoes:         "`/foe add` gives them numbers, if they need any.",
	odd.StrikeLore:      "The referee can strike some out with `/lore`.",
	odd.TravelOn:        "`/travel` shows what comes next.",
	odd.FindParty:       "`/expedition status` shows where everyone is.",
	odd.SetOut:          "Set out with `/travel by:overland to:Hopesend miles:90`.",
}

// Refusal is why something was refused, with the command that would help.
func Refusal(err error) chat.Text {
	obstacle, _ := errors.AsType[odd.Obstacle](err)
	return advised(err.Error(), obstacle.Remedy)
}

func advised(text string, way odd.Remedy) chat.Text {
	return chat.Join(" ", chat.Escape(text), remedies[way])
}
