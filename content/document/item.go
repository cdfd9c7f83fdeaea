package document

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var (
	// itemWords are what a thing can be seen to be, whatever its power.
	itemWords = source.SetOfWords("potion scroll spellbook book tome ring wand rod staff sword dagger axe mace hammer spear bow arrows " +
		"armour armor shield helm crown mask cloak boots gloves amulet necklace orb")
	itemHeadings = source.SetOfWords("items relics relic arcana arcanum oddities oddity treasure treasures artefacts artifacts loot")
	trapWords    = source.SetOfWords("trap trapped hazard")

	// itemNumbers follow an item's name: "(d8, bulky)", ", 2 Armour", "(3 charges)".
	itemNumbers = regexp.MustCompile(`(?i)(?: ?\(|, )(?:(\d*d\d+(?: ?\+ ?\d*d?\d+)*)|\+?(\d) armou?r|armou?r (\d)|\d+ (?:charges?|uses?))\b.*`)
	chargeWords = regexp.MustCompile(`(?i)\b(\d+|one|two|three|single) (charges?|uses?)\b|\brecharge\b`)
	amount      = `(\d[\d,]*) ?(gp|sp|gold|silver|guilders?|shillings?|pennies|[gsp])\b`
	worthAmount = regexp.MustCompile(`(?i)\bworth (?:about |up to )?` + amount)
	coinAmount  = regexp.MustCompile(`(?i)(worth )?\b` + amount)
)

// readItem takes a section with a creature's shape and no HP, if something shows that it is a thing to carry.
func (r *reader) readItem(s *section) {
	if s.isEntry || s.parent == nil || len(s.body) == 0 || s.place != nil && s.place.section == s || divides(s.title) || statline.IsPartHeading(s.title) {
		return
	}
	if slices.ContainsFunc(s.lines(), statline.GivesHP) {
		return
	}
	var lines []string
	for _, p := range passages(s.body) {
		lines = append(lines, p.text)
	}
	text := strings.Join(lines, "\n")
	numbers := itemNumbers.FindStringSubmatch(s.title)
	if !s.isItem(unstyled(text), numbers != nil) {
		return
	}
	item := odd.Item{Name: s.title, Worth: worthIn(unstyled(text)), Tier: odd.Special, Looks: itemWords.LastIn(s.title)}
	item.Text = text
	if numbers != nil {
		item.Name = strings.TrimSuffix(item.Name, numbers[0])
		item.Damage, _ = dice.Parse(numbers[1])
		item.Weapon = item.Damage != ""
		item.Armour, _ = strconv.Atoi(numbers[2] + numbers[3])
		if remark := strings.Trim(numbers[0], "(), "); remark != numbers[1] {
			item.Text = remark + ".\n" + text
		}
		if tally, counted := (odd.Item{Name: numbers[0]}).Tally(); counted && !item.Weapon { // a weapon's charges could be filled again
			item.Charges = tally.Left
		}
	}
	if kind, name, labelled := strings.Cut(item.Name, ": "); labelled && mentions(kind, itemHeadings) {
		item.Name = name
	}
	item.Name = nameFrom(withoutPage(item.Name))
	if item.Validate() != nil {
		return
	}
	s.isEntry = true
	r.use(s.head.Number, s.body[len(s.body)-1].Number)
	if s.place != nil {
		s.place.Loot = append(s.place.Loot, item)
	}
	if name, isNew := r.claim("item", item.Name, whole(&item)); isNew {
		item.Name = name
		r.Arcana = append(r.Arcana, item)
	}
}

// isItem goes by what stands round a section as well as in it, since a rule or a table can have a die or a price too.
func (s *section) isItem(text string, hasNumbers bool) bool {
	const mostParagraphs = 4
	brief := strings.Count(text, "\n") < mostParagraphs
	isRows := func(l list) bool { return l.start == 0 && !l.bulleted }
	title := strings.ToLower(s.title)
	switch {
	case slices.ContainsFunc(s.lists, isRows), mentions(title, trapWords), itemHeadings[title], itemWords[title],
		namesDie(title) && strings.HasPrefix(text, "Roll "):
		return false
	case s.place != nil && (mentions(title, itemWords) || mentions(title, itemHeadings)):
		return true
	case s.place != nil && brief && worthIn(text) > 0 && s.level > s.place.section.level && !valuable.MatchString(text):
		return true
	case len(s.body) > 1 && !strings.Contains(text, "."): // a list of things
		return false
	case mentions(s.parent.title, itemHeadings) && s.parent.level > 1, hasNumbers && !namesDie(title):
		return true
	}
	return brief && (hasNumbers || chargeWords.MatchString(text) || strings.Contains(text, "Worth ") || s.body[0].Bullet && itemWords[lastWord(title)])
}

func worthIn(text string) money.Coin {
	if m := worthAmount.FindStringSubmatch(text); m != nil {
		return coinOf(m[1], m[2])
	}
	return 0
}

// coinOf reads other games' gold pieces as shillings, which buy about as much.
func coinOf(number, unit string) money.Coin {
	switch strings.ToLower(unit) {
	case "gp", "gold", "sp":
		unit = "s"
	}
	coin, _ := money.Parse(number + unit)
	return coin
}

const several = `(?:two|three|four|five|six|seven|eight|nine|ten|dozen)`

var (
	lootLabels = source.SetOfWords("treasure loot")
	// valuable is what is said to be worth something: "a jet comb worth 20s", "the eggs are worth 5gp".
	valuable = regexp.MustCompile(`(?i)\b(?:(?:an? |the )?(?:[\pL'’-]+ ){0,3}?` + several + `|an?|the|\d+) ((?:[\pL'’-]+ ){1,4}?)(?:is |are |\()?worth\b`)
)

// readLoot finds what a passage puts a price on, and the coin under a label such as "Treasure".
// around is the text that may say how many there are of something that has a price for each.
func (p *place) readLoot(label, text, around string) {
	_, treasure, _ := strings.Cut(text, "Treasure: ")
	if mentions(label, lootLabels) {
		treasure = text
		label = ""
	}
	for _, m := range coinAmount.FindAllStringSubmatch(treasure, -1) {
		if m[1] == "" {
			p.Coin = min(p.Coin+coinOf(m[2], m[3]), money.Max)
		}
	}
	if !strings.Contains(text, "worth ") && !strings.Contains(text, "Worth ") {
		return
	}
	start := 0
	for _, at := range worthAmount.FindAllStringSubmatchIndex(text, -1) {
		name := label
		if named := valuable.FindAllStringSubmatch(text[start:at[1]], -1); named != nil {
			name = source.Capitalised(named[len(named)-1][1])
		}
		start = at[1]
		item := odd.Item{Name: nameFrom(name), Worth: coinOf(text[at[2]:at[3]], text[at[4]:at[5]])}
		if strings.HasPrefix(text[at[1]:], " each") {
			countIn(around, &item)
		}
		if item.Name != "" {
			p.Loot = append(p.Loot, item)
		}
	}
}

// countIn makes "Eggs" three of "Egg", if a text speaks of "three eggs".
func countIn(text string, item *odd.Item) {
	before, _, found := strings.Cut(words.Fold(text), " "+words.Fold(item.Name))
	count := statline.Count(before[strings.LastIndex(before, " ")+1:])
	n, err := strconv.Atoi(string(count))
	if found && err == nil && n <= odd.MaxCount {
		item.Name = cmp.Or(statline.NameOfOne(count, item.Name), item.Name)
		item.Count = n
	}
}
