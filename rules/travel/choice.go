package travel

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// Choice is a question that takes no roll. Its answers are places in its Options.
type Choice struct {
	prompt.Prompt[int]
	Kind Kind `json:"kind"`
	Dilemma
	Story  Story  `json:"story,omitzero"`  // the one that awaits a verdict
	Gamble Gamble `json:"gamble,omitzero"` // the one that has failed
}

var choiceKinds = []Kind{
	FreakWeather, Danger, Ruins, Salvage, AlienWonder, Wonder, Solace, Caught, Guardian, Lame,
	Supplies, Camp, Gift, Advance, SecondChance, WorldBuilding, Bonds, Tale,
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
	case Supplies, Camp, Gift, Advance, SecondChance:
		return Each
	case WorldBuilding, Bonds, Tale:
		return Referee
	}
	return Party
}

func (g *Guide) ask(kind Kind, whom odd.Creatures, words Dilemma) {
	g.Choice = &Choice{Prompt: prompt.Open[int](whom, g.Terms), Kind: kind, Dilemma: words}
	if len(whom) == 0 && g.Choice.Decider() != Referee {
		g.settle(0)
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

func (g *Guide) offered(option int) bool {
	return g.Choice != nil && option >= 0 && option < len(g.Choice.Options)
}

// Suits reports whether an option would do anything for a character.
func (c *Choice) Suits(who *odd.Creature, o Option) bool {
	return c.Kind != Camp || o.Ability == "" || who.Recoverable(o.Ability) > 0
}

// Choose takes the answer of some characters. A vote closes as soon as most of the players are for one option.
func (g *Guide) Choose(option int, characters ...*odd.Creature) error {
	c := g.Choice
	if !g.offered(option) {
		return ErrClosed
	}
	for _, who := range characters {
		if !c.Awaits(who.ID) {
			return check.Refuse("%s has already answered.", who.Name)
		}
		if !c.Suits(who, c.Options[option]) {
			return check.Refuse("%s has no %s that can come back. Pick something else.", who.Name, c.Options[option].Ability)
		}
		c.Answer(who.ID, option)
	}
	votes, voters := c.votes(g.World)
	spent := c.Kind == SecondChance && option == redo
	if len(c.Waiting(g.World)) == 0 || spent || c.Decider() == Party && 2*votes[option] > voters {
		g.settle(c.winner(g.World))
		g.proceed()
	}
	return nil
}

// votes counts one for each player, however many characters they have, and says how many could vote.
func (c *Choice) votes(w *odd.World) (byOption []int, voters int) {
	byOption = make([]int, len(c.Options))
	counted := map[odd.Player]bool{}
	for _, who := range w.Creatures {
		if !slices.Contains(c.Asked, who.ID) || who.Player != "" && counted[who.Player] {
			continue
		}
		counted[who.Player] = true
		voters++
		if option, given := c.Answers[who.ID]; given {
			byOption[option]++
		}
	}
	return byOption, voters
}

// winner is the option with the most votes. A tie, or silence, takes the first.
func (c *Choice) winner(w *odd.World) int {
	votes, _ := c.votes(w)
	most := slices.Max(votes)
	first := slices.Index(votes, most)
	if slices.Contains(votes[first+1:], most) {
		return 0
	}
	return first
}

// Rule is the referee's word, which settles a vote or a verdict at once.
func (g *Guide) Rule(option int) error {
	if !g.offered(option) || g.Choice.Decider() == Each {
		return ErrClosed
	}
	g.settle(option)
	g.proceed()
	return nil
}

// Resolve stops waiting for answers. A Challenge may yet wait for Rerolls, until it is resolved again.
func (g *Guide) Resolve() { g.hurry(false) }

// Expire closes the open question at its deadline.
func (g *Guide) Expire() { g.hurry(true) }

func (g *Guide) hurry(lastCall bool) {
	if g.Challenge != nil {
		g.hurryChallenge(lastCall)
	} else if g.Choice != nil {
		g.settle(g.Choice.winner(g.World))
	}
	g.proceed()
}

// settle closes the Choice. Where each chooses alone, the option is ignored.
func (g *Guide) settle(option int) {
	c := g.Choice
	g.Choice = nil
	if c.Decider() != Each {
		g.Tell(Chosen{Choice: *c, Option: c.Options[option]})
		g.carryOut(c, option)
		return
	}
	if c.Kind == SecondChance {
		closed := *c
		closed.Gamble.Then = Rolled // a pick is the referee's secret
		g.Tell(Chosen{Choice: closed})
		g.settleGamble(c)
		return
	}
	c.Default(g.World, func(who *odd.Creature) int { return g.usualPick(c, who) })
	g.Tell(Chosen{Choice: *c})
	for _, who := range g.Characters() {
		if pick, answered := c.Answers[who.ID]; answered {
			g.grant(c, who, pick)
		}
	}
}

func (g *Guide) carryOut(c *Choice, option int) {
	bold := option != 0
	kind := c.Kind
	switch {
	case c.Decider() == Referee:
		g.judge(c.Story, option == accept)
	case kind == Solace:
		g.seekSolace(g.Characters().Find(c.Options[option].Who))
	case kind == Guardian && !bold:
		g.challenge(Guardian, g.entry(Guardian).Trial)
	case kind == Caught && !bold:
		g.fortune().PayToll()
	case !bold:
		// Caution costs the day only where the trouble lies across the route.
		g.today().Wasted = g.today().Wasted || kind == FreakWeather || kind == Danger
	case kind == FreakWeather:
		g.fortune().Endure()
	case kind == Danger, kind == Ruins, kind == AlienWonder && g.Unrefereed:
		g.challenge(kind, g.entry(kind).Trial)
	case kind == AlienWonder, kind == Guardian:
		g.today().Halted = true
	case kind == Salvage:
		g.gamble(Salvage, nil)
	case kind == Wonder:
		g.linger()
	case kind == Caught:
		g.stand()
	case kind == Lame:
		for _, left := range g.lame() {
			left.Away = true
		}
	}
}

// usualPick answers for a character who has not.
func (g *Guide) usualPick(c *Choice, who *odd.Creature) int {
	best := func(worth func(odd.Ability) int) int {
		return slices.Index(c.Options, slices.MaxFunc(c.Options, func(x, y Option) int { return worth(x.Ability) - worth(y.Ability) }))
	}
	switch c.Kind {
	case Gift:
		return g.Roll(dice.Die(len(c.Options))) - 1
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

func (g *Guide) grant(c *Choice, who *odd.Creature, pick int) {
	option := c.Options[pick]
	switch {
	case c.Kind == Supplies && pick == 0:
		g.fortune().Drain(who, odd.STR, 1)
	case c.Kind == Supplies:
		g.fortune().Expose(who)
	case c.Kind == Camp:
		g.recover(who, option.Ability)
	case c.Kind == Gift:
		g.fortune().GiveReroll(g.Characters().Find(option.Who))
	case c.Kind == Advance:
		g.advance(who, option.Ability)
	}
}
