package travel

import (
	"fmt"
	"slices"
	"strings"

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

// byTheFire reports whether a question of this kind comes after its leg has ended.
func (k Kind) byTheFire() bool {
	return slices.Contains([]Kind{WorldBuilding, Bonds, Tale, Gift, Advance}, k)
}

// hasTold reports whether a character has had their one story of a kind.
func (t *State) hasTold(c *odd.Creature, kind Kind) bool {
	return kind == Bonds && slices.Contains(t.Confided, c.ID) || kind == Tale && slices.Contains(t.Performed, c.ID)
}

// Tellers lists those who could take up an invitation.
func (t *State) Tellers(w *odd.World, kind Kind) odd.Creatures {
	return w.Characters().Where(func(c *odd.Creature) bool { return !t.hasTold(c, kind) })
}

func (t *Trip) invite(kind Kind) {
	if len(t.Tellers(t.World, kind)) == 0 {
		kind = WorldBuilding
	}
	e := t.entry(kind)
	t.Narrate("%s", t.quietWords())
	t.Tell(Happened{Name: e.Name, Text: e.Scenes[t.variant(len(e.Scenes))]})
	t.Invitation, t.Journey.Leg.Quiet = &Invitation{ID: odd.NewID(), Kind: kind}, true
}

// Forget drops the stories of characters who are being erased with their player.
func (t *State) Forget(gone odd.Creatures) {
	theirs := func(s Story) bool { return gone.Find(s.Who) != nil }
	if t.Lore = slices.DeleteFunc(t.Lore, theirs); t.Choice != nil && theirs(t.Choice.Story) {
		t.Choice = nil
	}
}

// ErrNoInvitation refuses a story that comes too late.
const ErrNoInvitation odd.Refusal = "The moment for that has passed. Keep it for the next quiet day."

// Offer takes up the invitation, and puts the story to the referee.
func (t *Trip) Offer(who *odd.Creature, text string) error {
	if t.Invitation == nil || t.waits() {
		return ErrNoInvitation
	}
	story := Story{Kind: t.Invitation.Kind, Who: who.ID, Teller: who.Name, Text: strings.TrimSpace(text), Day: t.Time.Day()}
	e := t.entry(story.Kind)
	switch {
	case t.hasTold(who, story.Kind):
		return odd.Refuse("%s comes once for each character, and %s has had it. Leave this one to someone else.", e.Name, who.Name)
	case story.Text == "":
		return odd.Refusal("That is blank. Write a line or two.")
	case len(t.Lore) >= MaxLore:
		return odd.StrikeLore.Refuse("A table keeps up to %d pieces of lore.", MaxLore)
	}
	if err := odd.CheckLength("A story", story.Text, MaxStory); err != nil {
		return err
	}
	if t.Invitation = nil; t.Journey != nil {
		t.Journey.Leg.Quiet = false
	}
	t.ask(story.Kind, nil, e.Dilemma)
	t.Choice.Story = story
	return nil
}

func (t *Trip) judge(story Story, accepted bool) {
	if !accepted {
		return
	}
	if len(t.Lore) < MaxLore {
		t.Lore = append(t.Lore, story)
	}
	switch teller := t.Characters().Find(story.Who); {
	case teller == nil:
	case story.Kind == Bonds:
		t.bond(teller)
	case story.Kind == Tale:
		t.inspire(teller)
	}
}

func (t *Trip) bond(teller *odd.Creature) {
	t.Confided = append(t.Confided, teller.ID)
	switch others := t.Characters().Where(func(c *odd.Creature) bool { return c != teller }); len(others) {
	case 0:
		t.giveReroll(teller)
	case 1:
		t.giveReroll(others[0])
	default:
		t.ask(Gift, odd.Creatures{teller}, among(t.entry(Gift).Ask, others))
	}
}

func (t *Trip) inspire(teller *odd.Creature) {
	t.Performed = append(t.Performed, teller.ID)
	if e := t.entry(Tale); !t.Save(teller, odd.WIL, 0) {
		t.Narrate("%s", e.Failure)
	} else {
		moved := dice.Pick(t, t.Characters())
		t.Narrate("%s %s", moved.Name, e.Success)
		t.ask(Advance, odd.Creatures{moved}, t.entry(Advance).Dilemma)
	}
}

// advance raises an ability for good if a d20 beats it, and otherwise gives a Reroll.
func (t *Trip) advance(c *odd.Creature, a odd.Ability) {
	roll, score := dice.D20.Formula().Roll(t), c.Score(a)
	if a == "" || roll.Total <= score.Max {
		t.Tell(Consulted{Roll: roll, Text: fmt.Sprintf("Not above full %s %d, which stays as it is.", a, score.Max)})
		t.giveReroll(c)
		return
	}
	score.Now, score.Max = score.Now+1, score.Max+1
	t.Tell(Consulted{Roll: roll, Text: fmt.Sprintf("%s’s %s rises to %d for good.", c.Name, a, score.Max)})
}
