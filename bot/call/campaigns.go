package call

import (
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// StartExpedition sets out for a site.
type StartExpedition struct {
	To        `command:"expedition start"`
	Site      string `arg:"site"`
	Confirmed bool   `arg:"confirmed"`
}

// EndExpedition asks how the expedition went.
type EndExpedition struct {
	To `command:"expedition end"`
}

// Map draws what the party has seen.
type Map struct {
	To `command:"expedition map"`
}

// Move goes on from a place. A place's key may tell too much, so no call that has one is chat.Lasting.
type Move struct {
	To          `command:"move"`
	At          site.Spot `arg:"at"`
	Destination string    `arg:"to"`
	Who         []odd.ID  `arg:"who,optional"`
}

// Search goes over a place.
type Search struct {
	To `command:"search"`
	At site.Spot `arg:"at"`
}

// Peek shows the referee's notes on a place.
type Peek struct {
	To   `command:"peek"`
	At   site.Spot `arg:"at"`
	Page int       `arg:"page,optional"`
}

// ReadOut tells the players a paragraph of a place's text.
type ReadOut struct {
	To        `command:"read out"`
	At        site.Spot `arg:"at"`
	Paragraph int       `arg:"paragraph"`
	Stamp     string    `arg:"stamp,optional"` // of the place, as its card showed it
}

// BringOut tells, springs, brings on or hands over something that a place holds.
type BringOut struct {
	To      `command:"bring out"`
	Stamp   string       `arg:"stamp,optional"` // of the place, as its card showed it
	At      site.Spot    `arg:"at"`
	Feature site.Feature `arg:"feature"`
	Who     []odd.ID     `arg:"who,optional"`
}

// FetchHidden takes the hidden foes that were left in a place to where the party is.
type FetchHidden struct {
	To `command:"fetch hidden"`
	At site.Spot `arg:"at"`
}

// WanderingCheck rolls for wanderers.
type WanderingCheck struct {
	To `command:"wandering check"`
}

// Encounter settles what becomes of a wandering encounter.
type Encounter struct {
	To      `command:"encounter"`
	ID      odd.ID        `arg:"id,bare"`
	Verdict rules.Verdict `arg:"verdict"`
}

// Travel goes on from a leg of a journey.
type Travel struct {
	To     `command:"travel"`
	ID     odd.ID `arg:"id,bare"`
	Repair bool   `arg:"repair,optional"`
}

// ChangeEvent gives a leg another event.
type ChangeEvent struct {
	To    `command:"travel change"`
	ID    odd.ID `arg:"id,bare"`
	Event string `arg:"event"`
}

// The words for an event that is no face of the d20.
const (
	SkipEvent   = "skip"
	RerollEvent = "reroll"
)

// Meet brings on a journey's encounter.
type Meet struct {
	To `command:"travel meet"`
	ID odd.ID `arg:"id,bare"`
}

// Avoid lets a journey's encounter pass.
type Avoid struct {
	To `command:"travel avoid"`
	ID odd.ID `arg:"id,bare"`
}

// TellStory opens the form for a story, or takes it.
type TellStory struct {
	To    `command:"travel story"`
	ID    odd.ID `arg:"id,bare"`
	Story string `arg:"story,optional"`
}

// Answer answers a journey's question. Words is the text above it, which filling it in keeps.
type Answer struct {
	To     `command:"travel answer"`
	ID     odd.ID    `arg:"id,bare"`
	Words  chat.Text `arg:"words,optional"`
	Answer int       `arg:"answer"`
}

// SpendGear passes a Save by using up Gear: a character's id and an item's.
type SpendGear struct {
	To    `command:"travel gear"`
	ID    odd.ID    `arg:"id,bare"`
	Words chat.Text `arg:"words,optional"`
	Gear  string    `arg:"gear"`
}

// Resolve closes a journey's question.
type Resolve struct {
	To    `command:"travel resolve"`
	ID    odd.ID    `arg:"id,bare"`
	Words chat.Text `arg:"words,optional"`
}

// SpendReroll spends a Reroll on a failing Challenge.
type SpendReroll struct {
	To    `command:"travel reroll"`
	ID    odd.ID    `arg:"id,bare"`
	Words chat.Text `arg:"words,optional"`
}

// AcceptFailure lets a failing Challenge stand.
type AcceptFailure struct {
	To    `command:"travel accept"`
	ID    odd.ID    `arg:"id,bare"`
	Words chat.Text `arg:"words,optional"`
}

// SpendMonth spends a Company's month.
type SpendMonth struct {
	To      `command:"company month"`
	Company odd.ID          `arg:"company"`
	Pursuit company.Pursuit `arg:"pursuit"`
}

// Battle makes one attack in a battle.
type Battle struct {
	To       `command:"battle"`
	Attacker odd.ID `arg:"attacker"`
	Target   odd.ID `arg:"target"`
}

// Nerve rolls a Unit's morale.
type Nerve struct {
	To    `command:"company nerve"`
	Force odd.ID `arg:"force"`
}

// IsPlaceRef reports whether a Move's destination came from a control, and was not typed.
func IsPlaceRef(to string) bool {
	return strings.HasPrefix(to, Ref(WayID(""))) || strings.HasPrefix(to, Ref(PlaceID("")))
}

// PlaceID is what a Move carries for a place.
func PlaceID(key site.Key) odd.ID { return odd.ID("place " + key) }

// WayID is what a Move carries for an exit, so that its label is never read again as a direction or as another name.
func WayID(label string) odd.ID { return odd.ID("way " + label) }
