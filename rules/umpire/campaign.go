package umpire

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"

	"oddbot/rules"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Home is the town that a campaign sets out from.
const Home = "Hopesend"

// The random tables of a campaign.
const (
	newsTable = "Hopesend rumours"
	roadTable = "The way there"
)

// Rumoured is what the town says of a site.
type Rumoured struct {
	odd.Public
	Site, Text string
}

// Begin starts a campaign: the party is at home, and has heard of somewhere to go.
func (u *Umpire) Begin() error {
	town, found := u.Shelf.Site(Home)
	if !found {
		return odd.AddPack.Refuse("This table has no %s to start from.", Home)
	}
	u.Game.Umpired.Outing = rules.Outing{}
	if err := u.Game.StartExpedition(u.Scene, rules.Outset{Site: town}); err != nil {
		return err
	}
	u.settleWages()
	u.rumour()
	return nil
}

// placesThatCount is how many new places make an expedition of an outing in which nothing dangerous happened.
const placesThatCount = 3

// comeHome ends an expedition, which counts only if the party has really been somewhere.
func (u *Umpire) comeHome() error {
	g := u.Game
	for _, c := range g.Party().Where(func(c *odd.Creature) bool { return c.Critical != nil && len(u.hands()) > 0 }) {
		c.Critical.Tended = true // there is time for that on the road
	}
	outing := g.Umpired.Outing
	if outing.Places >= placesThatCount || outing.Places > 0 && outing.Dangerous {
		if err := g.EndExpedition(u.Scene, outing.Dangerous, nil); err != nil {
			return err
		}
	}
	duration.PassElsewhere(u.Scene, roadTime)
	for _, c := range g.Party() {
		c.ShortRest()
	}
	u.Scene.Narrate("The road brings you back to %s.", Home)
	return u.Begin()
}

// roadTime is how far every site is from home.
const roadTime = 3 * odd.Hour

// openLeads is how many made-up sites can wait for the party before the town stops talking of more.
const openLeads = 2

// rumour tells of a written site that the party has not heard of, or else of a new one. It reports whether it did.
func (u *Umpire) rumour() bool {
	g := u.Game
	var unvisited int
	for _, known := range g.Explored.Sites() {
		if known.Seen == 0 {
			unvisited++
		} else if !slices.Contains(g.Umpired.Heard, known.Name) {
			g.Umpired.Heard = append(g.Umpired.Heard, known.Name)
		}
	}
	written := u.Shelf.Sites()
	i := slices.IndexFunc(written, func(s *site.Site) bool { return s.Rumour != "" && !slices.Contains(g.Umpired.Heard, s.Name) })
	var s *site.Site
	switch {
	case i >= 0:
		s = written[i]
	case unvisited < openLeads:
		s = u.Shelf.NewSite()
		g.Explored.Learn(s)
	default:
		return false
	}
	g.Umpired.Heard = append(g.Umpired.Heard, s.Name)
	u.Scene.Tell(Rumoured{Site: s.PublicName(), Text: cmp.Or(s.Rumour, s.Intro)})
	return true
}

// gossip is a rumour of a site, or else the news of the town.
func (u *Umpire) gossip() {
	if !u.rumour() && u.visit().Site.Name == Home {
		u.read("The talk of the town", u.Shelf.Draw(newsTable))
	}
}

// maxDestinations leaves room in a menu for Somewhere new.
const maxDestinations = 24

// destinations lists where the party can set out for: first where it has yet to go, by the latest rumour, and last a place that nobody has heard of.
func (u *Umpire) destinations() (choices []Choice) {
	kept := u.Game.Explored.Sites()
	seen := func(name string) int {
		if i := slices.IndexFunc(kept, func(k site.Summary) bool { return k.Name == name }); i >= 0 {
			return kept[i].Seen
		}
		return 0
	}
	titles := map[string]string{}
	var written []string
	for _, s := range u.Shelf.Sites() {
		titles[s.Name] = s.PublicName()
		if s.Layout != site.Town {
			written = append(written, s.Name)
		}
	}
	var names []string
	heard := slices.Clone(u.Game.Umpired.Heard)
	slices.Reverse(heard)
	for _, name := range append(heard, written...) {
		exists := titles[name] != "" || slices.ContainsFunc(kept, func(k site.Summary) bool { return k.Name == name })
		if exists && name != Home && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(min(seen(a), 1), min(seen(b), 1)) })
	for _, name := range names[:min(len(names), maxDestinations)] {
		note := "You have not been there"
		if seen(name) > 0 {
			note = "You have seen " + words.Count(seen(name), "place") + " there"
		}
		id := strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(name))), 36) // its name may be a secret
		choices = append(choices, Choice{Kind: SetOut, Of: id, Label: cmp.Or(titles[name], name), Note: note, take: func() error { return u.setOut(u.siteCalled(name)) }})
	}
	return append(choices, Choice{
		Kind: SetOut, Of: "new", Label: "Somewhere new", Note: "A place that nobody has heard of", take: func() error { return u.setOut(u.Shelf.NewSite()) },
	})
}

func (u *Umpire) siteCalled(name string) *site.Site {
	if s, found := u.Shelf.Site(name); found {
		return s
	}
	return u.Game.Explored.Remembered(name).Site
}

func (u *Umpire) setOut(s *site.Site) error {
	u.Scene.Tell(Departed{Site: s.PublicName(), Span: roadTime, Sight: u.Shelf.Draw(roadTable)})
	duration.PassElsewhere(u.Scene, roadTime)
	u.Game.Umpired.Outing = rules.Outing{}
	return u.Game.StartExpedition(u.Scene, rules.Outset{Site: s})
}

// Departed is the way to a site.
type Departed struct {
	odd.Public
	Site  string
	Span  odd.Minutes
	Sight string
}
