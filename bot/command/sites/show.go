package sites

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/view/desk"
	"oddbot/rules/site"
)

func show(a *action.Action) error {
	v, err := chosen(a)
	if err != nil {
		return err
	}
	if !placeOption.Given(a) {
		showSite(a, v)
		return nil
	}
	p, err := place(a, v, placeOption)
	if err != nil {
		return err
	}
	showPlace(a, v, p.Key)
	return nil
}

func showPlace(a *action.Action, v *site.Visit, key site.Key) {
	occupied := a.Game.Explored.Occupied(site.Spot{Visit: v.ID, Key: key})
	a.ShowReferee(desk.Place(v, key, action.PageOption.Of(a), occupied))
}

func showSite(a *action.Action, v *site.Visit) {
	e := a.Game.Explored.Expedition
	a.ShowReferee(desk.Site(v, action.PageOption.Of(a), e != nil && e.At.Visit == v.ID))
}

func showPicture(a *action.Action, _ call.ShowPicture) error {
	_, p, err := chosenPlace(a, placeOption)
	if err != nil {
		return err
	}
	return a.Game.ShowPicture(a.Scene, p)
}
