// Package desk shows a referee their own material: sites, places and packs. All of it is secret.
package desk

import (
	"cmp"
	"fmt"
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/site"
	"oddbot/rules/site/update"
	"oddbot/rules/words"
)

// Place is a page of all that is written of a place, with the controls to go on writing.
// Where some of the party are there, it has the menus for play too.
func Place(v *site.Visit, key site.Key, page int, occupied bool) chat.Message {
	ref, place := call.SiteRef(v), call.PlaceRef(key)
	p := v.Place(key)
	seen := []briefLine{
		{text: view.Small(chat.Whenf(p.SecretTitle != "", "Players know it as %s.", p.Title))},
		{text: view.Labelled("The party sees:", chat.Prose(v.Look(key))) + chat.When(v.Look(key) != "" && p.Referee != "", "\n")},
	}
	pages := briefPages(append(seen, briefLines(v, key)...))
	page = min(max(page, 1), len(pages))
	m := briefPage(v, key, pages[page-1])
	m.Card.Text = cmp.Or(m.Card.Text, "Nothing is written here yet.")
	m.Card.Footer = footer(v.Site.Name, page, len(pages))
	if !occupied {
		m.Menus = nil
	}
	m.Menus = append(m.Menus, placeMenu(v, v.Around(key, chat.MaxChoices)))
	add := func(label string, part call.PlacePart) chat.Button {
		return call.Button(label, chat.Lasting, call.EditPlace{Site: ref, Place: place, Part: part})
	}
	m.Buttons = []chat.Button{
		call.Button("Add a place from here", chat.Lasting, call.AddPlace{Site: ref, From: place}).Styled(chat.Primary),
		call.Button("Edit", chat.Lasting, call.EditPlace{Site: ref, Place: place}),
		call.Button("Link", chat.Lasting, call.LinkPlace{Site: ref, From: place}),
		call.Button("Remove…", chat.Lasting, call.RemoveFromPlace{Site: ref, Place: place}),
		call.Button("Whole site", chat.Lasting, call.ShowSite{Site: ref}),
		add("Foes", call.FoesPart), add("Loot", call.LootPart), add("Hazard", call.HazardPart), add("Picture", call.PicturePart),
	}
	m.Card.Thumbnail = string(p.Picture)
	if occupied && p.Picture != "" {
		m.Offer(call.Button("Show the picture", chat.Lasting, call.ShowPicture{Site: ref, Place: place}))
	}
	if page < len(pages) {
		m.Offer(call.Button("Next page", chat.Lasting, call.ShowSite{Site: ref, Place: place, Page: page + 1}))
	}
	return m
}

func footer(name string, page, pages int) string {
	if pages > 1 {
		return fmt.Sprintf("%s · page %d of %d", name, page, pages)
	}
	return name
}

func placeMenu(v *site.Visit, places []*site.Place) chat.Menu {
	var choices []chat.Choice
	for _, p := range places {
		choices = append(choices, chat.Choice{Label: p.RefereeTitle(), Value: call.PlaceRef(p.Key)})
	}
	return call.Menu("Open a place…", chat.Lasting, call.ShowSite{Site: call.SiteRef(v), Place: call.Picked}, choices)
}

// Site is a page of a site's places. The first has what the site says of itself.
func Site(v *site.Visit, page int, inPlay bool) chat.Message {
	ref := call.SiteRef(v)
	pages := slices.Collect(slices.Chunk(slices.Collect(v.Places()), chat.MaxChoices))
	page = min(max(page, 1), len(pages))
	m := chat.Message{Card: &chat.Card{Title: chat.Escape(v.Site.Name), Text: chat.When(page == 1, siteHeading(v.Site))}}
	m.Card = m.Card.Secretly()
	describe := call.Button("Introduction and encounters", chat.Lasting, call.EditSite{Site: ref})
	if v.Blank() {
		m.Card.Text = chat.Lines(m.Card.Text, "It has no places yet. The party will start in the first that you add.")
		m.Offer(call.Button("Add the first place", chat.Lasting, call.AddPlace{Site: ref}).Styled(chat.Primary), describe)
		return m
	}
	places := view.Each(pages[page-1], func(p *site.Place) chat.Text { return placeLine(v, p) })
	m.Card.Text = chat.Join("\n\n", m.Card.Text, chat.Lines(places...))
	m.Card.Footer = footer(words.Count(v.Summary().Places, "place"), page, len(pages))
	m.Menus = []chat.Menu{placeMenu(v, pages[page-1])}
	if inPlay {
		m.Offer(call.Button("Roll an encounter", chat.Lasting, call.RollEncounter{}))
	} else {
		m.Offer(call.Button("Set out", chat.Lasting, call.SetOut{Site: v.Site.Name}).Styled(chat.Primary))
	}
	m.Offer(describe, call.Button("Export as a pack", chat.Lasting, call.ExportSite{Site: ref}))
	if page < len(pages) {
		m.Offer(call.Button("Next page", chat.Lasting, call.ShowSite{Site: ref, Page: page + 1}))
	}
	return m
}

func siteHeading(s *site.Site) chat.Text {
	const most = 600
	clipped := func(text string) chat.Text { return chat.Prose(words.Clip(text, most)) }
	return chat.Lines(view.Labelled("Introduction:", clipped(s.Intro)), view.Labelled("Notes:", clipped(s.Referee)),
		chat.When(len(s.Encounters) > 0, view.Referee.Wanderers(s.Wanderers)))
}

func placeLine(v *site.Visit, p *site.Place) chat.Text {
	return chat.Bracketed(chat.Textf("**%s**", p.RefereeTitle()),
		chat.When(p.Key == v.Site.Places[0].Key, "start"), chat.When(v.HasSeen(p.Key), "seen"),
		chat.When(len(p.Foes)+len(v.Left[p.Key]) > 0, "foes"), chat.When(len(p.Hazards) > 0, "hazard"), chat.When(len(p.Loot) > 0 || p.Coin > 0, "loot"),
		chat.When(v.Summary().Places > 1 && len(v.Exits(p.Key)) == 0, "no exits"))
}

// Removable names a thing that can be taken out of a place.
func Removable(v *site.Visit, thing site.Removable) chat.Text {
	switch {
	case thing.Exit != nil:
		return chat.Textf("the exit to %s", v.Beyond(*thing.Exit))
	case thing.Foe != nil:
		return chat.Escape(thing.Foe.Name)
	case thing == site.ItsPicture:
		return "the picture"
	case thing.Secret == nil:
		return "the whole place"
	case thing.Secret.Foes != nil:
		return view.Referee.Group(*thing.Secret.Foes)
	case thing.Secret.Loot != nil:
		return chat.Escape(thing.Secret.Loot.Counted())
	case thing.Secret.Hazard != nil:
		return chat.Escape(thing.Secret.Hazard.Name)
	case thing.Secret.Coin > 0:
		return chat.Textf("%s", thing.Secret.Coin)
	}
	return chat.Textf("the detail %s", cmp.Or(thing.Secret.Detail, thing.Secret.Nested).Name)
}

// Update says what a corrected file has changed in a site.
func Update(u update.Update) chat.Text {
	return chat.Lines(view.Labelled("Added:", titles(u.Added)), view.Labelled("Changed:", titles(u.Changed)), view.Labelled("Removed:", titles(u.Dropped)),
		view.Labelled("Kept, though not in the file:", titles(u.Kept)), chat.When(u.Heading, "Its introduction, notes or encounters are new."))
}

// UpdateLosses names what an update would take away, or is empty.
func UpdateLosses(u update.Update) chat.Text {
	return chat.Lines(
		chat.Whenf(len(u.Overwritten) > 0, "This replaces what you changed by hand in %s.", titles(u.Overwritten)),
		chat.When(u.HeadingByHand, "This replaces the introduction, notes and encounters that you changed by hand."),
		chat.Whenf(len(u.Dropped) > 0, "This removes %s, which the file no longer has.", titles(u.Dropped)))
}

func titles(all []string) chat.Text { return chat.Join("; ", view.Each(all, chat.Escape)...) }
