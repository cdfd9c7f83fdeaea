package fights

import (
	"cmp"
	"fmt"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/characters"
	"oddbot/bot/command/material"
	"oddbot/bot/command/voices"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/content/statline"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
	"oddbot/rules/words"
)

var (
	monsterOption = action.LineOption("name", "A monster from the bestiary, a person you have written, or any name if you give its stats").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return material.Bestiary(a).Suggest(typed)
	})
	statsOption    = action.ProseOption("stats", "Such as STR 13, 7hp, Armour 1, axe (d6)", action.MaxPaste)
	numberOfOption = action.DiceOption("count", "How many: a number or dice")
	disguiseOption = action.NameOption("looks", "What the players will call it, if its name would give too much away")
	unseenOption   = action.HiddenOption.About("The players can't see it yet")
	keepOption     = action.FlagOption("keep", "").Unlisted()
)

var ordinaryStats = fmt.Sprintf("%dhp", odd.OrdinaryHP)

func foeAddCommands() []action.Command {
	return []action.Command{
		{Name: "foe add", InScene: true, Help: "Add foes from the bestiary or a stat line; with no options, opens a form", For: action.Referees, Run: addFoe,
			Options: []action.AnyOption{monsterOption, statsOption, numberOfOption, unseenOption, disguiseOption, characters.LeaderOption}},
		{Name: "foe paste", InScene: true, Help: "Paste several stat blocks at once", For: action.Referees, Options: []action.AnyOption{statsOption.Unlisted(), action.HiddenOption.Unlisted(), keepOption}, Run: pasteFoes},
		action.SceneControl(action.Referees, foesAppear),
		action.Control(action.Referees, foesMeet),
	}
}

// monster is what /foe add was asked for.
func monster(a *action.Action) (statline.Reading, error) {
	name := monsterOption.Of(a)
	if statsOption.Given(a) {
		read, err := statline.Read(statsOption.Of(a))
		a.Library().Equip(&read)
		read.Monster.Name = cmp.Or(name, read.Monster.Name, "Foe")
		return read, err
	} else if name == "" {
		return statline.Reading{}, check.Refusal("Give a name from the bestiary, or stats such as STR 13, 7hp, axe (d6).")
	}
	bestiary := material.Bestiary(a)
	read, err := statline.Read(name)
	if err == nil && read.Monster.Name != "" && len(words.Match(name, bestiary.Things, bestiary.Key)) == 0 {
		a.Library().Equip(&read)
		return read, nil
	}
	unlisted := len(bestiary.Match(name)) == 0
	if unlisted {
		kin := words.Match(name, a.Game.Creatures.Where((*odd.Creature).IsFoe), func(c *odd.Creature) string { return words.Fold(c.Stem()) })
		if len(kin) > 0 && !slices.ContainsFunc(kin, func(c *odd.Creature) bool { return c.Stem() != kin[0].Stem() }) { // one more of those
			return statline.Reading{Monster: kin[0].Pattern()}, nil
		}
	}
	if unlisted && len(words.Near(name, bestiary.Things, bestiary.Key)) == 0 {
		return statline.Reading{}, action.Question{
			Text:    chat.Textf("The bestiary has no “%s”. Give its `stats`, or add it as an ordinary person: scores of 10, %d HP, d6.", name, odd.OrdinaryHP),
			Buttons: []chat.Button{a.AgainButton("Add an ordinary one", chat.Once, statsOption.Is(ordinaryStats))},
		}
	}
	entry, err := bestiary.One(a, monsterOption)
	if err != nil {
		return statline.Reading{}, err
	}
	return statline.Reading{Monster: entry.Thing}, nil
}

// turnFoe makes a foe of a person: an ordinary one, unless stats are given.
func turnFoe(a *action.Action, p *prep.Person) error {
	read, err := statline.Read(cmp.Or(statsOption.Of(a), ordinaryStats))
	if err != nil {
		return err
	}
	a.Library().Equip(&read)
	characters.LeaderOption.Set(a, &read.Monster.Leader)
	return a.Game.ComeToBlows(a.Scene, p, read.Monster, action.HiddenOption.Of(a))
}

func addFoe(a *action.Action) error {
	if a.OnlyGiven() {
		a.OpenForm("Add foes", chat.Lasting, call.AddFoes{},
			monsterOption.Field("Name", "").About("A monster in the bestiary, or the name of one of your own").OrEmpty(),
			statsOption.Field("Stats", "").About("For one of your own, such as STR 13, 7hp, Armour 1, axe (d6)").Long().OrEmpty(),
			numberOfOption.Field("How many", "").About("A number or dice; one if left empty").OrEmpty(),
			disguiseOption.Field("Looks", "").OrEmpty(),
			unseenOption.Field("Hidden", ""))
		return nil
	}
	person, err := voices.PersonCalled(a, monsterOption.Of(a))
	if err != nil {
		return err
	}
	if person != nil && !a.AnyGiven(numberOfOption, disguiseOption) {
		return turnFoe(a, person)
	}
	read, err := monster(a)
	if err != nil {
		return err
	}
	group := odd.Group{Count: cmp.Or(numberOfOption.Of(a), read.Count), Monster: read.Monster}
	characters.LeaderOption.Set(a, &group.Leader)
	if disguiseOption.Given(a) {
		group.TrueName, group.Name = group.Name, disguiseOption.Of(a)
	}
	for _, warning := range read.Warnings {
		a.ToReferee("%s", warning)
	}
	return a.Game.AddFoes(a.Scene, []odd.Group{group}, action.HiddenOption.Of(a))
}

func foesAppear(a *action.Action, c call.FoesAppear) error {
	return a.Game.BringOn(a.Scene, action.Among(a.Game.Creatures, c.Who))
}

func foesMeet(a *action.Action, meet call.FoesMeet) error {
	c, err := a.WithID(meet.Target)
	if err != nil {
		return err
	}
	return a.Game.PutWith(a.Scene, action.Among(a.Game.Foes(), meet.Who), c)
}

func pasteFoes(a *action.Action) error {
	if !statsOption.Given(a) {
		a.OpenForm("Paste foes", chat.Lasting, call.PasteFoes{}, statsOption.Field("Stat blocks", "").Long())
		return nil
	}
	readings, err := statline.ReadBlocks(statsOption.Of(a))
	if err != nil {
		return action.AsRefusal(err)
	}
	var groups []odd.Group
	var kept content.Pack
	preview := []chat.Text{"This is how I read them:"}
	for _, r := range readings {
		a.Library().Equip(&r)
		r.Monster.Name = cmp.Or(r.Monster.Name, "Foe")
		group := odd.Group{Count: r.Count, Monster: r.Monster}
		groups = append(groups, group)
		kept.Monsters = append(kept.Monsters, r.Monster)
		preview = append(preview, view.Referee.GroupLine(group), view.Small(chat.Lines(view.Each(r.Warnings, chat.Escape)...)))
	}
	confirmed := action.ConfirmedOption.Is(true)
	switch {
	case !action.ConfirmedOption.Of(a):
		return action.Question{Text: chat.Lines(preview...), Buttons: []chat.Button{
			a.AgainButton("Add", chat.Either, confirmed).Styled(chat.Primary),
			a.AgainButton("Add hidden", chat.Either, confirmed, action.HiddenOption.Is(true)),
			a.AgainButton("Keep in the bestiary", chat.Once, confirmed, keepOption.Is(true)),
		}}
	case keepOption.Of(a):
		return material.AddToPasted(a, kept)
	}
	return a.Game.AddFoes(a.Scene, groups, action.HiddenOption.Of(a))
}
