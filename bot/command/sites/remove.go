package sites

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view/desk"
	"oddbot/rules/site"
)

func remove(a *action.Action) error {
	if !placeOption.Given(a) {
		return removeSite(a)
	}
	v, p, err := chosenPlace(a, placeOption)
	if err != nil {
		return err
	}
	return strike(a, v, p.Key, site.WholePlace)
}

func removeFromPlace(a *action.Action, c call.RemoveFromPlace) error {
	v, p, err := chosenPlace(a, placeOption)
	if err != nil {
		return err
	}
	things := v.Removables(p.Key)
	if i := slices.IndexFunc(things, func(thing site.Removable) bool { return thing.ID == c.Thing }); i >= 0 {
		return strike(a, v, p.Key, things[i])
	}
	c.Thing = call.Picked
	question := action.Question{Text: chat.Textf("Remove what, from **%s**?", p.RefereeTitle())}
	for some := range slices.Chunk(things, chat.MaxChoices) {
		var choices []chat.Choice
		for _, thing := range some {
			choices = append(choices, chat.Choice{Label: desk.Removable(v, thing).Plain(), Value: thing.ID})
		}
		question.Menus = append(question.Menus, call.Menu("Remove…", chat.Lasting, c, choices))
	}
	return question
}

func strike(a *action.Action, v *site.Visit, key site.Key, thing site.Removable) error {
	what := chat.Textf("**%s** from %s", desk.Removable(v, thing), v.Place(key).RefereeTitle())
	stake := what
	if thing == site.WholePlace {
		what = chat.Textf("**%s** from %s", v.Place(key).RefereeTitle(), v.Site.Name)
		stake = what + ", with its exits and all that is written or left there"
	}
	if err := a.Game.RemoveFromPlace(a.Scene, v, key, thing); err != nil {
		return err
	}
	a.ToReferee("Removed %s.", what)
	if thing == site.WholePlace {
		showSite(a, v)
	} else {
		showPlace(a, v, key)
	}
	return a.Confirm("Remove", chat.Textf("This removes %s.", stake))
}
