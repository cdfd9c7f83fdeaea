package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Update is what a corrected file would do to a site in play. Its lists have the referee's titles.
type Update struct {
	Added, Changed []string
	Dropped        []string // not in the file, and untouched by play
	Kept           []string // not in the file, but seen, noted or written by hand
	Overwritten    []string // of those Changed, the ones that were corrected by hand
	Heading        bool     // its introduction, notes or encounters change
	HeadingByHand  bool

	next *Site
	keys renumbering
	kept []Key // by their old keys
	dug  []Link
}

// Empty reports whether the file says just what the site in play does.
func (u Update) Empty() bool { return len(u.Added)+len(u.Changed)+len(u.Dropped) == 0 && !u.Heading }

// Compare works out an Update, and changes nothing.
func (s *State) Compare(v *Visit, file *Site) Update {
	next := *file
	next.Places = slices.Clone(file.Places)
	old := slices.Concat(v.Site.Places, v.Added)
	u := Update{next: &next, keys: v.match(old, next.Places)}
	u.Heading = !alike(heading(v.Site), heading(file))
	u.HeadingByHand = u.Heading && v.ByHand.Heading

	matched := map[Key]bool{}
	for _, key := range u.keys {
		matched[key] = true
	}
	for _, p := range file.Places {
		if !matched[p.Key] {
			u.Added = append(u.Added, p.RefereeTitle())
		}
	}
	for _, p := range old {
		if u.keys[p.Key] == "" && s.matters(v, p.Key) {
			u.keep(p)
		} else if u.keys[p.Key] == "" {
			u.Dropped = append(u.Dropped, p.RefereeTitle())
		}
	}
	u.rejoin(old)
	u.keepPictures(old)
	u.listChanges(v, old)
	for _, l := range v.Dug {
		l.From, l.To = u.keys[l.From], u.keys[l.To]
		if l.From != "" && l.To != "" {
			u.dug = append(u.dug, l)
		}
	}
	return u
}

func heading(s *Site) Site {
	h := *s
	h.Places = nil
	return h
}

// alike takes an empty list for none, as a stored site and a read one differ so.
func alike[T any](a, b T) bool {
	left, _ := json.Marshal(a) // plain data, which cannot fail
	right, _ := json.Marshal(b)
	return bytes.Equal(left, right)
}

// match finds each old place in a file, however that has renumbered or renamed them.
func (v *Visit) match(old, file []Place) renumbering {
	title := func(p Place) string { return words.Fold(cmp.Or(p.SecretTitle, p.Title)) }
	keys := renumbering{}
	taken := map[Key]bool{}
	pair := func(mark func(Place) string, eligible func(Key) bool) {
		olds := marked(old, mark, func(key Key) bool { return keys[key] == "" && eligible(key) })
		for sign, news := range marked(file, mark, func(key Key) bool { return !taken[key] }) {
			if sign != "" && len(news) == 1 && len(olds[sign]) == 1 {
				keys[olds[sign][0]] = news[0]
				taken[news[0]] = true
			}
		}
	}
	all := func(Key) bool { return true }
	pair(func(p Place) string { return title(p) + "\n" + p.Seen + "\n" + p.Referee }, all)
	pair(func(p Place) string { return title(p) + "\n" + string(p.Key) }, all)
	pair(title, all)
	pair(func(p Place) string { return p.Seen }, all)
	pair(func(p Place) string { return p.Referee }, all)
	pair(func(p Place) string { return string(p.Key) }, func(key Key) bool { return !v.madeUp(key) })
	return keys
}

func marked(places []Place, mark func(Place) string, wanted func(Key) bool) map[string][]Key {
	keys := map[string][]Key{}
	for _, p := range places {
		if wanted(p.Key) {
			keys[mark(p)] = append(keys[mark(p)], p.Key)
		}
	}
	return keys
}

func (v *Visit) madeUp(key Key) bool {
	return slices.Contains(v.ByHand.Own, key) || slices.ContainsFunc(v.Added, func(p Place) bool { return p.Key == key })
}

// matters reports whether a place holds anything that a file could not bring back.
func (s *State) matters(v *Visit, key Key) bool {
	return v.HasSeen(key) || v.Place(key).Picture != "" || v.Notes[key] != "" || len(v.Left[key]) > 0 || v.madeUp(key) ||
		slices.Contains(v.ByHand.Changed, key) || s.Occupied(Spot{v.ID, key})
}

// keep carries over a place that the file does not have, under a new key if the file has taken its own.
func (u *Update) keep(p Place) {
	old := p.Key
	if slices.ContainsFunc(u.next.Places, func(other Place) bool { return other.Key == old }) {
		p.Key = u.next.freeKey()
	}
	p.Exits = nil
	u.keys[old] = p.Key
	u.kept = append(u.kept, old)
	u.Kept = append(u.Kept, p.RefereeTitle())
	u.next.Places = append(u.next.Places, p)
}

// rejoin gives the places that were kept their exits.
func (u *Update) rejoin(old []Place) {
	places := u.next.byKey()
	for _, p := range old {
		for _, e := range p.Exits {
			l := Link{u.keys[p.Key], e}
			if e.Site == "" {
				l.To = u.keys[e.To]
			}
			kept := slices.Contains(u.kept, p.Key) || e.Site == "" && slices.Contains(u.kept, e.To)
			if kept && l.From != "" && (l.To != "" || e.Site != "") {
				places[l.From].Exits = with(places[l.From].Exits, l.Exit)
			}
		}
	}
}

// keepPictures carries them over, since no file holds one.
func (u *Update) keepPictures(old []Place) {
	places := u.next.byKey()
	for _, p := range old {
		if now, found := places[u.keys[p.Key]]; found {
			now.Picture = p.Picture
		}
	}
}

func (u *Update) listChanges(v *Visit, old []Place) {
	places := u.next.byKey()
	for _, p := range old {
		now := places[u.keys[p.Key]]
		if now == nil || slices.Contains(u.kept, p.Key) || alike(p, *now) {
			continue
		}
		u.Changed = append(u.Changed, now.RefereeTitle())
		if slices.Contains(v.ByHand.Changed, p.Key) || v.madeUp(p.Key) {
			u.Overwritten = append(u.Overwritten, p.RefereeTitle())
		}
	}
}

// Apply carries out an Update that was just worked out for the visit.
func (s *State) Apply(scene *odd.Scene, v *Visit, u Update) error {
	own := without(u.kept, func(key Key) bool { return !v.madeUp(key) })
	pictured := slices.ContainsFunc(u.next.Places, func(p Place) bool { return p.Picture != "" })
	v.ByHand = Handwork{Any: len(u.kept) > 0 || pictured, Own: own, Changed: u.kept}
	if err := s.revise(scene, v, u.next, u.keys); err != nil {
		return err
	}
	v.Dug = without(u.dug, func(l Link) bool {
		_, written := v.Between(l.From, l.To)
		return written
	})
	return nil
}
