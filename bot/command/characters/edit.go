package characters

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/call"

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

func ScoreOption(name, label string) action.Option[scoreEdit] {
	return action.NewOption(name, label+": 9 or +1 for what it is now, 9/12 for its maximum too", chat.TextOption, func(text string) (scoreEdit, error) {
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

// Apply raises the maximum along with a score that is set above it.
func (e scoreEdit) Apply(s *odd.Score) {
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
	strOption      = ScoreOption("str", "STR").PublicFromPlayers()
	dexOption      = ScoreOption("dex", "DEX").PublicFromPlayers()
	wilOption      = ScoreOption("wil", "WIL").PublicFromPlayers()
	HPOption       = ScoreOption("hp", "HP").PublicFromPlayers()
	stateOption    = action.ChoiceOption("state", "Overrule how they are", standing, critical, dead).PublicFromPlayers()
	notesOption    = action.ProseOption("notes", "Seen by their player and the referee; none clears them", odd.MaxText)
	portraitOption = action.ProseOption("portrait", "A link to a picture; none clears it", odd.MaxText).PublicFromPlayers()
	traitsOption   = action.ProseOption("traits", "Powers and marks, parted by semicolons; none clears them", odd.MaxText).PublicFromPlayers()
	mountedOption  = action.FlagOption("mounted", "Riding adds 1 Armour").PublicFromPlayers()
	rerollsOption  = action.NumberOption("rerolls", "Rerolls held on a journey", 0, odd.MaxRerolls).PublicFromPlayers()
	levelOption    = action.NumberOption("level", "Experience, from 0 (Novice) to 4 (Master), with no rolls", 0, int(odd.Master)).PublicFromPlayers()
	tripsOption    = action.NumberOption("expeditions", "Expeditions counted towards the next level", 0, 100).PublicFromPlayers()
	LeaderOption   = action.FlagOption("leader", "Its WIL stands in for its band's morale")
	ImmuneOption   = action.FlagOption("immune", "Ordinary weapons do it no harm")

	BodyOptions = []action.AnyOption{action.NewNameOption, strOption, dexOption, wilOption, HPOption, action.ArmourOption, stateOption, notesOption}
)

func editCommands() []action.Command {
	return []action.Command{{Name: "char edit", Help: "Change anything on a sheet; with no options, opens a form", Run: editChar,
		Options: slices.Concat([]action.AnyOption{anyWhoOption}, BodyOptions,
			[]action.AnyOption{portraitOption, traitsOption, mountedOption, rerollsOption, levelOption, tripsOption, action.WasOption})}}
}

func editChar(a *action.Action) error {
	c, err := a.Who()
	if err != nil {
		return err
	}
	if len(a.Call.Args) == 0 || len(a.Call.Args) == 1 && action.WhoOption.Given(a) {
		openSheetForm(a, c, c.Name, sheetFields(c)...)
		return nil
	}
	if err := a.MergeForm(sheetFields(c)); err != nil {
		return err
	}
	return Edit(a, c)
}

// sheetFields is the parts of a sheet that are words, with the name first.
func sheetFields(c *odd.Creature) []chat.Field {
	notes := notesOption.Field("Notes", c.Notes)
	notes.Paragraph = true
	fields := []chat.Field{action.NewNameOption.Field("Name", c.Name), notes, traitsOption.Field("Traits", strings.Join(c.Traits, "; ")), portraitOption.Field("Portrait", c.Portrait)}
	for i := range fields {
		fields[i].Optional = i > 0
	}
	return fields
}

func openSheetForm(a *action.Action, c *odd.Creature, title string, fields ...chat.Field) {
	a.OpenForm(title, chat.Lasting, call.EditCharacter{Who: c.ID, Was: action.Checksums(fields)}, fields...)
}

// text applies a text option, which a form clears by leaving it empty.
func text(a *action.Action, o action.Option[string], field *string) {
	if _, sent := a.Call.Args[o.Name]; sent {
		if *field = o.Of(a); strings.EqualFold(*field, none) {
			*field = ""
		}
	}
}

// Edit applies whichever options were given, and says what changed.
func Edit(a *action.Action, c *odd.Creature) error {
	before := c.Clone()
	action.NewNameOption.Set(a, &c.Name)
	var changes []chat.Text
	for i, o := range []action.Option[scoreEdit]{strOption, dexOption, wilOption, HPOption} {
		if ability := append(slices.Clone(odd.Abilities), "")[i]; o.Given(a) {
			o.Of(a).Apply(c.Score(ability))
			changes = append(changes, view.Score(ability, *c.Score(ability))+" (by hand)")
		}
	}
	traits := strings.Join(c.Traits, "; ")
	text(a, notesOption, &c.Notes)
	text(a, portraitOption, &c.Portrait)
	if c.Portrait != before.Portrait {
		if err := odd.CheckNewPortrait(c.Portrait); err != nil {
			return err
		}
	}
	text(a, traitsOption, &traits)
	c.Traits = nil
	for trait := range strings.SplitSeq(traits, ";") {
		if trait = words.OneLine(trait); trait != "" {
			c.Traits = append(c.Traits, trait)
		}
	}
	action.ArmourOption.Set(a, &c.Armour)
	mountedOption.Set(a, &c.Mounted)
	rerollsOption.Set(a, &c.Rerolls)
	tripsOption.Set(a, &c.Career.Expeditions)
	LeaderOption.Set(a, &c.Nature.Leader)
	ImmuneOption.Set(a, &c.Nature.Immune)
	if levelOption.Given(a) {
		c.Career.Level = odd.Level(levelOption.Of(a))
	}
	if err := rearm(a, c); err != nil {
		return err
	}
	if err := c.Validate(); err != nil {
		return err
	}

	if c.Name != before.Name {
		a.Scene.NarrateOf(c, "%s is now called %s.", before.Name, c.Name)
	}
	if changes = append(changes, view.Edits(before, c)...); len(changes) > 0 {
		a.TellOf(c, "**%s**: %s", c.Name, chat.Join(", ", changes...))
	}
	overruleState(a, c)
	if len(a.Scene.Events) == 0 {
		a.ToUser("%s is as they were.", c.Name)
	}
	return nil
}

func rearm(a *action.Action, c *odd.Creature) error {
	if !action.AttackOption.Given(a) {
		return nil
	}
	if usual := c.Item(c.UsualWeapon().ID); usual != nil {
		usual.Damage, c.LastWeapon = action.AttackOption.Of(a), usual.ID
		return nil
	}
	return c.Add(odd.Item{Name: "attack", Natural: true, Effect: odd.Effect{Damage: action.AttackOption.Of(a)}})
}

func overruleState(a *action.Action, c *odd.Creature) {
	state := stateOption.Of(a)
	if state == dead || state == "" && c.STR.Now == 0 {
		a.Scene.Kill(c, "")
		return
	} else if state == "" {
		return
	}
	c.Death, c.Critical, c.Fled, c.STR.Now = nil, nil, false, max(c.STR.Now, 1)
	if state == critical {
		a.Scene.Fell(c, "")
	} else {
		a.Scene.NarrateOf(c, "%s is on their feet.", c.Name)
	}
}
