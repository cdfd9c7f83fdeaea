package travel

import (
	"fmt"
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Limits on lore.
const (
	MaxStory = 1000 // characters
	MaxLore  = 200
)

// Story is a fact about the world, a secret shared or a tale told.
type Story struct {
	Kind   Kind   `json:"kind"`
	Who    odd.ID `json:"who,omitempty"`
	Teller string `json:"teller"`
	Text   string `json:"text"`
	Day    int    `json:"day,omitempty"`
}

// Invitation is a quiet day's opening for a Story. It holds nobody up, and lapses with the next leg.
type Invitation struct {
	ID   odd.ID `json:"id"`
	Kind Kind   `json:"kind"`
}

// accept is the first option of a verdict, and so what silence gives.
const accept = 0

// byTheFire reports whether the question comes after its leg has ended.
func (c *Choice) byTheFire() bool {
	if c.Kind == SecondChance {
		return c.Gamble.Kind == Tale || c.Gamble.Kind == march
	}
	return c.Kind.isStory() || c.Kind == Gift || c.Kind == Advance
}

func (k Kind) isStory() bool { return k == WorldBuilding || k == Bonds || k == Tale }

// hasTold reports whether a character has had their one story of a kind.
func (t *State) hasTold(c *odd.Creature, kind Kind) bool {
	return kind == Bonds && slices.Contains(t.Confided, c.ID) || kind == Tale && slices.Contains(t.Performed, c.ID)
}

// Tellers lists those who could take up an invitation.
func (t *State) Tellers(w *odd.World, kind Kind) odd.Creatures {
	return w.Characters().Where(func(c *odd.Creature) bool { return !t.hasTold(c, kind) })
}

func (g *Guide) invite(kind Kind) {
	if len(g.Tellers(g.World, kind)) == 0 {
		kind = WorldBuilding
	}
	e := g.entry(kind)
	g.Narrate("%s", g.quietWords())
	g.Tell(Happened{Name: e.Name, Text: e.Scenes[g.variant(len(e.Scenes))]})
	g.Invitation = &Invitation{ID: odd.NewID(), Kind: kind}
	g.Journey.Leg.Quiet = true
}

// Forget drops the stories of characters who are being erased with their player.
func (t *State) Forget(gone odd.Creatures) {
	theirs := func(s Story) bool { return gone.Find(s.Who) != nil }
	t.Lore = slices.DeleteFunc(t.Lore, theirs)
	if t.Choice != nil && theirs(t.Choice.Story) {
		t.Choice = nil
	}
}

// ErrNoInvitation refuses a story that comes too late.
const ErrNoInvitation check.Refusal = "The moment for that has passed. Keep it for the next quiet day."

// Offer takes up the invitation, and puts the story to the referee.
func (g *Guide) Offer(who *odd.Creature, text string) error {
	if g.Invitation == nil || g.waits() {
		return ErrNoInvitation
	}
	story := Story{Kind: g.Invitation.Kind, Who: who.ID, Teller: who.Name, Text: strings.TrimSpace(text), Day: g.Time.Day()}
	e := g.entry(story.Kind)
	switch {
	case g.hasTold(who, story.Kind):
		return check.Refuse("Each character gets %s once, and %s has already had it. Leave this one to someone else.", e.Name, who.Name)
	case story.Text == "":
		return check.Refusal("That is blank. Write a line or two.")
	case len(g.Lore) >= MaxLore:
		return odd.StrikeLore.Refuse("A table keeps up to %d pieces of lore.", MaxLore)
	}
	if err := check.Length("A story", story.Text, MaxStory); err != nil {
		return err
	}
	g.Invitation = nil
	if g.Journey != nil {
		g.Journey.Leg.Quiet = false
	}
	g.ask(story.Kind, nil, e.Dilemma)
	g.Choice.Story = story
	return nil
}

func (g *Guide) judge(story Story, accepted bool) {
	if !accepted {
		return
	}
	if len(g.Lore) < MaxLore {
		g.Lore = append(g.Lore, story)
	}
	teller := g.Characters().Find(story.Who)
	switch {
	case teller == nil:
	case story.Kind == Bonds:
		g.bond(teller)
	case story.Kind == Tale:
		g.Performed = append(g.Performed, teller.ID)
		g.gamble(Tale, teller)
	}
}

func (g *Guide) bond(teller *odd.Creature) {
	g.Confided = append(g.Confided, teller.ID)
	others := g.Characters().Where(func(c *odd.Creature) bool { return c != teller })
	switch len(others) {
	case 0:
		g.fortune().GiveReroll(teller)
	case 1:
		g.fortune().GiveReroll(others[0])
	default:
		g.ask(Gift, odd.Creatures{teller}, among(g.entry(Gift).Ask, others))
	}
}

func (g *Guide) inspire(toldWell bool) {
	e := g.entry(Tale)
	if !toldWell {
		g.Narrate("%s", e.Failure)
		return
	}
	moved := dice.Pick(g, g.Characters())
	g.Narrate("%s %s", moved.Name, e.Success)
	g.ask(Advance, odd.Creatures{moved}, g.entry(Advance).Dilemma)
}

// advance raises an ability for good if a d20 beats it, and otherwise gives a Reroll.
func (g *Guide) advance(c *odd.Creature, a odd.Ability) {
	if grows(g.Scene, c, a) {
		return
	}
	stake := odd.Stake{Prize: odd.Growth}
	if c.Rerolls < odd.MaxRerolls {
		stake.Of = consoled
	}
	done := g.Failed(c, a, stake)
	defer done()
	g.fortune().GiveReroll(c)
}

// consoled marks an advance whose failure gave a Reroll.
const consoled = "a Reroll"

func grows(s *odd.Scene, c *odd.Creature, a odd.Ability) bool {
	roll := dice.D20.Formula().Roll(s)
	score := c.Score(a)
	if a == "" || roll.Total <= score.Max {
		s.Tell(Consulted{Roll: roll, Text: fmt.Sprintf("%s’s %s stays at %d, since the roll is no higher.", c.Name, a, score.Max)})
		return false
	}
	score.Now++
	score.Max++
	s.Tell(Consulted{Roll: roll, Text: fmt.Sprintf("%s’s %s rises to %d for good.", c.Name, a, score.Max)})
	return true
}

// RerollAdvance spends a Reroll on an advance that failed. If it now succeeds, the Reroll that the failure gave goes back.
func RerollAdvance(s *odd.Scene, open odd.OpenRoll) {
	c := s.SpendReroll(open)
	if grows(s, c, open.Ability) && open.Stake.Of == consoled && c.Rerolls > 0 {
		c.Rerolls--
		s.Narrate("%s has that in place of the new Reroll, and holds %d.", c.Name, c.Rerolls)
	}
}
