package document

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// asSeen takes a remark such as "(in disguise)" out of a foe's name, which players will hear.
func asSeen(g odd.Group) odd.Group {
	if name, _, remarked := strings.Cut(g.Name, " ("); remarked && words.Fold(name) != "" {
		g.Lore = words.Clip(strings.TrimSpace(g.Name+"\n"+g.Lore), check.MaxText)
		g.Name = name
	}
	return g
}

// castMember is a creature that a place's text may name.
type castMember struct {
	odd.Monster
	homeless bool
}

// cast is the document's creatures, for finding in a text.
type cast struct {
	byName map[string]castMember // folded, and in the singular too
	starts map[string]bool       // whether a word could begin a name, as far as that has been worked out
}

func (r *reader) cast() cast {
	c := cast{byName: map[string]castMember{}, starts: map[string]bool{}}
	for i, m := range slices.Concat(r.Monsters, r.homeless) {
		m = asSeen(odd.Group{Monster: m}).Monster
		folded := strings.TrimPrefix(words.Fold(m.Name), "the ")
		for _, name := range append(words.Singulars(folded), folded) {
			first, _, _ := strings.Cut(name, " ")
			c.byName[name] = castMember{m, i >= len(r.Monsters)}
			c.starts[first] = true
		}
	}
	return c
}

// sentenceEnds keeps the end of a sentence among its words, as one that may follow a noun.
var sentenceEnds = strings.NewReplacer(".", " and ", ",", " and ", "\n", " and ")

// findFoes gathers the creatures whose stats stand in the place, and those of the bestiary that its text names.
// One that lives elsewhere must be counted, as in "two ghouls", since a text often only speaks of it.
func (p *place) findFoes(c cast) {
	for _, s := range append([]*section{p.section}, p.parts...) {
		for _, g := range s.groups {
			p.Foes = append(p.Foes, asSeen(g))
		}
	}
	if len(c.byName) == 0 {
		return
	}
	texts := []string{p.Referee}
	for _, d := range p.Details {
		texts = append(texts, d.Name, d.Text, d.Secret)
	}
	text := sentenceEnds.Replace(strings.Join(texts, "\n"))
	all := slices.AppendSeq(make([]string, 0, strings.Count(text, " ")+1), wordsOf(text))
	for i := 0; i < len(all) && len(p.Foes) <= site.MaxFeatures; i++ {
		m, length := c.nameAt(all[i:])
		if length == 0 || length == 1 && c.isAdjective(all[i:]) {
			continue
		}
		var count dice.Formula
		if i > 0 {
			count = statline.Count(all[i-1])
		}
		if here := slices.IndexFunc(p.Foes, func(g odd.Group) bool { return g.Name == m.Name }); here >= 0 {
			p.Foes[here].Count = cmp.Or(p.Foes[here].Count, count)
		} else if m.homeless || count != "" {
			p.Foes = append(p.Foes, odd.Group{Count: count, Monster: m.Monster})
		}
		i += length - 1
	}
	for i, g := range p.Foes {
		if g.Count != "" {
			p.Foes[i].Name = cmp.Or(statline.NameOfOne(g.Count, g.Name), g.Name)
		}
	}
}

// nameAt finds the longest name that the words start with.
func (c cast) nameAt(all []string) (m castMember, length int) {
	const longestName = 4
	starts, asked := c.starts[all[0]]
	if !asked {
		starts = slices.ContainsFunc(words.Singulars(all[0]), func(form string) bool { return c.starts[form] })
		c.starts[all[0]] = starts
	}
	for n := min(longestName, len(all)); starts && n > 0; n-- {
		name := strings.Join(all[:n], " ")
		for _, form := range append(words.Singulars(name), name) {
			if m, found := c.byName[form]; found {
				return m, n
			}
		}
	}
	return m, 0
}

// afterNouns are words that follow a noun, and never an adjective.
var afterNouns = source.SetOfWords("in on at by with who that and or will can may a the from")

// isAdjective tells "a giant statue" and "giant rats" from "a giant sleeps" and "giants".
func (c cast) isAdjective(all []string) bool {
	if len(all) == 1 || strings.HasSuffix(all[0], "s") {
		return false
	}
	_, length := c.nameAt(all[1:])
	return length > 0 || !afterNouns[all[1]] && !strings.HasSuffix(all[1], "s") && !strings.HasSuffix(all[1], "ing")
}
