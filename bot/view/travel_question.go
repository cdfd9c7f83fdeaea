package view

import (
	"cmp"
	"slices"
	"time"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/rules/travel"
	"oddbot/rules/words"
)

// openQuestion is a journey's Challenge or Choice, filled in as far as it has been answered.
func openQuestion(v rules.View) *chat.Card {
	t := v.Travel
	w := v.World()
	var card *chat.Card
	c := t.Challenge
	if c != nil {
		card = ChallengeCard(*c)
		card.Text = chat.Lines(card.Text, challengeWaits(c, w))
	} else {
		card = ChoiceCard(*t.Choice, v)
		card.Text = chat.Lines(card.Text, choiceWaits(t.Choice, w))
	}
	j := t.Journey
	if j != nil && j.Leg.Open {
		card.Footer = ProgressBar(j.Progress()).Plain()
	}
	return card
}

// asked is what an open question asks, with nothing of who has answered or when it closes.
func asked(t *travel.State) chat.Text {
	if c := t.Challenge; c != nil {
		return Labelled(c.Name+":", chat.Escape(c.Stakes))
	}
	return chat.Lines(chat.When(t.Choice.Decider() == travel.Referee, Story(t.Choice.Story)), chat.Escape(t.Choice.Ask))
}

// ChallengeCard is the stakes of a Challenge, and the rolls so far.
func ChallengeCard(c travel.Challenge) *chat.Card {
	terms := chat.Join(dot, "More than half of the Saves must pass",
		chat.Whenf(c.Rolls > 1, "%d Saves each", c.Rolls), chat.Whenf(c.Edge != 0, "Edge %+d, which is added to every score", c.Edge))
	return &chat.Card{
		Tone:  chat.Caution,
		Title: chat.When(!c.IsChase(), "Party Challenge: ") + chat.Escape(c.Name),
		Text:  chat.Lines(chat.Escape(c.Stakes), Small(terms), Attempts(c)),
	}
}

// Attempts is a line for each character who has rolled.
func Attempts(c travel.Challenge) chat.Text {
	var lines []chat.Text
	for _, id := range c.Asked {
		if attempt, made := c.Answers[id]; made {
			lines = append(lines, attempted(c, attempt))
		}
	}
	return chat.Lines(lines...)
}

func attempted(c travel.Challenge, a travel.Attempt) chat.Text {
	approach := c.Approaches[a.Approach]
	var against chat.Text
	if len(a.Saves) > 0 {
		against = chat.Textf("%s, %s%s", approach.Label, Score(approach.Ability, a.Saves[0].Score), chat.Whenf(c.Edge != 0, " %+d", c.Edge))
	}
	saves := Each(a.Saves, func(try travel.Try) chat.Text {
		return chat.Textf("d20 → %s**%d**, %s", chat.Whenf(try.First > 0, "~~%d~~ Reroll ", try.First), try.Face, outcome(try.Passed))
	})
	if a.Gear != "" {
		saves = slices.Insert(saves, 0, chat.Textf("uses up %s, %s", a.Gear, outcome(true)))
	}
	return chat.Bracketed(chat.Textf("**%s**", a.Who), against, chat.When(a.Absent, "rolled for them")) + ": " + chat.Join("; ", saves...)
}

func challengeWaits(c *travel.Challenge, w *odd.World) chat.Text {
	holders := c.Rerollers(w)
	if len(holders) > 0 {
		return chat.Lines(chat.Textf("The party will fail, unless %s spends a Reroll.", words.List(Each(holders, withPlayer), "or")), closes(c.Terms, "Then the rolls stand."))
	}
	return chat.Lines(waitingFor(c.Waiting(w)), closes(c.Terms, "Anyone who has not rolled uses their best score."))
}

func withPlayer(c *odd.Creature) chat.Text {
	return chat.Bracketed(chat.Escape(c.Name), chat.When(c.Player != "", chat.Mention(c.Player)))
}

func waitingFor(cs odd.Creatures) chat.Text {
	return chat.When(len(cs) > 0, "Waiting for "+words.List(Each(cs, withPlayer), "and")+".")
}

// closes says what happens at the deadline, which Discord shows in the reader's own time.
func closes(terms prompt.Terms, then chat.Text) chat.Text {
	return Small(chat.Textf("Closes %s. %s", relative(terms.Deadline), then))
}

// relative is a time that Discord shows as "in 3 hours".
func relative(t time.Time) chat.Text { return chat.Textf("<t:%d:R>", t.Unix()) }

func tested(e travel.Tested) chat.Text {
	c := e.Challenge
	passed, made := c.Count()
	result := "failed"
	words := c.Failure
	luck := "luck was against them"
	if e.Succeeded {
		result = "succeeded"
		words = c.Success
		luck = "luck was with them"
	}
	return chat.Lines(chat.Textf("**%s: %s**, with %d of %d passed%s.", c.Name, result, passed, made,
		chat.Whenf(made > 0 && 2*passed == made, ", and %s", luck)), chat.Escape(words))
}

// ChoiceCard is what a Choice asks, and the answers so far.
func ChoiceCard(c travel.Choice, v rules.View) *chat.Card {
	return &chat.Card{Text: Answers(c, v, chat.Escape(c.Ask))}
}

// Answers is who took which option, below the story that the Choice is about and any heading.
func Answers(c travel.Choice, v rules.View, heading chat.Text) chat.Text {
	lines := []chat.Text{chat.When(c.Decider() == travel.Referee, Story(c.Story)), heading}
	for i, option := range c.Options {
		backers := v.Party.Where(func(who *odd.Creature) bool { answer, given := c.Answers[who.ID]; return given && answer == i })
		lines = append(lines, Labelled(option.Label+":", Names(backers.Names())))
	}
	return chat.Lines(lines...)
}

func choiceWaits(c *travel.Choice, w *odd.World) chat.Text {
	switch c.Decider() {
	case travel.Referee:
		return closes(c.Terms, "With no answer, it is accepted.")
	case travel.Each:
		if c.Kind == travel.SecondChance {
			return chat.Lines(waitingFor(c.Waiting(w)), closes(c.Terms, "Then the roll stands."))
		}
		return chat.Lines(waitingFor(c.Waiting(w)), closes(c.Terms, "I’ll choose for anyone who has not."))
	}
	return closes(c.Terms, chat.Textf("%s, the party chooses “%s”.", cmp.Or(chat.When(w.Solo(), "With no answer"), "Each player has one vote. With a tie or no votes"), c.Options[0].Label))
}
