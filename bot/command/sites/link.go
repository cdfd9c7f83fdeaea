package sites

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/site"
)

func chooseLink(a *action.Action, c call.LinkPlace) error {
	v, from, err := chosenPlace(a, fromOption)
	if err != nil {
		return err
	}
	if v.Summary().Places == 1 {
		return check.Refuse("%s is the only place so far. Add another first.", from.RefereeTitle())
	}
	to := toOption.Field("To which place?", "").About("Its title or number")
	if v.Summary().Places-1 <= chat.MaxChoices {
		others := places(v)
		others.Note = func(p *site.Place) string {
			if l, linked := v.Between(from.Key, p.Key); linked {
				return "Change the exit: " + l.Label()
			}
			return ""
		}
		to = to.About("").OneOf(others.Choices(v.Around(from.Key, chat.MaxChoices)))
	}
	// A tick box that was overlooked would give away an exit that is secret already.
	secret := secretOption.Field("Is it secret?", "").OrEmpty().OneOf([]chat.Choice{{Label: "Secret", Value: "true"}, {Label: "In plain sight", Value: "false"}})
	a.OpenForm("Link "+from.RefereeTitle(), chat.Lasting, call.Link{Site: c.Site, From: c.From}, to, wayField(from), secret)
	return nil
}

func wayField(from *site.Place) chat.Field {
	return wayOption.Field("Way there from "+from.Title, "").OrEmpty()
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
	if err := a.Game.LinkPlaces(a.Scene, v, passage(a, from.Key, to.Key)); err != nil {
		return err
	}
	corrected(a, "Linked **%s** and **%s** in %s.", from.RefereeTitle(), to.RefereeTitle(), v.Site.Name)
	showPlace(a, v, from.Key)
	return nil
}

// passage changes only what the call mentions.
func passage(a *action.Action, from, to site.Key) site.Passage {
	p := site.Passage{From: from, To: to}
	e := site.ReadWay(wayOption.Of(a))
	if e.Way != "" {
		p.Way = &e.Way
	}
	if e.Via != "" {
		p.Via = &e.Via
	}
	if e.Secret {
		p.Secret = &e.Secret
	}
	p.Secret = cmp.Or(secretOption.OrNil(a), p.Secret)
	return p
}
