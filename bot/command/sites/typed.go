package sites

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/content"
	"oddbot/content/statline"
	"oddbot/rules/check"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// entries parts a list at its new lines and semicolons, and takes off bullets.
func entries(text string) (list []string) {
	for _, entry := range strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		entry = bullet.ReplaceAllString(words.OneLine(entry), "")
		if entry != "" {
			list = append(list, entry)
		}
	}
	return list
}

var bullet = regexp.MustCompile(`^[-*•–] `)

func readEncounters(library *content.Library, text string) (list []site.Encounter) {
	rows := library.Encounters(text)
	if strings.Contains(text, "\n") { // a semicolon is then part of its row
		rows = nil
		for row := range strings.Lines(text) {
			rows = append(rows, library.Encounter(words.OneLine(row)))
		}
	}
	for _, row := range rows {
		if !row.Empty() {
			list = append(list, site.Encounter{Encounter: row})
		}
	}
	return list
}

// readFoes takes a list of names and stat lines, which may end in whole stat blocks.
func readFoes(library *content.Library, text string) (groups []odd.Group, err error) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	stats := slices.IndexFunc(lines, statline.StartsWithStat)
	for i, line := range lines {
		listed, err := readFoeList(library, line)
		if stats >= 0 && (err != nil || i >= stats-1) { // the name above the stats may be in the bestiary too
			blocks, err := readStatBlocks(library, strings.Join(lines[i:], "\n"))
			return append(groups, blocks...), err
		} else if err != nil {
			return nil, err
		}
		groups = append(groups, listed...)
	}
	return groups, nil
}

func readFoeList(library *content.Library, line string) (groups []odd.Group, err error) {
	parts := entries(line)
	if slices.ContainsFunc(parts, statline.StartsWithStat) { // one stat line, with semicolons in it
		return readStatBlocks(library, line)
	}
	for _, e := range library.Encounters(strings.Join(parts, ";")) {
		if len(e.Foes) == 0 {
			return nil, check.Refuse("The bestiary has no “%s”. Give its HP too, as in: 2 cultists 4hp, knife (d6).", words.Clip(cmp.Or(e.Text, e.Referee), check.MaxName))
		}
		groups = append(groups, e.Foes...)
	}
	return groups, nil
}

func readStatBlocks(library *content.Library, text string) (groups []odd.Group, err error) {
	readings, err := statline.ReadBlocks(text)
	if err != nil {
		return nil, action.AsRefusal(err)
	}
	for _, r := range readings {
		library.Equip(&r)
		r.Monster.Name = cmp.Or(r.Monster.Name, "Foe")
		groups = append(groups, odd.Group{Count: r.Count, Monster: r.Monster})
	}
	return groups, nil
}

func readLoot(library *content.Library, text string) (loot odd.Bag, err error) {
	for _, entry := range entries(text) {
		coin, err := money.Parse(entry)
		if err == nil {
			loot.Coin += coin
		} else {
			loot.Items = append(loot.Items, readTreasure(library, entry))
		}
	}
	return loot, loot.Validate()
}

func readTreasure(library *content.Library, entry string) odd.Item {
	if arcanum, found := library.Arcana.Find(entry); found {
		return arcanum
	}
	count, name := action.ReadCount(entry)
	item := library.ReadItem(name)
	if count > 1 {
		item.Count = count
	}
	return item
}

var savedAgainst = regexp.MustCompile(`(?i)^(?:(STR|DEX|WIL) save|save (?:vs\.? )?(STR|DEX|WIL))(?:,? or |$)`)

// readHazards reads "Pit: DEX Save or d6 damage. The floor gives way.", or the name of one in the library.
func readHazards(library *content.Library, text string) (hazards []odd.Hazard, err error) {
	for entry := range strings.Lines(text) {
		entry = bullet.ReplaceAllString(words.OneLine(entry), "")
		if entry == "" {
			continue
		}
		h, known := library.Hazards.Find(entry)
		if !known {
			h, err = readHazard(entry)
		}
		if err != nil {
			return nil, err
		}
		hazards = append(hazards, h)
	}
	return hazards, nil
}

func readHazard(entry string) (h odd.Hazard, err error) {
	name, rule, named := strings.Cut(entry, ":")
	if !named {
		name = "Trap"
		rule = entry
	}
	rule, told, _ := strings.Cut(strings.TrimSpace(rule)+" ", ". ")
	rule = strings.TrimSpace(rule)
	save := savedAgainst.FindStringSubmatch(rule)
	if save != nil {
		rule = rule[len(save[0]):]
	}
	if rule != "" || save == nil {
		h.Effect, err = action.ParseHarm(rule)
	}
	if err != nil {
		return h, check.Refuse("I can’t read “%s” as a hazard. Write its name, any Save, and the harm, as in: Pit: DEX Save or d6 damage. Words to read out can follow a full stop.",
			words.Clip(entry, check.MaxName))
	}
	if save != nil {
		h.Save = odd.Ability(strings.ToUpper(save[1] + save[2]))
	}
	h.Name = strings.TrimSpace(name)
	h.Text = strings.TrimSpace(told)
	return h, nil
}
