package content

import (
	"fmt"
	"slices"

	"oddbot/content/pack"
	"oddbot/rules/check"
	"oddbot/rules/words"
)

// Pack finds one of the table's own packs.
func (l *Library) Pack(name string) (Pack, bool) {
	i := slices.IndexFunc(l.Packs, func(p Pack) bool { return words.Fold(p.Name) == words.Fold(name) })
	if i < 0 {
		return Pack{}, false
	}
	return l.Packs[i], true
}

// With is the table's packs and one more, which takes the place of any of the same name.
func (l *Library) With(p Pack) []Pack {
	return pack.Replace(l.Packs, []Pack{p}, func(p Pack) string { return p.Name })
}

// Loss is what one of the table's packs would lose to a new one.
type Loss struct {
	Pack     string
	Replaced []string // by entries of the same kind and name
	Kept     bool     // the pack stays, so what is Replaced is only out of sight
	Dropped  []string // with the pack, which has the new one's name
}

// Losses lists all that the table could no longer use as it is, after With(p).
func (l *Library) Losses(p Pack) (losses []Loss) {
	for _, old := range l.Packs {
		replaced, absent := old.Against(p)
		loss := Loss{Pack: old.Name, Replaced: replaced, Kept: words.Fold(old.Name) != words.Fold(p.Name)}
		if !loss.Kept {
			loss.Dropped = absent
		}
		if len(loss.Replaced)+len(loss.Dropped) > 0 {
			losses = append(losses, loss)
		}
	}
	return losses
}

// FreeName is a name like this one that no pack has: "monsters 2".
func (l *Library) FreeName(name string) string {
	for n := 2; ; n++ {
		numbered := fmt.Sprintf("%s %d", words.Clip(name, check.MaxName-len(" 99")), n)
		if _, taken := l.Pack(numbered); !taken {
			return numbered
		}
	}
}
