package sites

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func chooseLink(a *action.Action, c call.LinkPlace) error {
	v, from, err := chosenPlace(a, fromOption)
	if err != nil {
		return err
	}
	others := places(v).Where(func(p *site.Place) bool { return p != from })
	if len(others.Things) == 0 {
		return odd.Refuse("%s is the only place so far. Add another first.", from.RefereeTitle())
	}
	others.Note = func(p *site.Place) string {
		if l, linked := v.Between(from.Key, p.Key); linked {
			return "Change the exit: " + l.Label()
		}
		return ""
	}
	text := chat.Textf("Link **%s** to which place?", from.RefereeTitle())
	if len(others.Things) > chat.MaxChoices {
		text += " For one that isn’t listed, use `/site link`."
	}
	link := call.EditLink{Site: c.Site, From: c.From, Place: call.Picked, Form: true}
	return action.Question{Text: text, Menus: []chat.Menu{call.Menu("Link to…", chat.Lasting, link, others.Choices(v.Around(from.Key, chat.MaxChoices)))}}
}

func linkPlaces(a *action.Action) error {
	v, from, err := chosenPlace(a, fromOption)
	if err != nil {
		return err
	}
	to, err := place(a, v, toOption)
	if err != nil {
		return err
	}
	old, _ := v.Between(from.Key, to.Key)
	fields := []chat.Field{line(wayOption, "Way there from "+from.Title, old.Typed())}
	if formOption.Of(a) {
		return openEditForm(a, "Link to "+to.RefereeTitle(), fields...)
	}
	if err := a.MergeForm(fields); err != nil {
		return err
	}
	if err := a.Game.LinkPlaces(a.Scene, v, passage(a, from.Key, to.Key)); err != nil {
		return err
	}
	corrected(a, "Linked **%s** and **%s** in %s.", from.RefereeTitle(), to.RefereeTitle(), v.Site.Name)
	showPlace(a, v, from.Key)
	return nil
}

// passage takes a form's field for the whole of the exit. A typed option changes only what it mentions.
func passage(a *action.Action, from, to site.Key) site.Passage {
	p := site.Passage{From: from, To: to}
	e := site.ReadWay(wayOption.Of(a))
	whole := action.WasOption.Given(a) && text(a, wayOption) != nil
	if whole || e.Way != "" {
		p.Way = &e.Way
	}
	if whole || e.Via != "" {
		p.Via = &e.Via
	}
	if whole || e.Secret {
		p.Secret = &e.Secret
	}
	p.Secret = cmp.Or(secretOption.OrNil(a), p.Secret)
	return p
}
