package action

import (
	"oddbot/content"
	"oddbot/content/document"
	"oddbot/content/generate"
	"oddbot/rules/career"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/umpire"
)

// Umpire is the bot in the referee's seat, for an open table.
func (a *Action) Umpire() *umpire.Umpire {
	return &umpire.Umpire{Game: a.Game, Scene: a.Scene, Shelf: shelf{a.Library(), a}, Player: a.Asker()}
}

// UmpiresOffer is what the bot puts before the players, or nil at a table that it does not referee.
func (a *Action) UmpiresOffer() *umpire.Offer {
	if !a.IsOpen() {
		return nil
	}
	return new(a.Umpire().Offer())
}

// LetUmpireRespond has the bot do the referee's part after an action at an open table. A new scene goes on the board.
func (a *Action) LetUmpireRespond() error {
	if !a.Scene.Unrefereed || !a.IsOpen() || !a.MayChange || a.NoStep {
		return nil
	}
	scene := a.Game.SceneName()
	err := a.Umpire().Respond()
	a.InScene = a.InScene || a.Game.SceneName() != scene
	return err
}

// KnowsSecrets reports whether the user is shown what a referee knows without asking for it.
// At an open table nobody is, since it would spoil their own game.
func (a *Action) KnowsSecrets() bool { return a.IsReferee() && !a.IsOpen() }

// hasUmpiresWorking reports whether the action's secrets are the bot's own, as the referee of an open table.
func (a *Action) hasUmpiresWorking() bool {
	return a.IsOpen() && len(Happened[odd.Numbers](a))+len(Happened[odd.Detail](a)) > 0
}

// shelf is the table's material, as the umpire asks for it.
type shelf struct {
	*content.Library
	a *Action
}

func (s shelf) Sites() (sites []*site.Site) {
	for _, entry := range s.Library.Sites.Entries {
		sites = append(sites, entry.Thing)
	}
	return sites
}

func (s shelf) NewSite() *site.Site {
	var taken []string
	for _, kept := range s.a.Game.Explored.Sites() {
		taken = append(taken, kept.Name)
	}
	for _, written := range s.Sites() {
		taken = append(taken, written.Name)
	}
	return generate.Site(s.a.Scene.Flavour, taken, &s.a.Game.Explored.Dealt)
}

func (shelf) Aloud(notes string) string { return document.Aloud(notes) }

func (s shelf) Draw(name string) string {
	table, found := s.Table(name)
	if !found {
		return ""
	}
	drawn, _ := table.Draw(s.a.Scene.Flavour, s.Table) // a table that cannot be drawn on adds no words
	return drawn.Text
}

func (shelf) Wares() (wares []odd.Ware) {
	for _, aisle := range content.TheBook().Shop {
		wares = append(wares, aisle.Wares...)
	}
	return wares
}

func (shelf) Names() []string          { return content.TheBook().Names }
func (shelf) Starter() *career.Starter { return &content.TheBook().Starter }
