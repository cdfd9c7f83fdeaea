package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

var (
	answerOption = numberOption("answer", "", 0, odd.MaxParty).unlisted()
	spentOption  = carried[string]("gear") // a character's id and an item's
)

func travelQuestionCommands() []Command {
	answering := func(name string, answer func(*Action, *travel.Trip) error) Command {
		return Command{Name: name, Internal: true, Options: []AnyOption{idOption, textOption, answerOption, spentOption}, Run: func(a *Action) error {
			if a.game.Travel.Question() != idOption.of(a) {
				return travel.ErrClosed
			}
			return a.travel(func(t *travel.Trip) error { return answer(a, t) })
		}}
	}
	return []Command{
		answering("travel answer", answerQuestion), answering("travel gear", spendGear), answering("travel resolve", resolveQuestion),
		answering("travel reroll", spendReroll), answering("travel accept", acceptFailure),
	}
}

func (a *Action) travelDeadline() error {
	a.Venue = a.game.Travel.Venue()
	return a.travel(func(t *travel.Trip) error { t.Expire(); return nil })
}

// putQuestion adds a new question to the public message. Its controls carry the words above it, so that filling it
// in keeps them.
func (a *Action) putQuestion() {
	a.public = a.questionMessage(view.Tell(a.scene.Events).Public)
	a.public.Text = ""
}

// fillIn shows how each question that has just closed ended: in its own message if that was pressed, else above the outcome.
func (a *Action) fillIn(asked odd.ID) {
	for i, e := range slices.Backward(a.scene.Events) {
		var id odd.ID
		var card *chat.Card
		var answers chat.Text
		switch e := e.(type) {
		case travel.Tested:
			id, card, answers = e.Challenge.ID, view.ChallengeCard(e.Challenge), view.Attempts(e.Challenge)
		case travel.Chosen:
			id, card, answers = e.Choice.ID, view.ChoiceCard(e.Choice, a.scene.World), view.Answers(e.Choice, a.scene.World, "")
		default:
			continue
		}
		if id == asked { // or /undo would name the first answer, which may be older than this action
			a.label = cmp.Or(card.Title, "the party’s choice") + " (its outcome, and all that came of it)."
		}
		if id == asked && a.pressed() {
			a.refill(chat.Message{Text: textOption.of(a), Card: card})
			a.record(answers, false)
		} else {
			a.scene.Events = slices.Insert(a.scene.Events, i, odd.Event(view.Line{Text: answers}))
		}
	}
}

func (a *Action) questionMessage(above chat.Text) chat.Message {
	t, w := &a.game.Travel, &a.game.World
	m := chat.Message{Text: above, Card: view.OpenQuestion(t, w)}
	if strings.Contains(string(above), m.Card.Footer) { // the last leg has just shown the same miles
		m.Card.Footer = ""
	}
	control := func(command string) chat.Call { return call(command, idOption.is(t.Question()), textOption.is(above)) }
	var options []travel.Option
	switch c := t.Challenge; {
	case c == nil:
		options = t.Choice.Options
	case len(c.Rerollers(w)) > 0:
		m.Buttons = []chat.Button{
			button("Spend a Reroll", chat.Again, control("travel reroll")).Styled(chat.Primary),
			button("Accept", chat.Again, control("travel accept")),
		}
		return m
	default:
		if options = c.Approaches; !c.GearUsed() {
			m.Menus = []chat.Menu{menu("Or use up fitting gear, to pass a Save", chat.Again, control("travel gear"), spentOption, gearChoices(c.Waiting(w)))}
		}
	}
	var choices []chat.Choice
	for i, o := range options {
		if t.Challenge != nil {
			o.Label += " (" + string(o.Ability) + ")"
		}
		choices = append(choices, chat.Choice{Label: o.Label, Value: strconv.Itoa(i)})
		m.Buttons = append(m.Buttons, button(o.Label, chat.Again, with(control("travel answer"), answerOption.is(i))).Styled(chat.Primary))
	}
	if len(options) >= chat.RowWidth {
		m.Buttons, m.Menus = nil, []chat.Menu{menu("Choose", chat.Again, control("travel answer"), answerOption, choices)}
	}
	if t.Challenge != nil || t.Choice.Decider() == travel.Each || t.Choice.Decider() == travel.Party && !w.Solo() {
		m.Buttons = append(m.Buttons, button("Resolve", chat.Again, control("travel resolve")))
	}
	return m
}

// gearChoices shares the lines of one menu evenly among the characters.
func gearChoices(waiting odd.Creatures) (choices []chat.Choice) {
	for _, c := range waiting {
		gear := travel.Gear(c)
		// Tools are likelier to fit than weapons, so weapons are the first to be left off.
		gear = slices.Concat(slices.DeleteFunc(slices.Clone(gear), odd.Item.IsWeapon), slices.DeleteFunc(gear, func(i odd.Item) bool { return !i.IsWeapon() }))
		for _, item := range gear[:min(len(gear), max(chat.MaxChoices/len(waiting), 1))] {
			choices = append(choices, chat.Choice{Label: c.Name + ": " + item.Name, Value: string(c.ID + " " + item.ID)})
		}
	}
	return choices
}

// mine lists the user's own among some characters, the active one first. Those that nobody plays are the referee's.
func (a *Action) mine(among odd.Creatures) odd.Creatures {
	own := among.Where(func(c *odd.Creature) bool { return c.Player == a.user || c.Player == "" && a.referee() })
	if i := slices.Index(own, a.game.Character(a.user)); i > 0 {
		own[0], own[i] = own[i], own[0]
	}
	return own
}

const errAnswered odd.Refusal = "You have already answered, or have nobody in this. Resolve answers for those who are missing."

func answerQuestion(a *Action, t *travel.Trip) error {
	answer := answerOption.of(a)
	if c := t.Challenge; c != nil {
		if own := a.mine(c.Waiting(t.World)); len(own) > 0 {
			return t.Attempt(own[0], answer, "")
		}
		return errAnswered
	}
	own := a.mine(t.Choice.Waiting(t.World))
	switch decider := t.Choice.Decider(); {
	case decider == travel.Referee && !a.referee():
		return a.mustReferee()
	case decider == travel.Referee, decider == travel.Party && a.referee() && !a.open():
		return t.Rule(answer)
	case decider == travel.Each && len(own) > 0:
		return t.Choose(answer, own[0])
	case len(own) > 0:
		return t.Choose(answer, own...)
	}
	return errAnswered
}

func spendGear(a *Action, t *travel.Trip) error {
	holder, item, _ := strings.Cut(spentOption.of(a), " ")
	who := t.Characters().Find(odd.ID(holder))
	if who == nil || t.Challenge == nil {
		return travel.ErrClosed
	} else if err := a.mustControl(who); err != nil {
		return err
	}
	return t.Attempt(who, t.Challenge.Best(who), odd.ID(item))
}

// resolveQuestion is for the referee, or whoever began the journey.
func resolveQuestion(a *Action, t *travel.Trip) error {
	if j := t.Journey; j == nil || a.mine(t.Creatures).Find(j.Leader) == nil {
		if err := a.mustReferee(); err != nil {
			return err
		}
	}
	t.Resolve()
	return nil
}

func (a *Action) rerollers(t *travel.Trip) odd.Creatures {
	if t.Challenge == nil {
		return nil
	}
	return a.mine(t.Challenge.Rerollers(t.World))
}

func spendReroll(a *Action, t *travel.Trip) error {
	if own := a.rerollers(t); len(own) > 0 {
		return t.Reroll(own[0], true)
	}
	return odd.Refusal("A Reroll is spent by its holder, on a failed Save of their own, and you have none to spend here.")
}

func acceptFailure(a *Action, t *travel.Trip) error {
	own := a.rerollers(t)
	if len(own) == 0 {
		return resolveQuestion(a, t)
	}
	// One holder's refusal can leave the others' Rerolls no hope, and so close the Challenge.
	for ; len(own) > 0; own = a.rerollers(t) {
		if err := t.Reroll(own[0], false); err != nil {
			return err
		}
	}
	return nil
}
