package sites

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/rules/site"
)

func newSite(a *action.Action) error {
	v, err := a.Game.BeginSite(*name(a, nameOption))
	if err != nil {
		return err
	}
	a.ToReferee("Began the site **%s**.", v.Site.Name)
	showSite(a, v)
	return nil
}

func describeSite(a *action.Action) error {
	v, err := chosen(a)
	if err != nil {
		return err
	}
	a.Call = a.Again(siteOption.Is(call.SiteRef(v)))
	fields := fitting(
		nameOption.Field("Name", v.Site.Name),
		introOption.Field("Introduction", v.Site.Intro).Long().OrEmpty(),
		refereeOption.Field("Referee’s notes", v.Site.Referee).Long().OrEmpty(),
		encountersOption.Field("Encounters, one to a line", v.Site.Lines()).Long().OrEmpty(),
	)
	if wantsForm(a, nameOption, introOption, refereeOption, encountersOption) {
		return openEditForm(a, v.Site.Name, fields...)
	}
	if err := a.MergeForm(fields); err != nil {
		return err
	}
	h := site.Heading{Name: name(a, nameOption), Intro: text(a, introOption), Referee: text(a, refereeOption)}
	if text(a, encountersOption) != nil {
		h.Encounters = new(readEncounters(a.Library(), encountersOption.Of(a)))
	}
	if h != (site.Heading{}) {
		if err := a.Game.DescribeSite(a.Scene, v, h); err != nil {
			return err
		}
		corrected(a, "Changed the site **%s**.", v.Site.Name)
	}
	showSite(a, v)
	return nil
}
