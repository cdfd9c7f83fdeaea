package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

var featureOption = carried[site.Feature]("feature")

func placeCommands() []Command {
	return []Command{
		{Name: "peek", Internal: true, Referee: true, Run: func(a *Action) error {
			spot, err := a.spot()
			if err == nil {
				a.brief(a.placeCard(spot))
			}
			return err
		}},
		{Name: "hazard round", Internal: true, Referee: true, Run: hazardRound},
		{Name: "bring out", Internal: true, Referee: true, Run: bringOut},
	}
}

func peekButton(spot site.Spot) chat.Button {
	return button("Peek", chat.Again, call("peek", at(spot)))
}

// briefOnPlace sends the referee a place's card, unless that would say only what the table knows.
func (a *Action) briefOnPlace(spot site.Spot, why chat.Text) {
	if a.game.Explored.Visit(spot.Visit).HoldsSecrets(spot.Key) {
		m := a.placeCard(spot)
		m.Text = why
		a.brief(m)
	}
}

// placeCard is the referee's notes on a place, with a menu of all that can be brought out of it.
func (a *Action) placeCard(spot site.Spot) chat.Message {
	v := a.game.Explored.Visit(spot.Visit)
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
		m.Menus = append(m.Menus, menu("Tell, spring, bring on, hand over…", chat.Again, call("bring out", at(spot)), featureOption, some))
	}
	return m
}

const allTreasure site.Feature = "all treasure"

func treasure(secrets []site.Secret) []site.Secret {
	return slices.DeleteFunc(secrets, func(s site.Secret) bool { return s.Spent || s.Loot == nil && s.Coin == 0 })
}

func bringOut(a *Action) error {
	spot, err := a.spot()
	if err != nil {
		return err
	}
	v := a.game.Explored.Visit(spot.Visit)
	secrets := v.Secrets(spot.Key)
	defer a.offerFinds(slices.Clone(a.game.Stash.Items))
	if featureOption.of(a) == allTreasure {
		if secrets = treasure(secrets); len(secrets) == 0 {
			return odd.Refusal("It has all been handed over.")
		}
		return v.HandOver(a.scene, spot.Key, secrets...)
	}
	i := slices.IndexFunc(secrets, func(s site.Secret) bool { return s.Feature == featureOption.of(a) })
	if i < 0 {
		return ErrPassed
	} else if secrets[i].Hazard != nil {
		return a.springAt(spot, *secrets[i].Hazard)
	}
	before := len(a.game.Creatures)
	if err := v.BringOut(a.scene, spot.Key, secrets[i]); err != nil {
		return err
	}
	switch {
	case secrets[i].Foes != nil:
		a.game.Explored.Expedition.Station(&a.game.World, a.game.Creatures[before:], spot)
		a.offerMeetingSteps()
		a.scene.Whisper(odd.Numbers{Fact: view.Line{Text: view.Crowd(a.game.Creatures[before:])}})
	case secrets[i].Exit != nil:
		a.offerWays(&a.public, spot)
	}
	return nil
}

// springAt asks whom a hazard catches, unless only one is there.
func (a *Action) springAt(spot site.Spot, h odd.Hazard) (err error) {
	victims := a.game.Explored.Expedition.Standing(&a.game.World, spot)
	switch {
	case victimsOption.given(a):
		if victims, err = a.severalOrOwn(victimsOption); err != nil {
			return err
		}
	case len(victims) == 0:
		return odd.Refusal("Nobody is there for it to catch.")
	case len(victims) > 1:
		some := menu("Who?", chat.Either, a.Call, victimsOption, a.creatures().choices(victims))
		some.Several = true
		return question{chat.Message{Text: chat.Textf("%s\nWhom does it catch?", view.Hazard(h)), Menus: []chat.Menu{some},
			Buttons: []chat.Button{button("Everyone there", chat.Either, with(a.Call, victimsOption.is(refs(victims))))}}}
	}
	return a.spring(h, victims)
}
