package expeditions

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/command/fights"
	"oddbot/bot/command/gear"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func placeCommands() []action.Command {
	return []action.Command{
		action.Control(action.Referees, peek),
		action.Control(action.Referees, bringOut),
	}
}

// briefOnPlace sends the referee a place's card, unless that would say only what the table knows.
func briefOnPlace(a *action.Action, spot site.Spot, why chat.Text) {
	if a.Game.Explored.Visit(spot.Visit).HoldsSecrets(spot.Key) {
		m := placeCard(a, spot)
		m.Text = why
		a.ShowReferee(m)
	}
}

// placeCard is the referee's notes on a place, with a menu of all that can be brought out of it.
func placeCard(a *action.Action, spot site.Spot) chat.Message {
	v := a.Game.Explored.Visit(spot.Visit)
	var choices []chat.Choice
	for _, secret := range v.Secrets(spot.Key) {
		if !secret.Spent {
			choices = append(choices, view.SecretChoice(secret))
		}
	}
	if len(treasure(v.Secrets(spot.Key))) > 1 {
		choices = append(choices, chat.Choice{Label: "Hand over all the treasure", Value: string(allTreasure)})
	}
	m := chat.Message{Card: view.PlaceCard(v, spot.Key)}
	for some := range slices.Chunk(choices, chat.MaxChoices) {
		m.Menus = append(m.Menus, call.Menu("Tell, spring, bring on, hand over…", chat.Again, call.BringOut{At: spot, Feature: call.Picked}, some))
	}
	return m
}

const allTreasure site.Feature = "all treasure"

func treasure(secrets []site.Secret) []site.Secret {
	return slices.DeleteFunc(secrets, func(s site.Secret) bool { return s.Spent || s.Loot == nil && s.Coin == 0 })
}

func bringOut(a *action.Action, c call.BringOut) error {
	spot, err := spot(a)
	if err != nil {
		return err
	}
	v := a.Game.Explored.Visit(spot.Visit)
	secrets := v.Secrets(spot.Key)
	defer gear.OfferFinds(a, slices.Clone(a.Game.Stash.Items))
	if c.Feature == allTreasure {
		if secrets = treasure(secrets); len(secrets) == 0 {
			return odd.Refusal("It has all been handed over.")
		}
		return v.HandOver(a.Scene, spot.Key, secrets...)
	}
	i := slices.IndexFunc(secrets, func(s site.Secret) bool { return s.Feature == c.Feature })
	if i < 0 {
		return action.ErrPassed
	} else if secrets[i].Hazard != nil {
		return springAt(a, spot, *secrets[i].Hazard)
	}
	before := len(a.Game.Creatures)
	if err := v.BringOut(a.Scene, spot.Key, secrets[i]); err != nil {
		return err
	}
	a.InScene = secrets[i].Foes != nil || secrets[i].Exit != nil
	if secrets[i].Foes != nil {
		a.Game.Explored.Expedition.Station(&a.Game.World, a.Game.Creatures[before:], spot)
		a.Scene.Whisper(odd.Numbers{Fact: chat.Line{Text: view.Crowd(a.Game.Creatures[before:])}})
	}
	return nil
}

// springAt asks whom a hazard catches, unless only one is there.
func springAt(a *action.Action, spot site.Spot, h odd.Hazard) (err error) {
	victims := a.Game.Explored.Expedition.Standing(&a.Game.World, spot)
	switch {
	case action.VictimsOption.Given(a):
		if victims, err = a.SeveralOrOwn(action.VictimsOption); err != nil {
			return err
		}
	case len(victims) == 0:
		return odd.Refusal("Nobody is there for it to catch.")
	case len(victims) > 1:
		some := a.AgainMenu("Who?", chat.Either, action.VictimsOption, a.Creatures().Choices(victims))
		some.Several = true
		return action.Question{Text: chat.Textf("%s\nWhom does it catch?", view.Hazard(h)), Menus: []chat.Menu{some},
			Buttons: []chat.Button{a.AgainButton("Everyone there", chat.Either, action.VictimsOption.Is(call.Refs(victims.IDs())))}}
	}
	return fights.Spring(a, h, victims)
}

func peek(a *action.Action, _ call.Peek) error {
	spot, err := spot(a)
	if err == nil {
		a.ShowReferee(placeCard(a, spot))
	}
	return err
}
