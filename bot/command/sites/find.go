package sites

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Kept is the sites that the table has written or been to.
func Kept(a *action.Action) action.Picker[site.Summary] {
	p := action.Picker[site.Summary]{
		Name:    func(s site.Summary) string { return s.Name },
		ID:      func(s site.Summary) odd.ID { return s.ID },
		Unknown: "This table has no site called “%s”. /site list shows those that it has.",
	}
	if a.IsReferee() { // a site's name can be the name of a secret pack
		p.Things = a.Game.Explored.Sites()
	}
	return p
}

// Names lists some kept sites, and then the library's others.
func Names(kept []site.Summary, library *content.Library) (names []string) {
	listed := map[string]bool{}
	for _, s := range kept {
		names = append(names, s.Name)
		listed[words.Fold(s.Name)] = true
	}
	for _, entry := range library.Sites.Entries {
		if !listed[entry.Key] {
			names = append(names, entry.Name)
		}
	}
	return names
}

func known(a *action.Action) action.Picker[string] {
	return action.FromNames(Names(Kept(a).Things, a.KnownLibrary())...).OrElse("There is no site called “%s”. /site new begins one.")
}

// chosen is the site that a call is about. One that is only in the library comes as a Visit with no ID.
func chosen(a *action.Action) (*site.Visit, error) {
	id, isRef := strings.CutPrefix(siteOption.Of(a), call.IDMark)
	if v := a.Game.Explored.Recall(odd.ID(id)); isRef && v != nil {
		return v, nil
	}
	if !siteOption.Given(a) {
		v := a.Game.Explored.AtHand()
		if v == nil {
			return nil, check.Refusal("Which site? Name one with the option site, or begin one with /site new.")
		}
		return v, nil
	}
	name, err := known(a).One(a, siteOption)
	if err != nil {
		return nil, err
	}
	if v := a.Game.Explored.Remembered(name); v != nil {
		return v, nil
	}
	written, _ := a.Library().Site(name)
	return &site.Visit{Site: written}, nil
}

func places(v *site.Visit) action.Picker[*site.Place] {
	return action.Picker[*site.Place]{
		Things:  slices.Collect(v.Places()),
		Name:    func(p *site.Place) string { return words.Clip(p.RefereeTitle(), check.MaxName) },
		ID:      func(p *site.Place) odd.ID { return call.PlaceID(p.Key) },
		Unknown: strings.ReplaceAll(v.Site.Name, "%", "%%") + " has no place called “%s”. /site show lists its places, and /site add makes one.",
	}
}

func suggestPlaces(a *action.Action, typed string) []chat.Choice {
	if !a.IsReferee() {
		return nil
	}
	v, err := chosen(a)
	if err != nil {
		return nil
	}
	spoils := func(p *site.Place) bool {
		return a.IsOpen() && !v.HasSeen(p.Key) && !slices.Contains(v.ByHand.Own, p.Key)
	}
	return places(v).Where(func(p *site.Place) bool { return !spoils(p) }).Suggest(typed)
}

// place resolves an option, by a whole key or title before any name that merely begins so.
func place(a *action.Action, v *site.Visit, o action.Option[string]) (*site.Place, error) {
	all := places(v)
	typed := words.Fold(o.Of(a))
	for _, fits := range []func(*site.Place) bool{
		func(p *site.Place) bool { return call.Ref(all.ID(p)) == o.Of(a) },
		func(p *site.Place) bool { return p.Key.Is(typed) },
		func(p *site.Place) bool {
			return words.Fold(p.Title) == typed || words.Fold(p.SecretTitle) == typed && typed != ""
		},
	} {
		if found := all.Where(fits); len(found.Things) > 0 {
			return found.Ask(a, o)
		}
	}
	if call.IsPlaceRef(o.Of(a)) {
		return nil, check.Refusal("That place has been removed.")
	}
	return all.One(a, o)
}

// placeOrHere is place, for an option that can be left out where the party is in the site.
func placeOrHere(a *action.Action, v *site.Visit, o action.Option[string]) (*site.Place, error) {
	e := a.Game.Explored.Expedition
	switch {
	case o.Given(a):
		return place(a, v, o)
	case e != nil && e.At.Visit == v.ID:
		return v.Place(e.At.Key), nil
	}
	return places(v).Ask(a, o)
}

// chosenPlace resolves the site and a place, and writes both into the call, so that a form or a question keeps to them.
func chosenPlace(a *action.Action, o action.Option[string]) (*site.Visit, *site.Place, error) {
	v, err := chosen(a)
	if err != nil {
		return nil, nil, err
	}
	a.Call = a.Again(siteOption.Is(call.SiteRef(v)))
	p, err := placeOrHere(a, v, o)
	if err != nil {
		return nil, nil, err
	}
	a.Call = a.Again(o.Is(call.PlaceRef(p.Key)))
	return v, p, nil
}

func suggestHidden(a *action.Action, typed string) []chat.Choice {
	return a.Creatures().Where(func(c *odd.Creature) bool { return c.Hidden }).Suggest(typed)
}
