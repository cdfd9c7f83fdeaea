package view

import (
	"cmp"
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
)

// Status is the party at a glance.
func Status(v rules.View) *chat.Card {
	living := v.Party.Where((*odd.Creature).InPlay)
	card := &chat.Card{Title: "The party", Footer: Moment(v.Time).Plain()}
	card.Text = chat.Join("\n\n",
		cmp.Or(chat.Lines(Each(living, summary)...), "Nobody yet. Join with `/newchar`."),
		Labelled("Stash", bagLine(v.Stash)),
		chat.Lines(chat.When(v.Round > 0, "**"+Turn(v.Round, v.Acting)+"**"), newScene(v, true).waiting(), chat.When(v.Round == 0 && len(v.Foes) > 0, "**Foes**"), Sightings(v.Foes)),
		Whereabouts(v.Expedition), journeyStatus(v.Travel))
	return card
}

// bagLine is what a bag holds, on one line.
func bagLine(b odd.Bag) chat.Text {
	return chat.Join(", ", chat.Whenf(b.Coin > 0, "%s", b.Coin), itemsLine(b.Items))
}

// GroupSave is a Save for several, filled in as far as it has been rolled.
func GroupSave(known odd.Known[rules.GroupSave], v rules.View) chat.Text {
	save := known.Get()
	world := v.World()
	lines := []chat.Text{Peril(known)}
	waiting := save.Waiting(world)
	for _, id := range save.Asked {
		c := world.Creatures.Find(id)
		if rolled, answered := save.Answers[id]; c != nil && answered {
			lines = append(lines, Save(c.Name, rolled))
		} else if slices.Contains(waiting, c) {
			lines = append(lines, chat.Textf("%s: waiting for %s", c.Name, cmp.Or(chat.When(c.Player != "", chat.Mention(c.Player)), "the referee")))
		}
	}
	return chat.Lines(append(lines, chat.When(len(waiting) > 0, closes(save.Terms, "I’ll roll for anyone who has not.")))...)
}

// Peril is what a Save for several is for, and what is at stake.
func Peril(known odd.Known[rules.GroupSave]) chat.Text {
	save := known.Get()
	var stake chat.Text
	if save.OnFail != nil {
		stake = Labelled("If you fail:", effectLine(save.OnFail.Effect))
	}
	return chat.Lines(chat.Join(": ", chat.Textf("**%s Save**", save.Ability), chat.Escape(save.Reason)), stake)
}

// Dead is the roll of the dead: who fell, when, where and to what.
func Dead(v rules.View) []chat.Text {
	dead := v.Party.Where((*odd.Creature).Dead)
	slices.SortStableFunc(dead, func(a, b *odd.Creature) int { return cmp.Compare(a.Death.When, b.Death.When) })
	return Each(dead, func(c *odd.Creature) chat.Text {
		return chat.Textf("**%s**, %s: day %d%s%s.", c.Name, c.Kind, c.Death.When.Day(),
			chat.Whenf(c.Death.Where != "", ", at %s", c.Death.Where), chat.Whenf(c.Death.Cause != "", ", to %s", c.Death.Cause))
	})
}
