package rules

import (
	"slices"
	"strconv"
	"time"

	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/travel"
)

// View is the Game as players may know it. It holds no secret, so nothing made from it can leak one.
type View struct {
	Party      odd.Creatures
	Foes       []odd.Sighting
	Stash      odd.Bag
	Time       odd.Minutes
	Round      int // 0 outside a fight
	Acting     fight.Side
	Turn       string   // names the turn of the fight, so that a control can be tied to it
	Awaited    []odd.ID // who has yet to act in the party's turn
	Acted      []odd.ID
	Deadline   time.Time // when those who are awaited pass, or zero
	InReach    []odd.ID  // the foes whom someone who is to act could attack
	Patients   []odd.ID  // those whom someone could tend
	Rerolls    []odd.MayReroll
	Bodies     bool // fallen foes lie unlooted, where someone could loot them
	Afield     bool // an expedition is under way, and not in a town
	Expedition *site.Whereabouts
	Here       *Here
	Elsewhere  []*Here // the places of the other groups, if the party is split
	Journey    Onward
	Travel     *travel.State // without the meetings that are yet to come
}

// View is the players' view.
func (g *Game) View() View {
	v := View{Stash: *g.Stash.Known(), Time: g.Time, Round: g.Fight.Round(), Acting: g.Fight.Acting()}
	for _, c := range g.Creatures {
		if !c.IsFoe() {
			v.Party = append(v.Party, c.Known())
		} else if !c.Hidden {
			v.Foes = append(v.Foes, g.Sighting(c))
		}
	}
	v.Expedition = g.Explored.Whereabouts(&g.World)
	v.Afield = g.Explored.Afield()
	v.Turn = g.Turn()
	v.Awaited = g.Awaited().IDs()
	v.Acted = g.Fight.Turn.Acted
	v.Deadline = g.Fight.Turn.Terms.Deadline
	v.InReach = g.foesInReach().IDs()
	v.Bodies = g.CanLoot()
	v.Patients = g.patients().IDs()
	v.Rerolls = g.RerollsOnOffer()
	v.Here = g.here()
	v.Elsewhere = g.elsewhere()
	v.Journey = g.onward()
	v.Travel = new(g.Travel)
	v.Travel.Meetings = nil
	return v
}

// World is as much of the world as the View has, for the rules that ask after the party.
func (v View) World() *odd.World { return &odd.World{Creatures: v.Party, Stash: v.Stash, Time: v.Time} }

// Turn names the turn of the fight, and no other.
func (g *Game) Turn() string { return string(g.Fight.ID) + strconv.Itoa(g.Fight.Turns) }

// Here is the place where play is: that of the group which moved last.
type Here struct {
	Spot   site.Spot
	Title  string
	Seen   string
	Ways   []site.Way
	Manned bool // someone of the party is there who can act
}

// HereAt is a place as players know it.
func (g *Game) HereAt(at site.Spot) *Here {
	v := g.Explored.Visit(at.Visit)
	manned := len(g.Explored.Expedition.Standing(&g.World, at).Able()) > 0
	return &Here{Manned: manned, Spot: at, Title: v.Place(at.Key).Title, Seen: v.Look(at.Key), Ways: v.Ways(at.Key)}
}

func (g *Game) here() *Here {
	if g.Explored.Expedition == nil {
		return nil
	}
	return g.HereAt(g.SpotInPlay())
}

func (g *Game) elsewhere() (places []*Here) {
	e := g.Explored.Expedition
	if e == nil {
		return nil
	}
	seen := []site.Spot{g.SpotInPlay()}
	for _, c := range g.Party().Able() {
		at := e.SpotOf(c)
		if !slices.Contains(seen, at) {
			seen = append(seen, at)
			places = append(places, g.HereAt(at))
		}
	}
	return places
}

// Onward is how a journey can go on.
type Onward struct {
	Asking     bool   // a question has to be settled first
	Leg        odd.ID // empty once the journey is over
	LegOpen    bool
	CanRepair  bool
	Invitation *travel.Invitation
	Progress   travel.Progress
}

func (g *Game) onward() Onward {
	t := &g.Travel
	on := Onward{Asking: t.Question() != "", Invitation: t.Invitation}
	if j := t.Journey; j != nil {
		on.Leg = j.Leg.ID
		on.LegOpen = j.Leg.Open
		on.CanRepair = j.CanRepair()
		on.Progress = j.Progress()
	}
	return on
}
