package content

import (
	"cmp"
	"regexp"

	"oddbot/content/statline"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var worthTail = regexp.MustCompile(`(?i)^(.+?),? \(?worth (.+?)(?: each)?\)?\.?$`)

// ReadItem reads "rope", "cutlass (d8)" or "jet comb worth 20s". Gear that the library knows comes with its rules.
func (l *Library) ReadItem(typed string) (item odd.Item) {
	var worth money.Coin
	if m := worthTail.FindStringSubmatch(typed); m != nil {
		coin, err := money.Parse(m[2])
		if err == nil {
			typed = m[1]
			worth = coin
		}
	}
	name, damage := statline.CutDie(typed)
	item.Name = name
	for _, form := range append([]string{name}, words.Singulars(name)...) {
		if known, found := l.Items.Find(form); found {
			item = known
			break
		}
	}
	item.Damage = cmp.Or(damage, item.Damage)
	item.Worth = cmp.Or(worth, item.Worth)
	return item
}
