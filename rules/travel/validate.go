package travel

import (
	"errors"
	"maps"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Validate checks a State that came from a file. The creatures that it names need not exist.
func (t *State) Validate() error {
	err := errors.Join(check.In("weather", t.Weather.Validate()), check.Within("The amount of lore", len(t.Lore), 0, MaxLore),
		check.Within("The number of meetings", len(t.Meetings), 0, odd.MaxFoes))
	if t.Journey != nil {
		err = errors.Join(err, check.In("journey", t.Journey.validate()))
	}
	if t.Landfall != nil {
		err = errors.Join(err, check.Text(t.Landfall.Name, t.Landfall.Site))
	}
	underWay := t.Journey != nil && t.Journey.Leg.Open
	if t.Challenge != nil {
		err = errors.Join(err, check.In("challenge", t.Challenge.validate()))
		if !underWay || t.Choice != nil || t.Challenge.ID == "" {
			err = errors.Join(err, check.Refusal("A challenge needs an id and an open leg, with no choice open beside it."))
		}
	}
	if t.Choice != nil {
		err = errors.Join(err, check.In("choice", t.Choice.validate()))
		if !underWay && !t.Choice.byTheFire() || t.Choice.ID == "" {
			err = errors.Join(err, check.Refusal("That choice needs an id and an open leg."))
		}
	}
	if t.Invitation != nil {
		err = errors.Join(err, t.Invitation.Kind.among(WorldBuilding, Bonds, Tale))
	}
	for _, story := range t.Lore {
		err = errors.Join(err, check.In("lore", story.validate()))
	}
	for _, m := range t.Meetings {
		err = errors.Join(err, check.In("meeting", m.validate()))
	}
	return err
}

func (k Kind) among(kinds ...Kind) error {
	if k == "" {
		return check.Refusal("The kind is missing.")
	}
	return check.OneOf("The kind", k, kinds...)
}

func (j *Journey) validate() error {
	leg, today := j.Leg, j.Leg.Today
	return errors.Join(j.Route.validate(j.Covered), today.Weather.Validate(),
		check.Within("days", j.Days, 0, dice.MaxNumber), check.Within("lost", j.Lost, 0, daysLost),
		check.Within("The days of the leg", leg.Days, 1, MaxInterval), check.Within("date", leg.Date, 0, dice.MaxNumber),
		check.Within("made", leg.Made, 0, j.Covered), check.Within("spent", leg.Spent, 0, MaxInterval),
		check.Within("hour", today.Hour, 0, 23), check.Within("calm", today.Calm, 0, MaxInterval),
		check.Within("times", today.Speed.Times, 0, maxFactor), check.Within("over", today.Speed.Over, min(today.Speed.Times, 1), maxFactor))
}

func checkOptions(options []Option, chosen []int) error {
	err := check.Within("The number of options", len(options), 1, odd.MaxParty)
	for _, o := range options {
		err = errors.Join(err, check.Name(o.Label), check.OneOf("An ability", o.Ability, odd.Abilities...))
	}
	for _, i := range chosen {
		err = errors.Join(err, check.Within("An answer", i, 0, len(options)-1))
	}
	return err
}

func (c *Challenge) validate() error {
	var chosen []int
	err := errors.Join(c.Kind.among(challengeKinds...), check.Within("edge", c.Edge, -maxEdge, maxEdge),
		check.Within("rolls", c.Rolls, 1, loneRolls), check.Within("luck", c.Luck, 0, int(dice.D6)))
	for _, attempt := range c.Answers {
		chosen = append(chosen, attempt.Approach)
		err = errors.Join(err, check.Within("The number of Saves", len(attempt.Saves), 0, loneRolls))
	}
	if slices.ContainsFunc(c.Approaches, func(o Option) bool { return o.Ability == "" }) {
		err = errors.Join(err, check.Refusal("Each approach needs an ability."))
	}
	return errors.Join(err, checkOptions(c.Approaches, chosen))
}

func (c *Choice) validate() error {
	err := errors.Join(c.Kind.among(choiceKinds...), checkOptions(c.Options, slices.Collect(maps.Values(c.Answers))))
	if c.Kind == SecondChance {
		err = errors.Join(err, c.Gamble.Kind.among(slices.Sorted(maps.Keys(gambles))...), check.Within("then", int(c.Gamble.Then), int(Skipped), Rows))
	}
	if c.Decider() == Referee {
		err = errors.Join(err, c.Story.validate())
	}
	return err
}

func (s Story) validate() error {
	return errors.Join(s.Kind.among(WorldBuilding, Bonds, Tale), check.Name(s.Teller), check.Length("A story", s.Text, MaxStory))
}

func (m Meeting) validate() error {
	err := odd.Encounter{Text: m.Text}.Validate()
	if m.Effect != nil {
		err = errors.Join(err, m.Effect.Validate())
	}
	return err
}
