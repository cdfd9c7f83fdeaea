// Package generate makes new sites from the material in content/data/generator.
package generate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"oddbot/content"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Name is what people ask for to get a new site.
const Name = "Somewhere new"

// large is the number of places from which a site has a second lot of visitors, and a Greater Arcanum.
const large = 16

// Site makes a site of 8 to 20 places, with a name that is none of those taken.
// dealt is the material that a table has had, oldest first. Site prefers the rest, and adds what it uses.
func Site(r dice.Roller, taken []string, dealt *[]string) *site.Site {
	size := 6 + r.Roll(7) + r.Roll(7)
	t := read[theme](deal(r, dealt, themeFiles(), 1, func(name string) string { return name })[0])
	s := &site.Site{Name: freeName(shuffled(r, t.Names), taken), Intro: dice.Pick(r, t.Intros), Rumour: t.Rumour}
	t.Entrance.Referee = strings.TrimSpace(t.Referee + "\n" + t.Entrance.Referee)

	guests := dealGuests(r, dealt, size)
	moods := shuffled(r, t.Moods)
	for i := range guests.Places {
		guests.Places[i].guest = true
		if i < len(moods) {
			guests.Places[i].Seen += " " + moods[i]
		}
	}
	own := shuffled(r, t.Places)
	hazardous := slices.IndexFunc(own, func(p place) bool { return len(p.Hazards) > 0 })
	own[0], own[hazardous] = own[hazardous], own[0]
	t.Places = own[:size-len(guests.Places)-2] // the entrance and the heart make up the number
	t.add(guests)

	t.Heart.chooseArcanum(r, size)
	s.Places = t.build(r)
	s.Encounters = t.Encounters
	for _, e := range s.Encounters {
		t.link(e.Foes)
	}
	for _, p := range s.Places {
		t.link(p.Foes)
		must("loot", content.BuiltIn().LinkItems(p.Loot))
	}
	return s
}

// dealGuests is the part of a site that is not of its theme.
func dealGuests(r dice.Roller, dealt *[]string, size int) stock {
	guests := read[stock]("strays.toml")
	guests.Places = deal(r, dealt, guests.Places, (size-7)*2/5, func(p place) string { return p.Title })
	all := read[visitorsFile]("visitors.toml").Visitors
	for _, visitors := range deal(r, dealt, all, 1+size/large, func(s stock) string { return s.Places[0].Title }) {
		guests.add(visitors)
	}
	return guests
}

// deal takes so many things: first those never dealt, and then those dealt longest ago.
func deal[T any](r dice.Roller, dealt *[]string, things []T, count int, name func(T) string) []T {
	things = shuffled(r, things)
	slices.SortStableFunc(things, func(a, b T) int {
		return cmp.Compare(slices.Index(*dealt, name(a)), slices.Index(*dealt, name(b)))
	})
	for _, thing := range things[:count] {
		*dealt = slices.DeleteFunc(*dealt, func(old string) bool { return old == name(thing) })
		*dealt = append(*dealt, name(thing))
	}
	return things[:count]
}

func shuffled[T any](r dice.Roller, things []T) []T {
	things = slices.Clone(things)
	for i := len(things) - 1; i > 0; i-- {
		other := r.Roll(dice.Die(i+1)) - 1
		things[i], things[other] = things[other], things[i]
	}
	return things
}

// freeName is the first of the names that is not taken. Once all are, they come round again with a number.
func freeName(names, taken []string) string {
	for i := 0; ; i++ {
		name := names[i%len(names)]
		if round := 1 + i/len(names); round > 1 {
			name += " " + strconv.Itoa(round)
		}
		if !slices.ContainsFunc(taken, func(other string) bool { return words.Fold(other) == words.Fold(name) }) {
			return name
		}
	}
}

// chooseArcanum settles what the item called "Arcanum" really is.
func (p *place) chooseArcanum(r dice.Roller, size int) {
	const standIn = "Arcanum"
	tier := odd.Starting
	if size >= large {
		tier = odd.Greater
	}
	name := dice.Pick(r, content.BuiltIn().Tier(tier)).Name
	p.Loot[slices.IndexFunc(p.Loot, func(item odd.Item) bool { return item.Name == standIn })].Name = name
	for _, d := range p.Details {
		for _, cues := range [][]site.Cue{d.Finds, d.Brings, d.Guards} {
			if i := slices.Index(cues, standIn); i >= 0 {
				cues[i] = site.Cue(name)
			}
		}
	}
}
