package characters

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/sheet"
	"oddbot/rules/words"
)

var scorePattern = regexp.MustCompile(`^([-+]?)\s*(\d{1,8})(?:\s*/\s*(\d{1,8}))?$`)

// ScoreOption takes a change to a score.
func ScoreOption(name, label string) action.Option[sheet.ScoreEdit] {
	return action.NewOption(name, label+": 9 sets it, +1 or -2 changes it, and 9/12 sets its maximum too", chat.TextOption, func(text string) (sheet.ScoreEdit, error) {
		m := scorePattern.FindStringSubmatch(strings.TrimSpace(text))
		if m == nil || m[1] != "" && m[3] != "" {
			return sheet.ScoreEdit{}, check.Refuse("Write %s as 9, 9/12, +1 or -2.", name)
		}
		e := sheet.ScoreEdit{Relative: m[1] != ""}
		e.Now, _ = strconv.Atoi(m[1] + m[2])
		if most, err := strconv.Atoi(m[3]); err == nil {
			e.Max = &most
		}
		return e, nil
	})
}

// none clears a text field, since an option cannot be sent empty.
const none = "none"

// The options of an edit. /foe edit and /company edit share some.
var (
	strOption         = ScoreOption("str", "STR").PublicFromPlayers()
	dexOption         = ScoreOption("dex", "DEX").PublicFromPlayers()
	wilOption         = ScoreOption("wil", "WIL").PublicFromPlayers()
	HPOption          = ScoreOption("hp", "HP").PublicFromPlayers()
	stateOption       = action.ChoiceOption("state", "Set whether they are up, down or dead", sheet.OnTheirFeet, sheet.Felled, sheet.Killed).PublicFromPlayers()
	notesOption       = action.ProseOption("notes", "Notes that only their player and the referee see; type none to clear them", check.MaxText)
	portraitOption    = action.ProseOption(chat.PortraitOption, "A link to a picture; type none to clear it", check.MaxText).PublicFromPlayers()
	pictureOption     = action.FileOption("picture", "A portrait, as a file").PublicFromPlayers()
	traitsOption      = action.ProseOption("traits", "Gifts and oddities, with semicolons between them; type none to clear them", check.MaxText).PublicFromPlayers()
	mountedOption     = action.FlagOption("mounted", "Whether they are riding, which adds 1 Armour").PublicFromPlayers()
	rerollsOption     = action.NumberOption("rerolls", "How many Rerolls they hold, on a journey", 0, odd.MaxRerolls).PublicFromPlayers()
	levelOption       = action.NumberOption("level", "Set their level, from 0 (Novice) to 4 (Master), without changing their scores", 0, int(odd.Master)).PublicFromPlayers()
	expeditionsOption = action.NumberOption("expeditions", "Expeditions counted towards the next level", 0, 100).PublicFromPlayers()
	LeaderOption      = action.FlagOption("leader", "It leads its group, which uses its WIL for morale")
	ImmuneOption      = action.FlagOption("immune", "Ordinary weapons do it no harm")

	BodyOptions = []action.AnyOption{action.NewNameOption, strOption, dexOption, wilOption, HPOption, action.ArmourOption, stateOption, notesOption}
)

func editCommands() []action.Command {
	return []action.Command{{Name: "char edit", Help: "Change anything on a sheet; with no options, opens a form", Run: editChar,
		Options: slices.Concat([]action.AnyOption{anyWhoOption}, BodyOptions,
			[]action.AnyOption{portraitOption, pictureOption, traitsOption, mountedOption, rerollsOption, levelOption, expeditionsOption, action.WasOption, numbersOption})}}
}

func editChar(a *action.Action) error {
	c, err := a.Who()
	if err != nil {
		return err
	}
	fields := sheetFields(c)
	if numbersOption.Of(a) {
		fields = numberFields(c)
	}
	if a.OnlyGiven(action.WhoOption, numbersOption) {
		openSheetForm(a, c, c.Name, numbersOption.Of(a), fields...)
		return nil
	}
	if err := keepPortrait(a, c); err != nil {
		return err
	}
	if err := a.MergeForm(fields); err != nil {
		return err
	}
	if err := confirmOverwriting(a, c); err != nil {
		return err
	}
	return Edit(a, c)
}

// keepPortrait keeps a portrait that came as a file, or as a link that Discord will let expire, and puts its name in the call.
func keepPortrait(a *action.Action, c *odd.Creature) error {
	isNewLink := chat.IsAttachmentLink(portraitOption.Of(a)) && portraitOption.Of(a) != c.Portrait
	if !pictureOption.Given(a) && !isNewLink {
		return nil
	}
	p, err := a.KeepPicture(pictureOption)
	a.Call = a.Again(portraitOption.Is(string(p)))
	return err
}

// confirmOverwriting asks before typed notes or traits replace those on a sheet. A form has shown the old ones already.
func confirmOverwriting(a *action.Action, c *odd.Creature) error {
	if action.WasOption.Given(a) {
		return nil
	}
	var lost []chat.Text
	replaces := func(o action.Option[string], old string) {
		typed := newText(a, o)
		if typed != nil && old != "" && *typed != old {
			lost = append(lost, chat.Textf("This replaces the %s of **%s**, which read: %s", o.Name, c.Name, words.Clip(old, quotedText)))
		}
	}
	replaces(notesOption, c.Notes)
	replaces(traitsOption, strings.Join(c.Traits, "; "))
	portrait := newText(a, portraitOption)
	if portrait != nil && odd.IsPicture(c.Portrait) && *portrait != c.Portrait {
		lost = append(lost, chat.Textf("This replaces the portrait of **%s**.", c.Name))
	}
	if len(lost) == 0 {
		return nil
	}
	return a.Confirm("Replace", chat.Lines(lost...))
}

// quotedText is how much of the old words a warning repeats.
const quotedText = 400

// newText is a text option, or nil if it was not sent. A form clears it by leaving it empty.
func newText(a *action.Action, o action.Option[string]) *string {
	if _, sent := a.Call.Args[o.Name]; !sent {
		return nil
	}
	if strings.EqualFold(o.Of(a), none) {
		return new("")
	}
	return new(o.Of(a))
}

func newTraits(a *action.Action) *[]string {
	typed := newText(a, traitsOption)
	if typed == nil {
		return nil
	}
	var traits []string
	for trait := range strings.SplitSeq(*typed, ";") {
		trait = words.OneLine(trait)
		if trait != "" {
			traits = append(traits, trait)
		}
	}
	return &traits
}

// Edit changes a sheet by whichever options were given.
func Edit(a *action.Action, c *odd.Creature) error {
	a.TrustReferee()
	err := a.Game.Edit(a.Scene, c, sheet.Edit{
		Name:        action.NewNameOption.OrNil(a),
		Notes:       newText(a, notesOption),
		Portrait:    newText(a, portraitOption),
		Traits:      newTraits(a),
		STR:         strOption.OrNil(a),
		DEX:         dexOption.OrNil(a),
		WIL:         wilOption.OrNil(a),
		HP:          HPOption.OrNil(a),
		Armour:      action.ArmourOption.OrNil(a),
		Mounted:     mountedOption.OrNil(a),
		Rerolls:     rerollsOption.OrNil(a),
		Level:       levelOption.OrNil(a),
		Expeditions: expeditionsOption.OrNil(a),
		Footing:     stateOption.Of(a),
		Damage:      action.AttackOption.Of(a),
		Leader:      LeaderOption.OrNil(a),
		Immune:      ImmuneOption.OrNil(a),
		Hidden:      action.HiddenOption.OrNil(a),
	})
	account := view.Tell(a.Scene.Events)
	if account.Public == "" && account.Secret == "" {
		a.ToUser("Nothing about %s was changed.", c.Name)
	}
	return err
}
