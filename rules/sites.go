package rules

import (
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/site/update"
)

// The referee writes and corrects sites through these. A Visit with no ID is a site from the library, which
// the first correction copies into the game. Words that a correction replaces go to the referee's journal.

// BeginSite starts a site with no places yet.
func (g *Game) BeginSite(name string) (*site.Visit, error) { return g.Explored.Begin(name) }

// DescribeSite changes what a site says of itself.
func (g *Game) DescribeSite(s *odd.Scene, v *site.Visit, h site.Heading) error {
	return g.Explored.Rehead(s, v, h)
}

// AddPlace writes a new place, which the way leads to if that has a From.
func (g *Game) AddPlace(s *odd.Scene, v *site.Visit, d site.Draft, way site.Link) (site.Key, error) {
	return g.Explored.Add(s, v, d, way)
}

// CorrectPlace changes a place's words, and adds to what it holds.
func (g *Game) CorrectPlace(s *odd.Scene, v *site.Visit, key site.Key, d site.Draft) error {
	return g.Explored.Correct(s, v, key, d)
}

// LeaveFoes has hidden foes wait in a place.
func (g *Game) LeaveFoes(s *odd.Scene, v *site.Visit, key site.Key, foes odd.Creatures) error {
	return g.Explored.Lurk(s, v, key, foes)
}

// LinkPlaces makes or changes the exit between two places.
func (g *Game) LinkPlaces(s *odd.Scene, v *site.Visit, p site.Passage) error {
	return g.Explored.Join(s, v, p)
}

// RemoveFromPlace removes one thing from a place, or the place itself.
func (g *Game) RemoveFromPlace(s *odd.Scene, v *site.Visit, key site.Key, thing site.Removable) error {
	return g.Explored.Strike(s, v, key, thing)
}

// UpdateSite makes a site in play agree with a corrected file, and keeps what was seen, taken and noted.
func (g *Game) UpdateSite(s *odd.Scene, v *site.Visit, file *site.Site) (update.Update, error) {
	u := update.Compare(&g.Explored, v, file)
	if u.Empty() {
		return u, check.Refuse("%s in play already agrees with its pack.", v.Site.Name)
	}
	return u, u.Apply(&g.Explored, s, v)
}

// ShowPicture shows the table a place's picture.
func (g *Game) ShowPicture(s *odd.Scene, p *site.Place) error {
	if p.Picture == "" {
		return check.Refuse("%s has no picture now.", p.RefereeTitle())
	}
	p.ShowPicture(s)
	return nil
}

// RollEncounter rolls on the wandering table at the referee's word, with no check first.
func (g *Game) RollEncounter(s *odd.Scene, at site.Spot) error {
	if err := g.MustOccupy(at); err != nil {
		return err
	}
	return g.Explored.Summon(s, at)
}
