package command

import (
	"regexp"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

var (
	abilityOption = choiceOption("ability", "The score to roll under", odd.Abilities...)
	saversOption  = listOption("who", "Your own character if left out; the referee can ask everyone").suggesting(suggestList(suggestControlled, everyone))
	reasonOption  = lineOption("reason", "What it is for")
	onFailOption  = lineOption("on_fail", "What failing costs: d8, d12 DEX, or a hazard").suggesting(suggestHazards)
	restOption    = flagOption("rest", "").unlisted()
)

func saveCommands() []Command {
	return []Command{
		{Name: "save", Help: "Roll a Save: a d20, at or under a score", Run: save,
			Options: []AnyOption{abilityOption.required(), saversOption, reasonOption, onFailOption, d20RolledOption}},
		{Name: "reroll save", Internal: true, Run: rerollSave},
		{Name: "group save", Internal: true, Run: answerGroupSave},
		{Name: "reaction", Help: "See what first impression the party makes", Run: reaction,
			Options: []AnyOption{whoOption.about("Who is in front; your own character, or the best WIL"), d20RolledOption}},
	}
}

func suggestHazards(a *Action, typed string) []chat.Choice {
	return shelved(a.knownLibrary().Hazards, "").suggest(typed)
}

var leadingVerb = regexp.MustCompile(`(?i)^(lose|take)s? `)

// parseHarm reads "d8", "d12 DEX" or "2d6 ignores armour".
func parseHarm(text string) (e odd.Effect, err error) {
	var rest string
	const unreadable odd.Refusal = "I can't read that as harm. Write 3, d8 or d12 DEX, or name a hazard."
	if e.Damage, rest, err = dice.Cut(leadingVerb.ReplaceAllString(text, "")); err != nil {
		return e, unreadable
	}
	for word := range strings.FieldsSeq(odd.Fold(rest)) {
		switch word {
		case "hp", "damage", "loss", "to", "armour", "armor":
		case "ignore", "ignores", "ignoring", "no":
			e.IgnoreArmour = true
		default:
			if e.To != "" || e.To.UnmarshalText([]byte(word)) != nil {
				return e, unreadable
			}
		}
	}
	return e, odd.CheckDice("Harm", e.Damage, 0, odd.MaxHP)
}

// hazard resolves an option to harm as it is typed, or to a hazard by its name.
func (a *Action) hazard(o Option[string]) (odd.Hazard, error) {
	harm, err := parseHarm(o.of(a))
	hazards := shelved(a.knownLibrary().Hazards, "")
	if err == nil || len(hazards.match(o.of(a))) == 0 {
		return odd.Hazard{Effect: harm}, err
	}
	known, err := hazards.one(a, o)
	if err != nil {
		return odd.Hazard{}, err
	}
	return known.Thing, nil
}

func save(a *Action) error {
	peril := rules.Peril{Ability: abilityOption.of(a), Reason: reasonOption.of(a)}
	if onFailOption.given(a) {
		hazard, err := a.hazard(onFailOption)
		if err != nil {
			return err
		}
		peril.OnFail = &hazard
	}
	if odd.Fold(saversOption.of(a)) == everyone {
		return a.askEveryone(peril)
	}
	savers, err := a.severalOrOwn(saversOption)
	if err != nil {
		return err
	} else if len(savers) > 1 && d20RolledOption.given(a) {
		return odd.Refusal("One die can't serve several Saves. Leave out rolled, or name one character.")
	}
	if a.looks = peril.OnFail == nil; peril.Reason != "" {
		a.scene.TellOf(savers[0], view.Line{Text: view.Small(chat.Escape(peril.Reason))})
	}
	for _, c := range savers {
		passed, err := peril.Face(a.scene, c, d20RolledOption.of(a))
		if err != nil {
			return err
		}
		if !passed && peril.OnFail == nil && c.Rerolls > 0 {
			a.offer(button("Reroll for "+c.Name, chat.Once, call("reroll save", whoOption.is(ref(c.ID)), abilityOption.kept(a))))
		}
	}
	return nil
}

// severalOrOwn is the living creatures that a list names, or else the user's character.
func (a *Action) severalOrOwn(o Option[string]) (odd.Creatures, error) {
	if !o.given(a) {
		c, err := a.own()
		return odd.Creatures{c}, err
	}
	named, err := a.severalControlled(o)
	if dead := named.Where((*odd.Creature).Dead); len(dead) > 0 {
		return nil, odd.Refuse("%s is dead. The referee can overrule that with /char edit.", dead[0].Name)
	}
	return named, err
}

func rerollSave(a *Action) error {
	c, err := a.living()
	if err != nil {
		return err
	} else if c.Rerolls == 0 {
		return odd.Refuse("%s has no Reroll left.", c.Name)
	}
	c.Rerolls--
	a.say("%s spends a Reroll.", c.Name)
	a.scene.Save(c, abilityOption.of(a), 0)
	return nil
}

func (a *Action) askEveryone(peril rules.Peril) error {
	if err := a.mustReferee(); err != nil {
		return err
	} else if d20RolledOption.given(a) {
		return odd.Refusal("Each player rolls their own Save, so leave out rolled.")
	}
	asked := a.game.Characters()
	save, err := a.game.AskSave(peril, asked, a.terms())
	if err != nil {
		return err
	}
	a.public = a.groupSaveMessage(*save)
	for _, c := range asked {
		a.public.Ping(c.Player)
	}
	return nil
}

func (a *Action) groupSaveMessage(save rules.GroupSave) chat.Message {
	m := chat.Message{Text: view.GroupSave(save, &a.game.World)}
	if len(save.Waiting(&a.game.World)) > 0 {
		m.Buttons = []chat.Button{
			button("Roll", chat.Lasting, call("group save", idOption.is(save.ID))).Styled(chat.Primary),
			button("Roll for the rest", chat.Lasting, call("group save", idOption.is(save.ID), restOption.is(true))),
		}
	}
	return m
}

func answerGroupSave(a *Action) error {
	if !restOption.of(a) {
		return a.rollGroupSave(idOption.of(a), func(c *odd.Creature) bool { return c.Player == a.user })
	} else if err := a.mustReferee(); err != nil {
		return err
	}
	return a.rollGroupSave(idOption.of(a), func(*odd.Creature) bool { return true })
}

func (a *Action) rollGroupSave(id odd.ID, rolls func(*odd.Creature) bool) error {
	var rolled odd.Creatures
	save, err := a.game.RollGroupSave(a.scene, id, func(c *odd.Creature) bool {
		if rolls(c) {
			rolled = append(rolled, c)
		}
		return rolls(c)
	})
	if err != nil {
		return err
	}
	a.refill(a.groupSaveMessage(save))
	a.record(chat.Lines(view.Each(rolled, func(c *odd.Creature) chat.Text { return view.Save(c.Name, save.Answers[c.ID]) })...), false)
	return nil
}

// leader is who speaks or moves first for the party: the one named, the user's character, or the best at it.
func (a *Action) leader(best odd.Ability) (*odd.Creature, error) {
	if own := a.game.Character(a.user); whoOption.given(a) || !a.referee() || own != nil && own.CanAct() && !a.table.Seated(a.user) {
		return a.living()
	}
	if c := a.game.Characters().Able().Best(best); c != nil {
		return c, nil
	}
	return nil, odd.Refusal("Nobody in the party can act. Players join with /newchar.")
}

func reaction(a *Action) error {
	c, err := a.leader(odd.WIL)
	if err != nil {
		return err
	}
	if a.scene.Save(c, odd.WIL, d20RolledOption.of(a)) {
		a.scene.NarrateOf(c, "The first impression is fair. They will listen.")
	} else {
		a.scene.NarrateOf(c, "The first impression is bad.")
	}
	if len(a.game.Foes().Able()) > 0 && !a.game.Fight.On() {
		a.offer(startFightButton())
	}
	return nil
}
