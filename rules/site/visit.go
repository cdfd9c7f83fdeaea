package site

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strconv"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Visit is a site in play: its own copy, and what the party has found and done there. It outlasts an expedition.
type Visit struct {
	ID odd.ID `json:"id"`
	// Site is stored apart, since it is large. It is shared and never changed: a correction makes a new Edition.
	Site       *Site  `json:"site" cbor:"-"`
	Edition    odd.ID `json:"-" cbor:"edition,omitempty"`
	Improvised bool   `json:"improvised,omitempty"`

	// ByHand is how the referee has changed the Site at the table, since any file gave it.
	ByHand Handwork `json:"by_hand"`

	Added []Place `json:"added,omitempty"` // named by the referee in play
	Dug   []Link  `json:"dug,omitempty"`   // exits made in play

	Left  map[Key]odd.Creatures `json:"left,omitempty"`  // foes that the party walked away from
	Notes map[Key]string        `json:"notes,omitempty"` // the referee's own
	// Described is what the referee has added to the look of a place.
	Described map[Key]string `json:"described,omitempty"`

	Vacant []Key    `json:"vacant,omitempty"` // whose creatures, by their chance, are not there
	Seen   []Key    `json:"seen,omitempty"`
	Found  [][2]Key `json:"found,omitempty"` // secret exits, by their two ends
	Walked [][2]Key `json:"walked,omitempty"`
	// Spent is the foes that have been brought on and the loot that has been handed over.
	Spent map[Key][]Feature `json:"spent,omitempty"`
}

// Link is an exit with the place that it leaves from.
type Link struct {
	From Key `json:"from"`
	Exit
}

// Places yields every place, written or added.
func (v *Visit) Places() iter.Seq[*Place] {
	return func(yield func(*Place) bool) {
		for _, places := range [][]Place{v.Site.Places, v.Added} {
			for i := range places {
				if !yield(&places[i]) {
					return
				}
			}
		}
	}
}

// Place finds a place, or returns nil.
func (v *Visit) Place(key Key) *Place {
	for p := range v.Places() {
		if p.Key == key {
			return p
		}
	}
	return nil
}

// HasSeen reports whether the party has been to a place.
func (v *Visit) HasSeen(key Key) bool { return slices.Contains(v.Seen, key) }

// Links yields every exit once, as it was written, with the place that it leads from.
func (v *Visit) Links() iter.Seq2[Key, *Exit] {
	return func(yield func(Key, *Exit) bool) {
		for p := range v.Places() {
			for i := range p.Exits {
				if !yield(p.Key, &p.Exits[i]) {
					return
				}
			}
		}
		for i := range v.Dug {
			if !yield(v.Dug[i].From, &v.Dug[i].Exit) {
				return
			}
		}
	}
}

// Reversed is the link as it is walked from its far end.
func (l Link) Reversed() Link {
	back := l
	back.From = l.To
	back.To = l.From
	back.Way = cmp.Or(l.Back, opposite(l.Way))
	back.Back = l.Way
	return back
}

func ends(a, b Key) [2]Key { return [2]Key{min(a, b), max(a, b)} }

// Ends names the link, whichever way it is walked.
func (l Link) Ends() [2]Key {
	if l.Site != "" {
		return [2]Key{l.From, Key("\n" + l.Site)}
	}
	return ends(l.From, l.To)
}

// Exits lists every way out of a place, secret or not. An exit that both its places wrote is listed once.
func (v *Visit) Exits(from Key) []Link {
	const usual = 6
	out := make([]Link, 0, usual)
	for start, e := range v.Links() {
		if start == from {
			out = append(out, Link{start, *e})
		}
	}
	written := out
	for start, e := range v.Links() {
		leadsHere := e.To == from && e.Site == "" && start != from
		if leadsHere && !slices.ContainsFunc(written, func(own Link) bool { return own.To == start && own.Site == "" }) {
			out = append(out, Link{start, *e}.Reversed())
		}
	}
	slices.SortStableFunc(out, func(a, b Link) int { return bearing(a.Way) - bearing(b.Way) })
	return out
}

// Hides reports whether an exit is a secret that the party has not found.
func (v *Visit) Hides(l Link) bool { return l.Secret && !slices.Contains(v.Found, l.Ends()) }

func (v *Visit) find(l Link) {
	if v.Hides(l) {
		v.Found = append(v.Found, l.Ends())
	}
}

// tried reports whether the party knows where an exit leads. Two hexes that it has seen are plainly neighbours.
func (v *Visit) tried(l Link) bool {
	return slices.Contains(v.Walked, l.Ends()) ||
		l.Site == "" && v.HasSeen(l.From) && v.HasSeen(l.To) && v.IsHex(v.Place(l.From)) && v.IsHex(v.Place(l.To))
}

// IsHex reports whether a place is open country on a map of hexes.
func (v *Visit) IsHex(p *Place) bool { return v.Site.Layout == Hexes && !p.Indoors }

// Way is an exit as players know it.
type Way struct {
	Label     string // tells it from the others of its place
	Direction string
	Leads     string // the title beyond, once it has been tried
	link      Link
}

// Nameless reports whether its Label says nothing of it.
func (w Way) Nameless() bool { return w.link.Label() == NamelessExit }

// Bars reports whether an exit has a lock that the party has yet to pass.
func (v *Visit) Bars(w Way) bool { return w.link.Lock != "" && !v.tried(w.link) }

// Ways lists the exits that players can see.
func (v *Visit) Ways(from Key) []Way { return v.ways(from, false) }

// HiddenWays lists the others, which the referee can take the party through.
func (v *Visit) HiddenWays(from Key) []Way { return v.ways(from, true) }

func (v *Visit) ways(from Key, hidden bool) (ways []Way) {
	alike := map[string]int{}
	exits := slices.DeleteFunc(v.Exits(from), func(l Link) bool { return v.Hides(l) != hidden })
	ways = slices.Grow(ways, len(exits))
	for _, l := range exits {
		w := Way{Label: words.Clip(l.Label(), check.MaxName), Direction: l.Way, link: l}
		alike[w.Label]++
		if alike[w.Label] > 1 {
			w.Label += " " + strconv.Itoa(alike[w.Label])
		}
		if v.tried(l) {
			w.Leads = l.Site
			if l.Site == "" {
				w.Leads = v.Place(l.To).Title
			}
		}
		ways = append(ways, w)
	}
	return ways
}

// Name adds a place that the referee has just made up, and returns its key.
func (v *Visit) Name(title string) (Key, error) {
	if len(v.Site.Places)+len(v.Added) >= MaxPlaces {
		return "", check.Refuse("A site holds up to %d places.", MaxPlaces)
	}
	n := len(v.Site.Places) + len(v.Added)
	for v.Place(Key(strconv.Itoa(n))) != nil {
		n++
	}
	key := Key(strconv.Itoa(n))
	v.Added = append(v.Added, Place{Key: key, Title: cmp.Or(title, "Place "+string(key))})
	return key, nil
}

// Annotate adds to the referee's notes on a place. They have no limit of their own.
func (v *Visit) Annotate(key Key, note string) {
	if v.Notes == nil {
		v.Notes = map[Key]string{}
	}
	v.Notes[key] = addLine(v.Notes[key], note)
}

func (v *Visit) validate() error {
	whole := *v.Site
	whole.Places = slices.Concat(v.Site.Places, v.Added)
	err := errors.Join(whole.Validate(), check.Within("The number of places", len(v.Site.Places), 1, MaxPlaces),
		check.Within("The number of exits made in play", len(v.Dug), 0, maxDug))
	for _, foes := range v.Left {
		err = errors.Join(err, validateFoes(foes))
	}
	for _, seen := range v.Described {
		err = errors.Join(err, check.Text(seen))
	}
	for _, l := range v.Dug {
		if v.Place(l.From) == nil || v.Place(l.To) == nil {
			return check.Refusal("An exit joins places that the site does not have.")
		}
		err = errors.Join(err, l.validate())
	}
	return err
}
