// Package update brings a corrected file into a site that is in play, and keeps what has happened there.
package update

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"oddbot/rules/odd"
	"oddbot/rules/site"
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

	next *site.Site
	keys site.Renumbering
	kept []site.Key // by their old keys
	dug  []site.Link
}

// Empty reports whether the file says just what the site in play does.
func (u Update) Empty() bool { return len(u.Added)+len(u.Changed)+len(u.Dropped) == 0 && !u.Heading }

// Compare works out an Update, and changes nothing.
func Compare(s *site.State, v *site.Visit, file *site.Site) Update {
	next := *file
	next.Places = slices.Clone(file.Places)
	old := slices.Concat(v.Site.Places, v.Added)
	u := Update{next: &next, keys: match(v, old, next.Places)}
	u.Heading = !alike(heading(v.Site), heading(file))
	u.HeadingByHand = u.Heading && v.ByHand.Heading

	matched := map[site.Key]bool{}
	for _, key := range u.keys {
		matched[key] = true
	}
	for _, p := range file.Places {
		if !matched[p.Key] {
			u.Added = append(u.Added, p.RefereeTitle())
		}
	}
	for _, p := range old {
		if u.keys[p.Key] == "" && matters(s, v, p.Key) {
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

func heading(s *site.Site) site.Site {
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
func match(v *site.Visit, old, file []site.Place) site.Renumbering {
	title := func(p site.Place) string { return words.Fold(cmp.Or(p.SecretTitle, p.Title)) }
	keys := site.Renumbering{}
	taken := map[site.Key]bool{}
	pair := func(mark func(site.Place) string, eligible func(site.Key) bool) {
		olds := marked(old, mark, func(key site.Key) bool { return keys[key] == "" && eligible(key) })
		for sign, news := range marked(file, mark, func(key site.Key) bool { return !taken[key] }) {
			if sign != "" && len(news) == 1 && len(olds[sign]) == 1 {
				keys[olds[sign][0]] = news[0]
				taken[news[0]] = true
			}
		}
	}
	all := func(site.Key) bool { return true }
	pair(func(p site.Place) string { return title(p) + "\n" + p.Seen + "\n" + p.Referee }, all)
	pair(func(p site.Place) string { return title(p) + "\n" + string(p.Key) }, all)
	pair(title, all)
	pair(func(p site.Place) string { return p.Seen }, all)
	pair(func(p site.Place) string { return p.Referee }, all)
	pair(func(p site.Place) string { return string(p.Key) }, func(key site.Key) bool { return !v.MadeUp(key) })
	return keys
}

func marked(places []site.Place, mark func(site.Place) string, wanted func(site.Key) bool) map[string][]site.Key {
	keys := map[string][]site.Key{}
	for _, p := range places {
		if wanted(p.Key) {
			keys[mark(p)] = append(keys[mark(p)], p.Key)
		}
	}
	return keys
}

// matters reports whether a place holds anything that a file could not bring back.
func matters(s *site.State, v *site.Visit, key site.Key) bool {
	return v.HasSeen(key) || v.Place(key).Picture != "" || v.Notes[key] != "" || len(v.Left[key]) > 0 || v.MadeUp(key) ||
		slices.Contains(v.ByHand.Changed, key) || s.Occupied(site.Spot{Visit: v.ID, Key: key})
}

// keep carries over a place that the file does not have, under a new key if the file has taken its own.
func (u *Update) keep(p site.Place) {
	old := p.Key
	if slices.ContainsFunc(u.next.Places, func(other site.Place) bool { return other.Key == old }) {
		p.Key = u.next.FreeKey()
	}
	p.Exits = nil
	u.keys[old] = p.Key
	u.kept = append(u.kept, old)
	u.Kept = append(u.Kept, p.RefereeTitle())
	u.next.Places = append(u.next.Places, p)
}

// rejoin gives the places that were kept their exits.
func (u *Update) rejoin(old []site.Place) {
	places := u.next.ByKey()
	for _, p := range old {
		for _, e := range p.Exits {
			l := site.Link{From: u.keys[p.Key], Exit: e}
			if e.Site == "" {
				l.To = u.keys[e.To]
			}
			kept := slices.Contains(u.kept, p.Key) || e.Site == "" && slices.Contains(u.kept, e.To)
			if kept && l.From != "" && (l.To != "" || e.Site != "") {
				places[l.From].Exits = append(slices.Clip(places[l.From].Exits), l.Exit)
			}
		}
	}
}

// keepPictures carries them over, since no file holds one.
func (u *Update) keepPictures(old []site.Place) {
	places := u.next.ByKey()
	for _, p := range old {
		if now, found := places[u.keys[p.Key]]; found {
			now.Picture = p.Picture
		}
	}
}

func (u *Update) listChanges(v *site.Visit, old []site.Place) {
	places := u.next.ByKey()
	for _, p := range old {
		now := places[u.keys[p.Key]]
		if now == nil || slices.Contains(u.kept, p.Key) || alike(p, *now) {
			continue
		}
		u.Changed = append(u.Changed, now.RefereeTitle())
		if slices.Contains(v.ByHand.Changed, p.Key) || v.MadeUp(p.Key) {
			u.Overwritten = append(u.Overwritten, p.RefereeTitle())
		}
	}
}

// Apply carries out an Update that was just worked out for the visit.
func (u Update) Apply(s *site.State, scene *odd.Scene, v *site.Visit) error {
	own := slices.DeleteFunc(slices.Clone(u.kept), func(key site.Key) bool { return !v.MadeUp(key) })
	pictured := slices.ContainsFunc(u.next.Places, func(p site.Place) bool { return p.Picture != "" })
	v.ByHand = site.Handwork{Any: len(u.kept) > 0 || pictured, Own: own, Changed: u.kept}
	if err := s.Revise(scene, v, u.next, u.keys); err != nil {
		return err
	}
	v.Dug = slices.DeleteFunc(slices.Clone(u.dug), func(l site.Link) bool {
		_, written := v.Between(l.From, l.To)
		return written
	})
	return nil
}
