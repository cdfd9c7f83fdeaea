package travel

import (
	"fmt"
	"slices"

	"oddbot/rules/check"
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
func (g *Guide) EventName(by Mode, face int) string {
	own := g.ownRow(by, face)
	if own != nil {
		return own.Name
	}
	return g.Book.Row(by, face).Name
}

func (g *Guide) ownRow(by Mode, face int) *Row {
	for _, row := range g.Own {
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

// AwaitsEvent reports whether a pick is for the last leg, whose event is still in doubt, and not for the next.
func (t *State) AwaitsEvent(pick Pick) bool {
	if len(t.unseen()) > 0 {
		return true
	}
	j := t.Journey
	return j != nil && (pick == Rolled || j.Leg.Open && (pick == Skipped || t.waits()))
}

// ChangeEvent puts another event, or none, in place of the last leg's.
func (g *Guide) ChangeEvent(pick Pick) error {
	lurking := g.unseen()
	switch {
	case pick == Skipped && len(lurking) > 0 && (g.Journey == nil || !g.Journey.Leg.Open):
		g.dismiss(lurking...) // the table has had its day already
		return nil
	case len(lurking) > 0 && !g.CanChangeEvent():
		return check.Refusal("An encounter of the last leg is still waiting, and that day can’t be given another event. Bring them on or skip them first.")
	case g.Journey == nil:
		return ErrNoJourney
	case !g.CanChangeEvent():
		return odd.TakeBack.Refuse("The last leg is already over.")
	}
	if err := g.mustBeAble(); err != nil {
		return err
	}
	g.moveOn()
	j := g.Journey
	j.Covered -= j.Leg.Made
	j.Leg.Open = true
	j.Leg.Quiet = false
	j.Leg.Made = 0
	g.Tell(Dawned{Day: j.Days - j.Leg.Spent + 1, Weather: g.legWeather()})
	g.Narrate("The referee changes what happens today.")
	if err := g.play(pick); err != nil {
		return err
	}
	g.proceed()
	return nil
}

func (g *Guide) play(pick Pick) error {
	*g.today() = Today{Weather: g.legWeather()}
	if pick == Skipped {
		g.Whisper(Drawn{})
		g.quiet()
		return nil
	}
	drawn := Drawn{Face: int(pick), Picked: pick != Rolled}
	if !drawn.Picked {
		for drawn.Face = g.Roll(dice.D20); !g.applies(drawn.Face); drawn.Face = g.Roll(dice.D20) {
			drawn.Passed = append(drawn.Passed, drawn.Face)
		}
	} else if err := check.Within("The event", drawn.Face, 1, Rows); err != nil {
		return err
	}
	drawn.Name = g.EventName(g.mode(), drawn.Face)
	if g.Unrefereed {
		g.Whisper(odd.Detail{Fact: odd.Sentence("Travel event %d: %s.", drawn.Face, drawn.Name)})
	} else {
		g.Whisper(drawn)
	}
	g.rollHour()
	own := g.ownRow(g.mode(), drawn.Face)
	if own != nil {
		return g.playOwn(*own)
	}
	return g.playEntry(g.Book.Row(g.mode(), drawn.Face))
}

// applies reports whether a rolled face can stand.
func (g *Guide) applies(face int) bool {
	if g.ownRow(g.mode(), face) != nil {
		return true
	}
	j := g.Journey
	lost := j.Lost > 0 || j.Leg.Astray
	switch g.Book.Row(g.mode(), face).Kind {
	case OffCourse:
		return !lost && !ways[j.Way].unmissable
	case ShortCut:
		return !lost
	case AlienWonder:
		return !g.WonderSeen
	case Injury:
		return g.hasPatients()
	}
	return true
}

func (g *Guide) rollHour() {
	const daybreak, nightfall = 5, 17
	from := nightfall
	if g.fortune().EvenOdds() {
		from = daybreak
	}
	g.today().Hour = (from + g.Roll(dice.D12)) % 24
}

func (g *Guide) clock() string { return fmt.Sprintf("%02d:00", g.today().Hour) }

func (g *Guide) playEntry(e Entry) error {
	switch e.Kind {
	case FreakWeather:
		g.freakWeather(e)
	case WeatherChange:
		g.weatherChange(e)
	case OffCourse, Forces, ShortCut, Taxing:
		g.announce(e)
		g.challenge(e.Kind, e.Trial)
	case AlienWonder:
		g.WonderSeen = true
		fallthrough
	case Danger, Ruins, Salvage, Wonder:
		g.announce(e)
		g.ask(e.Kind, g.able(), e.Dilemma)
	case RandomEncounter:
		g.encounter()
	case Travellers:
		g.travellers(e)
	case Vagaries:
		g.vagaries(e)
	case WorldBuilding, Bonds, Tale:
		g.invite(e.Kind)
	case Supplies:
		g.lowSupplies(e)
	case Injury:
		return g.injury(e)
	case Camp:
		g.camp(e)
	}
	return nil
}

// variant chooses among wordings by public numbers alone, so that the words betray no roll.
func (g *Guide) variant(of int) int { return (g.Journey.Leg.Date + g.Journey.Miles) % of }

func (g *Guide) announce(e Entry) { g.happen(e.Name, e.Scenes[g.variant(len(e.Scenes))]) }

func (g *Guide) happen(name, text string) { g.Tell(Happened{Name: name, Text: text, Clock: g.clock()}) }

// quiet is a day on which the party notices nothing. It is a real day of one of the table's quiet rows, any of them as
// likely as another, so that none hides a secret more often than the rest.
func (g *Guide) quiet() {
	if g.Journey.Short {
		g.Narrate("%s", g.quietWords())
		return
	}
	var faces []Kind
	for face := 1; face <= Rows; face++ {
		kind := g.Book.Row(g.mode(), face).Kind
		if kind.isStory() && g.ownRow(g.mode(), face) == nil {
			faces = append(faces, kind)
		}
	}
	if len(faces) == 0 {
		faces = []Kind{WorldBuilding}
	}
	g.invite(dice.Pick(g.Flavour, faces))
}

func (g *Guide) quietWords() string {
	words := g.country().Quiet
	return words[g.variant(len(words))]
}

func (g *Guide) playOwn(row Row) error {
	text := row.Text
	if row.Table != "" {
		var err error
		text, err = g.Draw(row.Table)
		if err != nil {
			return err
		}
	}
	met := g.Read(words.Clip(text, check.MaxText))
	// Words that were written to be read out bring only the foes that are listed with them.
	if len(row.Foes) > 0 || row.Table == "" && met.Referee == "" {
		met.Foes = row.Foes
	}
	note := odd.Told{Text: met.Referee}
	switch {
	case met.Referee == "":
	case g.Unrefereed && len(met.Foes) > 0:
		g.Whisper(odd.Detail{Fact: note})
	default:
		g.Whisper(odd.Aside{Fact: note})
	}
	switch {
	case len(met.Foes) > 0:
		g.waylay(Meeting{Name: row.Name, Text: met.Text, Effect: row.Effect, Foes: g.spawn(met.Foes...)})
	case met.Text == "" && row.Effect == nil && !g.Unrefereed:
		g.confide("Tell it in your own words. The table sees a quiet day.")
		g.quiet()
	default:
		g.happen(row.Name, met.Text)
		g.befall(row.Name, row.Effect)
	}
	return nil
}
