package travel

import (
	"cmp"

	"oddbot/rules/odd"
)

func (g *Guide) vessel() string { return cmp.Or(g.Journey.Vessel, "the vessel") }

func (r Route) sameVessel(before Route) bool {
	return r.Way.vessel() && r.Way.Mode() == before.Way.Mode() && r.Vessel == before.Vessel
}

// hull is the HP of the Company's ship that the party is in, or nil for any other vessel.
func (g *Guide) hull() *odd.Score {
	if g.Journey.Ship == "" {
		return nil
	}
	return g.Hull(g.Journey.Ship)
}

// damagedHP is the most HP that a damaged ship has: half, but never the none of a wreck.
func damagedHP(hull odd.Score) int { return max(hull.Max/2, 1) }

// inspectHull takes a ship's state from its Company's sheet, which a battle or the referee may have changed.
func (g *Guide) inspectHull() {
	hull := g.hull()
	if hull != nil {
		g.Journey.Damaged = hull.Lost() > 0 && hull.Now <= damagedHP(*hull)
	}
}

// setHull puts what has happened to a ship on its Company's sheet.
func (g *Guide) setHull(hp func(odd.Score) int) {
	hull := g.hull()
	if hull != nil {
		hull.Now = hp(*hull)
		g.Narrate("%s is at HP %s.", g.vessel(), *hull)
	}
}

func (g *Guide) damageVessel() {
	j := g.Journey
	if !j.Damaged {
		j.Damaged = true
		g.Narrate("Something gives with a crack: %s is damaged, and makes half speed until a day is spent on repairs.", g.vessel())
		g.setHull(damagedHP)
		return
	}
	g.Narrate("The old damage opens, and %s is wrecked.", g.vessel())
	g.setHull(func(odd.Score) int { return 0 })
	g.batter("the wreck")
	g.sleep(1)
	g.halt("The party reaches the nearest land")
}

// CanRepair reports whether the vessel is damaged and lies where it can be mended.
func (j *Journey) CanRepair() bool { return j.Damaged && (j.Way.Mode() == Flight || j.Leg.Today.Port) }

// Repair spends a day on mending the vessel. A ship needs a port.
func (g *Guide) Repair() error {
	j := g.Journey
	if j == nil {
		return ErrNoJourney
	}
	g.inspectHull()
	switch {
	case g.waits():
		return errWaiting
	case !j.Damaged:
		return odd.TravelOn.Refuse("Nothing needs repair.")
	case !j.CanRepair():
		if err := g.Forbid(odd.NoRemedy, "Repairs to %s need a port or a Safe Harbour, and the party is in neither.", g.vessel()); err != nil {
			return err
		}
	}
	g.moveOn()
	if g.finishLeg() {
		g.Narrate("That only finished the last leg, so the repairs have not begun.")
		return nil
	}
	j.Damaged = false
	j.Leg = Leg{ID: odd.NewID(), Days: 1, Date: g.Time.Day(), Astray: true}
	g.Tell(Dawned{Day: j.Days + 1})
	g.Narrate("A day of hammers, tar and bad language, and %s is sound again.", g.vessel())
	g.setHull(func(hull odd.Score) int { return hull.Max })
	g.countDays()
	return nil
}
