package rules

// NotePlace adds to the referee's notes on the place where the party is, if they are at one.
func (g *Game) NotePlace(note string) {
	if e := g.Explored.Expedition; e != nil {
		g.Explored.Visit(e.At.Visit).Annotate(e.At.Key, note)
	}
}
