package travel

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/fortune"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// Challenge is a Party Challenge or a Chase: everyone Saves, and more than half of the Saves must pass.
type Challenge struct {
	prompt.Prompt[Attempt]
	Kind Kind `json:"kind"`
	Trial
	Edge  int `json:"edge,omitempty"`
	Rolls int `json:"rolls"`          // Saves for each character
	Luck  int `json:"luck,omitempty"` // the tie-break, once it is rolled
}

var challengeKinds = []Kind{Danger, OffCourse, Ruins, AlienWonder, Forces, Chase, Guardian, ShortCut, Supplies, Injury, Taxing}

func (k Kind) isChase() bool { return k == Chase || k == Guardian }

// IsChase reports whether the party is running from something.
func (c *Challenge) IsChase() bool { return c.Kind.isChase() }

// Attempt is one character's part in a Challenge.
type Attempt struct {
	Who      string `json:"who"`
	Approach int    `json:"approach"`
	Gear     string `json:"gear,omitempty"` // used up, to pass one Save unrolled
	Saves    []Try  `json:"saves,omitempty"`
	Absent   bool   `json:"absent,omitempty"`
	Stands   bool   `json:"stands,omitempty"` // they will spend no Reroll
}

// Try is a Save with the Edge counted.
type Try struct {
	odd.Save
	First int `json:"first,omitempty"` // the face that a Reroll replaced
}

func (t Try) redoable() bool { return !t.Passed && t.First == 0 }

// loneRolls is how often a lone character Saves, so that a small party's odds match a large one's.
const loneRolls = 3

// ErrClosed refuses an answer that comes too late.
var ErrClosed = odd.TravelOn.Refuse("That question has closed.")

func (g *Guide) challenge(kind Kind, words Trial) {
	party, rolls := g.able(), 1
	if len(party) < loneRolls {
		rolls = min(loneRolls+1-len(party), loneRolls)
	}
	g.Challenge = &Challenge{Prompt: prompt.Open[Attempt](party, g.Terms), Kind: kind, Trial: words, Edge: g.edge(kind), Rolls: rolls}
	g.weigh()
}

// Count is how many Saves have passed, of how many made.
func (c *Challenge) Count() (passed, made int) {
	for _, attempt := range c.Answers {
		if attempt.Gear != "" {
			passed++
			made++
		}
		for _, try := range attempt.Saves {
			made++
			if try.Passed {
				passed++
			}
		}
	}
	return passed, made
}

// GearUsed reports whether the one item that a Challenge allows has been spent.
func (c *Challenge) GearUsed() bool {
	return slices.ContainsFunc(c.Asked, func(id odd.ID) bool { return c.Answers[id].Gear != "" })
}

// Best is the approach with the character's highest score.
func (c *Challenge) Best(who *odd.Creature) (best int) {
	for i, o := range c.Approaches {
		if who.Score(o.Ability).Now > who.Score(c.Approaches[best].Ability).Now {
			best = i
		}
	}
	return best
}

// Attempt has a character take an approach, perhaps using up an item.
func (g *Guide) Attempt(who *odd.Creature, approach int, gear odd.ID) error {
	c := g.Challenge
	switch {
	case c == nil || approach < 0 || approach >= len(c.Approaches):
		return ErrClosed
	case !c.Awaits(who.ID):
		return check.Refuse("%s has no roll left to make in this Challenge.", who.Name)
	case gear != "" && c.GearUsed():
		return check.Refusal("The party has already used up an item in this Challenge. Pick an approach.")
	}
	attempt := Attempt{Approach: approach}
	if gear != "" {
		if !slices.ContainsFunc(fortune.Gear(who), func(i odd.Item) bool { return i.ID == gear }) {
			return check.Refuse("%s has no such gear to use up. Pick an approach.", who.Name)
		}
		attempt.Gear = fortune.TakeOne(who, gear).Name
	}
	c.Answer(who.ID, g.roll(who, attempt))
	g.weigh()
	g.proceed()
	return nil
}

func (g *Guide) roll(who *odd.Creature, attempt Attempt) Attempt {
	saves := g.Challenge.Rolls
	if attempt.Gear != "" {
		saves--
	}
	for range saves {
		attempt.Saves = append(attempt.Saves, g.try(who, attempt.Approach))
	}
	attempt.Who = who.Name
	return attempt
}

func (g *Guide) try(who *odd.Creature, approach int) Try {
	save := g.RollSave(who, g.Challenge.Approaches[approach].Ability, 0)
	save.Passed = odd.Passes(save.Face, save.Score.Now+g.Challenge.Edge)
	return Try{Save: save}
}

// redoable is how many of a character's failed Saves they could still spend Rerolls on.
func (c *Challenge) redoable(who *odd.Creature) (n int) {
	attempt := c.Answers[who.ID]
	for _, try := range attempt.Saves {
		if try.redoable() && !attempt.Stands {
			n++
		}
	}
	return min(n, who.Rerolls)
}

// Rerollers lists those whom a failing Challenge waits on, once all have rolled. It waits on nobody if every
// Reroll together could not save it.
func (c *Challenge) Rerollers(w *odd.World) odd.Creatures {
	holders := w.Characters().Where(func(who *odd.Creature) bool { return c.redoable(who) > 0 })
	hoped, made := c.Count()
	for _, who := range holders {
		hoped += c.redoable(who)
	}
	if len(c.Waiting(w)) > 0 || 2*hoped < made || 2*hoped == made && c.Luck > 0 && c.Luck < fortune.GoodLuck {
		return nil
	}
	return holders
}

// Reroll spends a character's Reroll on one of their failed Saves, or with redo false lets them stand.
func (g *Guide) Reroll(who *odd.Creature, redo bool) error {
	c := g.Challenge
	if c == nil {
		return ErrClosed
	} else if !slices.Contains(c.Rerollers(g.World), who) {
		return check.Refuse("%s has no failed Save to spend a Reroll on.", who.Name)
	}
	attempt := c.Answers[who.ID]
	attempt.Stands = !redo
	if redo {
		failed := &attempt.Saves[slices.IndexFunc(attempt.Saves, Try.redoable)]
		*failed = Try{Save: g.try(who, attempt.Approach).Save, First: failed.Face}
		who.Rerolls--
	}
	c.Answers[who.ID] = attempt
	g.weigh()
	g.proceed()
	return nil
}

// hurryChallenge rolls for the absent. A last call also gives up on any Rerolls.
func (g *Guide) hurryChallenge(lastCall bool) {
	c := g.Challenge
	if lastCall || len(c.Waiting(g.World)) == 0 {
		for id, attempt := range c.Answers {
			attempt.Stands = true
			c.Answers[id] = attempt
		}
	}
	c.Default(g.World, func(who *odd.Creature) Attempt {
		return g.roll(who, Attempt{Approach: c.Best(who), Absent: true, Stands: true})
	})
	g.weigh()
}

// weigh closes the Challenge if it waits on nobody.
func (g *Guide) weigh() {
	c := g.Challenge
	if len(c.Waiting(g.World)) > 0 {
		return
	}
	passed, made := c.Count()
	tied := made > 0 && 2*passed == made
	if tied && c.Luck == 0 {
		c.Luck = g.fortune().Luck("to break the tie")
	}
	succeeded := 2*passed > made || tied && c.Luck >= fortune.GoodLuck
	if !succeeded && len(c.Rerollers(g.World)) > 0 {
		return
	}
	g.Challenge = nil
	tested := Tested{Challenge: *c, Succeeded: succeeded}
	tested.Challenge.Luck = 0
	g.Tell(tested)
	if succeeded {
		g.succeed(c)
	} else {
		g.fail(c)
	}
}
