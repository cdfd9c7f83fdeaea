package travel

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// Choice is a question that takes no roll. Its answers are places in its Options.
type Choice struct {
	prompt.Prompt[int]
	Kind Kind `json:"kind"`
	Dilemma
	Story Story `json:"story,omitzero"` // the one that awaits a verdict
}

var choiceKinds = []Kind{
	FreakWeather, Danger, Ruins, Salvage, AlienWonder, Wonder, Solace, Caught, Guardian, Lame,
	Supplies, Camp, Gift, Advance, WorldBuilding, Bonds, Tale,
}

// Decider is who settles a Choice.
type Decider int

// The deciders.
const (
	Party   Decider = iota // by most votes
	Each                   // character, for themselves
	Referee                // alone
)

// Decider is who settles it.
func (c *Choice) Decider() Decider {
	switch c.Kind {
	case Supplies, Camp, Gift, Advance:
		return Each
	case WorldBuilding, Bonds, Tale:
		return Referee
	}
	return Party
}

func (t *Trip) ask(kind Kind, whom odd.Creatures, words Dilemma) {
	t.Choice = &Choice{Prompt: prompt.Open[int](whom, t.Terms), Kind: kind, Dilemma: words}
	if len(whom) == 0 && t.Choice.Decider() != Referee {
		t.settle(0)
	}
}

// among makes a Dilemma whose options are creatures.
func among(ask string, creatures odd.Creatures) Dilemma {
	words := Dilemma{Ask: ask}
	for _, c := range creatures {
		words.Options = append(words.Options, Option{Label: c.Name, Who: c.ID})
	}
	return words
}

func (t *Trip) offered(option int) bool {
	return t.Choice != nil && option >= 0 && option < len(t.Choice.Options)
}

// Choose takes the answer of some characters. A vote closes as soon as one option has a majority.
func (t *Trip) Choose(option int, characters ...*odd.Creature) error {
	c := t.Choice
	if !t.offered(option) {
		return ErrClosed
	}
	for _, who := range characters {
		if !c.Awaits(who.ID) {
			return odd.Refuse("%s has no answer left to give.", who.Name)
		}
		if a := c.Options[option].Ability; c.Kind == Camp && a != "" && who.Recoverable(a) == 0 {
			return odd.Refuse("%s has no %s that can come back. Pick something else.", who.Name, a)
		}
		c.Answer(who.ID, option)
	}
	votes := 0
	for _, answer := range c.Answers {
		if answer == option {
			votes++
		}
	}
	if len(c.Waiting(t.World)) == 0 || c.Decider() == Party && 2*votes > len(c.Asked) {
		t.settle(prompt.Tally(&c.Prompt, 0))
		t.proceed()
	}
	return nil
}

// Rule is the referee's word, which settles a vote or a verdict at once.
func (t *Trip) Rule(option int) error {
	if !t.offered(option) || t.Choice.Decider() == Each {
		return ErrClosed
	}
	t.settle(option)
	t.proceed()
	return nil
}

// Resolve stops waiting for answers. A Challenge may yet wait for Rerolls, until it is resolved again.
func (t *Trip) Resolve() { t.hurry(false) }

// Expire closes the open question at its deadline.
func (t *Trip) Expire() { t.hurry(true) }

func (t *Trip) hurry(lastCall bool) {
	if t.Challenge != nil {
		t.hurryChallenge(lastCall)
	} else if t.Choice != nil {
		t.settle(prompt.Tally(&t.Choice.Prompt, 0))
	}
	t.proceed()
}

// settle closes the Choice. Where each chooses alone, the option is ignored.
func (t *Trip) settle(option int) {
	c := t.Choice
	t.Choice = nil
	if c.Decider() != Each {
		t.Tell(Chosen{Choice: *c, Option: c.Options[option]})
		t.carryOut(c, option)
		return
	}
	c.Default(t.World, func(who *odd.Creature) int { return t.usualPick(c, who) })
	t.Tell(Chosen{Choice: *c})
	for _, who := range t.Characters() {
		if pick, answered := c.Answers[who.ID]; answered {
			t.grant(c, who, pick)
		}
	}
}

func (t *Trip) carryOut(c *Choice, option int) {
	bold := option != 0
	switch kind := c.Kind; {
	case c.Decider() == Referee:
		t.judge(c.Story, option == accept)
	case kind == Solace:
		t.ease(t.Characters().Find(c.Options[option].Who))
	case kind == Guardian && !bold:
		t.challenge(Guardian, t.entry(Guardian).Trial)
	case kind == Caught && !bold:
		t.payToll()
	case !bold:
		// Caution costs the day only where the trouble lies across the route.
		t.today().Wasted = t.today().Wasted || kind == FreakWeather || kind == Danger
	case kind == FreakWeather:
		t.endure()
	case kind == Danger, kind == Ruins, kind == AlienWonder && t.Unrefereed:
		t.challenge(kind, t.entry(kind).Trial)
	case kind == AlienWonder, kind == Guardian:
		t.today().Halted = true
	case kind == Salvage:
		t.salvage()
	case kind == Wonder:
		t.linger()
	case kind == Caught:
		t.stand()
	case kind == Lame:
		for _, left := range t.lame() {
			left.Away = true
		}
	}
}

// usualPick answers for a character who has not.
func (t *Trip) usualPick(c *Choice, who *odd.Creature) int {
	best := func(worth func(odd.Ability) int) int {
		return slices.Index(c.Options, slices.MaxFunc(c.Options, func(x, y Option) int { return worth(x.Ability) - worth(y.Ability) }))
	}
	switch c.Kind {
	case Gift:
		return t.Roll(dice.Die(len(c.Options))) - 1
	case Advance:
		return best(func(a odd.Ability) int { return -who.Score(a).Max })
	case Camp:
		return best(func(a odd.Ability) int {
			if a == "" {
				return 1 // a Reroll beats nothing, and loses to any lost point
			}
			return 2 * who.Recoverable(a)
		})
	}
	return 0
}

func (t *Trip) grant(c *Choice, who *odd.Creature, pick int) {
	switch option := c.Options[pick]; {
	case c.Kind == Supplies && pick == 0:
		t.drain(who, odd.STR, 1)
	case c.Kind == Supplies:
		t.expose(who)
	case c.Kind == Camp:
		t.recover(who, option.Ability)
	case c.Kind == Gift:
		t.giveReroll(t.Characters().Find(option.Who))
	case c.Kind == Advance:
		t.advance(who, option.Ability)
	}
}
