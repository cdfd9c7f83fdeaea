package travel

import (
	"fmt"
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Pick is how a leg's event is chosen: a face of the d20, or one of these.
type Pick int

// The picks that are not faces.
const (
	Rolled  Pick = 0
	Skipped Pick = -1
)

// EventName is what stands on a face of a mode's table.
func (t *Trip) EventName(by Mode, face int) string {
	if own := t.ownRow(by, face); own != nil {
		return own.Name
	}
	return t.Book.Row(by, face).Name
}

func (t *Trip) ownRow(by Mode, face int) *Row {
	for _, row := range t.Own {
		if row.By == by && slices.Contains(row.Rows, face) {
			return &row
		}
	}
	return nil
}

// CanChangeEvent reports whether the last leg's event is still in play, or has left no mark.
func (t *State) CanChangeEvent() bool {
	j := t.Journey
	return j != nil && !j.Short && (j.Leg.Open || j.Leg.Quiet)
}

// ChangeEvent puts another event, or none, in place of the last leg's.
func (t *Trip) ChangeEvent(pick Pick) error {
	if t.Journey == nil {
		return ErrNoJourney
	} else if !t.CanChangeEvent() {
		return odd.TakeBack.Refuse("The last leg is played out.")
	} else if err := t.mustBeAble(); err != nil {
		return err
	}
	t.moveOn()
	j := t.Journey
	j.Covered -= j.Leg.Made
	j.Leg.Open, j.Leg.Quiet, j.Leg.Made = true, false, 0
	t.Tell(Dawned{Day: j.Days - j.Leg.Spent + 1, Weather: t.legWeather()})
	t.Narrate("The referee has the day go otherwise.")
	if err := t.play(pick); err != nil {
		return err
	}
	t.proceed()
	return nil
}

func (t *Trip) play(pick Pick) error {
	*t.today() = Today{Weather: t.legWeather()}
	if pick == Skipped {
		t.Whisper(Drawn{})
		t.quiet()
		return nil
	}
	drawn := Drawn{Face: int(pick), Picked: pick != Rolled}
	if !drawn.Picked {
		for drawn.Face = t.Roll(dice.D20); !t.applies(drawn.Face); drawn.Face = t.Roll(dice.D20) {
			drawn.Passed = append(drawn.Passed, drawn.Face)
		}
	} else if err := odd.Within("The event", drawn.Face, 1, Rows); err != nil {
		return err
	}
	drawn.Name = t.EventName(t.mode(), drawn.Face)
	if t.Unrefereed {
		t.Whisper(odd.Detail{Fact: odd.Sentence("Travel event %d: %s.", drawn.Face, drawn.Name)})
	} else {
		t.Whisper(drawn)
	}
	t.rollHour()
	if own := t.ownRow(t.mode(), drawn.Face); own != nil {
		return t.playOwn(*own)
	}
	return t.playEntry(t.Book.Row(t.mode(), drawn.Face))
}

// applies reports whether a rolled face can stand.
func (t *Trip) applies(face int) bool {
	if t.ownRow(t.mode(), face) != nil {
		return true
	}
	j := t.Journey
	lost := j.Lost > 0 || j.Leg.Astray
	switch t.Book.Row(t.mode(), face).Kind {
	case OffCourse:
		return !lost && !ways[j.Way].unmissable
	case ShortCut:
		return !lost
	case AlienWonder:
		return !t.WonderSeen
	case Injury:
		return t.hasPatients()
	}
	return true
}

func (t *Trip) rollHour() {
	const daybreak, nightfall = 5, 17
	from := nightfall
	if t.evenOdds() {
		from = daybreak
	}
	t.today().Hour = (from + t.Roll(dice.D12)) % 24
}

func (t *Trip) clock() string { return fmt.Sprintf("%02d:00", t.today().Hour) }

func (t *Trip) playEntry(e Entry) error {
	switch e.Kind {
	case FreakWeather:
		t.freakWeather(e)
	case WeatherChange:
		t.weatherChange(e)
	case OffCourse, Forces, ShortCut, Taxing:
		t.announce(e)
		t.challenge(e.Kind, e.Trial)
	case AlienWonder:
		t.WonderSeen = true
		fallthrough
	case Danger, Ruins, Salvage, Wonder:
		t.announce(e)
		t.ask(e.Kind, t.able(), e.Dilemma)
	case RandomEncounter:
		t.encounter()
	case Travellers:
		t.travellers(e)
	case Vagaries:
		t.vagaries(e)
	case WorldBuilding, Bonds, Tale:
		t.invite(e.Kind)
	case Supplies:
		t.lowSupplies(e)
	case Injury:
		return t.injury(e)
	case Camp:
		t.camp(e)
	}
	return nil
}

// variant chooses among wordings by public numbers alone, so that the words betray no roll.
func (t *Trip) variant(of int) int { return (t.Journey.Leg.Date + t.Journey.Miles) % of }

func (t *Trip) announce(e Entry) { t.happen(e.Name, e.Scenes[t.variant(len(e.Scenes))]) }

func (t *Trip) happen(name, text string) { t.Tell(Happened{Name: name, Text: text, Clock: t.clock()}) }

// quiet is a day on which the party notices nothing. It passes for World Building, so that a secret has a real
// row to hide behind.
func (t *Trip) quiet() {
	if t.Journey.Short {
		t.Narrate("%s", t.quietWords())
	} else {
		t.invite(WorldBuilding)
	}
}

func (t *Trip) quietWords() string {
	words := t.country().Quiet
	return words[t.variant(len(words))]
}

func (t *Trip) playOwn(row Row) error {
	text := row.Text
	if row.Table != "" {
		var err error
		if text, err = t.Draw(row.Table); err != nil {
			return err
		}
	}
	met := t.Read(words.Clip(text, odd.MaxText))
	// Words that were written to be read out bring only the foes that are listed with them.
	if len(row.Foes) > 0 || row.Table == "" && met.Referee == "" {
		met.Foes = row.Foes
	}
	note := odd.Told{Text: met.Referee}
	switch {
	case met.Referee == "":
	case t.Unrefereed && len(met.Foes) > 0:
		t.Whisper(odd.Detail{Fact: note})
	default:
		t.Whisper(odd.Aside{Fact: note})
	}
	switch {
	case len(met.Foes) > 0:
		t.waylay(Meeting{Name: row.Name, Text: met.Text, Effect: row.Effect, Foes: t.spawn(met.Foes...)})
	case met.Text == "" && row.Effect == nil && !t.Unrefereed:
		t.confide("That is yours to tell. The table sees a quiet day.")
		t.quiet()
	default:
		t.happen(row.Name, met.Text)
		t.befall(row.Name, row.Effect)
	}
	return nil
}
