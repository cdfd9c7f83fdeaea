package odd

// Measure is a foe's numbers, at a table that shows them.
type Measure struct {
	STR, DEX, WIL, HP Score
	Armour            int
}

// Sighting is a foe as the players of this world see it.
func (w *World) Sighting(c *Creature) Sighting {
	seen := c.Sighting()
	if w.OpenNumbers && !c.Hidden {
		seen.Measure = &Measure{STR: c.STR, DEX: c.DEX, WIL: c.WIL, HP: c.HP, Armour: c.Protection()}
	}
	return seen
}
