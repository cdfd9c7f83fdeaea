package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

// scoreEdit is "9", "9/12", "+1" or "-2".
type scoreEdit struct {
	now, max int
	relative bool
	hasMax   bool
}

var scorePattern = regexp.MustCompile(`^([-+]?)\s*(\d{1,8})(?:\s*/\s*(\d{1,8}))?$`)

func scoreOption(name, label string) Option[scoreEdit] {
	return newOption(name, label+": 9 or +1 for what it is now, 9/12 for its maximum too", chat.TextOption, func(text string) (scoreEdit, error) {
		m := scorePattern.FindStringSubmatch(strings.TrimSpace(text))
		if m == nil || m[1] != "" && m[3] != "" {
			return scoreEdit{}, odd.Refuse("Write %s as 9, 9/12, +1 or -2.", name)
		}
		e := scoreEdit{relative: m[1] != "", hasMax: m[3] != ""}
		e.now, _ = strconv.Atoi(m[1] + m[2])
		e.max, _ = strconv.Atoi(m[3])
		return e, nil
	})
}

// apply raises the maximum along with a score that is set above it.
func (e scoreEdit) apply(s *odd.Score) {
	switch {
	case e.hasMax:
		*s = odd.Score{Now: e.now, Max: e.max}
		return
	case e.relative:
		s.Now = max(s.Now+e.now, 0)
	default:
		s.Now = e.now
	}
	s.Max = max(s.Max, s.Now)
}

type vitalState string

const (
	standing vitalState = "on their feet"
	critical vitalState = "Critical Damage"
	dead     vitalState = "dead"
)

// none clears a text field, since an option cannot be sent empty.
const none = "none"

var (
	strOption      = scoreOption("str", "STR")
	dexOption      = scoreOption("dex", "DEX")
	wilOption      = scoreOption("wil", "WIL")
	hpOption       = scoreOption("hp", "HP")
	armourOption   = numberOption("armour", "Armour", 0, odd.MaxArmour)
	stateOption    = choiceOption("state", "Overrule how they are", standing, critical, dead)
	notesOption    = proseOption("notes", "Seen by their player and the referee; none clears them", odd.MaxText)
	portraitOption = proseOption("portrait", "A link to a picture; none clears it", odd.MaxText)
	traitsOption   = proseOption("traits", "Powers and marks, parted by semicolons; none clears them", odd.MaxText)
	mountedOption  = flagOption("mounted", "Riding adds 1 Armour")
	rerollsOption  = numberOption("rerolls", "Rerolls held on a journey", 0, odd.MaxRerolls)
	levelOption    = numberOption("level", "Experience, from 0 (Novice) to 4 (Master), with no rolls", 0, int(odd.Master))
	tripsOption    = numberOption("expeditions", "Expeditions counted towards the next level", 0, 100)
	attackOption   = diceOption("damage", "The dice of its usual attack")
	leaderOption   = flagOption("leader", "Its WIL stands in for its band's morale")
	immuneOption   = flagOption("immune", "Ordinary weapons do it no harm")

	bodyOptions = []AnyOption{newNameOption, strOption, dexOption, wilOption, hpOption, armourOption, stateOption, notesOption}
)

func editCommands() []Command {
	return []Command{{Name: "char edit", Help: "Change anything on a sheet; with no options, opens a form", Run: editChar,
		Options: slices.Concat([]AnyOption{anyWhoOption}, bodyOptions,
			[]AnyOption{portraitOption, traitsOption, mountedOption, rerollsOption, levelOption, tripsOption})}}
}

func editChar(a *Action) error {
	c, err := a.who()
	if err != nil {
		return err
	}
	if len(a.Call.Args) == 0 || len(a.Call.Args) == 1 && whoOption.given(a) {
		notes, traits, portrait := notesOption.field("Notes", c.Notes), traitsOption.field("Traits", strings.Join(c.Traits, "; ")), portraitOption.field("Portrait", c.Portrait)
		notes.Paragraph, notes.Optional, traits.Optional, portrait.Optional = true, true, true, true
		a.ask(c.Name, chat.Lasting, call("char edit", whoOption.is(ref(c.ID))), newNameOption.field("Name", c.Name), notes, traits, portrait)
		return nil
	}
	return a.edit(c)
}

// text applies a text option, which a form clears by leaving it empty.
func (a *Action) text(o Option[string], field *string) {
	if _, sent := a.Call.Args[o.Name]; sent {
		if *field = o.of(a); strings.EqualFold(*field, none) {
			*field = ""
		}
	}
}

// edit applies whichever options were given, and says what changed.
func (a *Action) edit(c *odd.Creature) error {
	before := c.Clone()
	newNameOption.set(a, &c.Name)
	var changes []chat.Text
	for i, o := range []Option[scoreEdit]{strOption, dexOption, wilOption, hpOption} {
		if ability := append(slices.Clone(odd.Abilities), "")[i]; o.given(a) {
			o.of(a).apply(c.Score(ability))
			changes = append(changes, view.Score(ability, *c.Score(ability)))
		}
	}
	traits := strings.Join(c.Traits, "; ")
	a.text(notesOption, &c.Notes)
	a.text(portraitOption, &c.Portrait)
	a.text(traitsOption, &traits)
	c.Traits = nil
	for trait := range strings.SplitSeq(traits, ";") {
		if trait = words.OneLine(trait); trait != "" {
			c.Traits = append(c.Traits, trait)
		}
	}
	armourOption.set(a, &c.Armour)
	mountedOption.set(a, &c.Mounted)
	rerollsOption.set(a, &c.Rerolls)
	tripsOption.set(a, &c.Career.Expeditions)
	leaderOption.set(a, &c.Nature.Leader)
	immuneOption.set(a, &c.Nature.Immune)
	if levelOption.given(a) {
		c.Career.Level = odd.Level(levelOption.of(a))
	}
	if err := a.rearm(c); err != nil {
		return err
	}
	if err := c.Validate(); err != nil {
		return err
	}

	if c.Name != before.Name {
		a.scene.NarrateOf(c, "%s is now called %s.", before.Name, c.Name)
	}
	if changes = append(changes, view.Edits(before, c)...); len(changes) > 0 {
		a.sayOf(c, "**%s**: %s", c.Name, chat.Join(", ", changes...))
	}
	a.overruleState(c)
	if len(a.scene.Events) == 0 {
		a.tell("%s is as they were.", c.Name)
	}
	return nil
}

func (a *Action) rearm(c *odd.Creature) error {
	if !attackOption.given(a) {
		return nil
	}
	if usual := c.Item(c.UsualWeapon().ID); usual != nil {
		usual.Damage, c.LastWeapon = attackOption.of(a), usual.ID
		return nil
	}
	return c.Add(odd.Item{Name: "attack", Natural: true, Effect: odd.Effect{Damage: attackOption.of(a)}})
}

func (a *Action) overruleState(c *odd.Creature) {
	state := stateOption.of(a)
	if state == dead || state == "" && c.STR.Now == 0 {
		a.scene.Kill(c, "")
		return
	} else if state == "" {
		return
	}
	c.Death, c.Critical, c.Fled, c.STR.Now = nil, nil, false, max(c.STR.Now, 1)
	if state == critical {
		a.scene.Fell(c, "")
	} else {
		a.scene.NarrateOf(c, "%s is on their feet.", c.Name)
	}
}
