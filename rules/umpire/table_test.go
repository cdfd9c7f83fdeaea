package umpire_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"oddbot/content"
	"oddbot/content/document"
	"oddbot/content/generate"
	"oddbot/content/pack"
	"oddbot/rules"
	"oddbot/rules/career"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/umpire"
)

type shelf struct{ *content.Library }

func (s shelf) Sites() (sites []*site.Site) {
	for _, entry := range s.Library.Sites.Entries {
		sites = append(sites, entry.Thing)
	}
	return sites
}
func (shelf) NewSite() *site.Site       { return generate.Site(dice.Seeded(1), nil, new([]string)) }
func (shelf) Aloud(notes string) string { return document.Aloud(notes) }
func (shelf) Draw(string) string        { return "" }
func (shelf) Wares() []odd.Ware         { return nil }
func (shelf) Names() []string           { return []string{"Pip"} }
func (shelf) Starter() *career.Starter  { return &content.TheBook().Starter }

// table is Toku, who has scores of 10, 6 HP and a d6 sword, at a table with no referee.
type table struct {
	*testing.T
	*rules.Game
	shelf shelf
	toku  *odd.Creature
	then  dice.Roller // rolls once the scripted faces are used up, if it is set
	told  string      // the facts of the last action
}

func newTable(t *testing.T, packs ...pack.Pack) *table {
	tb := &table{T: t, Game: &rules.Game{}, shelf: shelf{content.NewLibrary(packs)}}
	sword := odd.Item{Name: "sword", Effect: odd.Effect{Damage: "d6"}}
	tb.toku = odd.Monster{Name: "Toku", HP: "6", Gear: []odd.Item{sword}}.Make(nil, odd.Explorer)
	tb.toku.Player = "ana"
	if err := tb.Join(tb.toku); err != nil {
		t.Fatal(err)
	}
	return tb
}

// inHall has Toku walk from a porch into a hall, which has these keys and a way on to a yard. faces follow the wandering check.
func inHall(t *testing.T, hall string, faces ...int) *table {
	t.Helper()
	if !strings.Contains(hall, "exits =") {
		hall += "\nexits = [{ to = \"3\", way = \"north\" }]"
	}
	p, err := pack.Read("house", `[[site]]
name = "House"
[[site.encounter]]
text = "A draught."
[[site.place]]
key = "1"
title = "Porch"
seen = "A porch."
details = [{ name = "Rhyme", text = "Knock thrice." }]
coin = "1s"
exits = [{ to = "2", way = "north" }]
[[site.place]]
key = "3"
title = "Yard"
[[site.place]]
key = "2"
title = "Hall"
`+hall, nil)
	if err != nil {
		t.Fatal(err)
	}
	tb := newTable(t, p)
	tb.start("House")
	tb.walk("north", append([]int{6}, faces...)...)
	return tb
}

func (tb *table) umpire(r dice.Roller) *umpire.Umpire {
	scene := &odd.Scene{World: &tb.World, Dice: r, Flavour: dice.Seeded(1), Unrefereed: true}
	return &umpire.Umpire{Game: tb.Game, Scene: scene, Shelf: tb.shelf, Player: "ana"}
}

// do runs one action and the umpire's response, which together have to roll exactly these faces.
func (tb *table) do(deed func(*umpire.Umpire) error, faces ...int) {
	tb.Helper()
	script := &dice.Script{Faces: faces, Then: tb.then}
	u := tb.umpire(script)
	if err := deed(u); err != nil {
		tb.Fatal(err)
	}
	if err := u.Respond(); err != nil {
		tb.Fatal(err)
	}
	if len(script.Faces) > 0 {
		tb.Fatalf("these faces were never rolled: %v", script.Faces)
	}
	tb.told = ""
	for _, e := range u.Scene.Events {
		if _, public := e.(odd.Fact); public {
			tb.told += fmt.Sprintln(e)
		}
	}
}

func (tb *table) start(name string) {
	tb.Helper()
	s, _ := tb.shelf.Site(name)
	tb.do(func(u *umpire.Umpire) error { return tb.StartExpedition(u.Scene, rules.Outset{Site: s}) })
}

func (tb *table) walk(direction string, faces ...int) {
	tb.Helper()
	here := tb.View().Here
	way := here.Ways[slices.IndexFunc(here.Ways, func(w site.Way) bool { return w.Direction == direction })]
	tb.do(func(u *umpire.Umpire) error { return u.Go(site.Move{From: here.Spot, Way: &way}) }, faces...)
}

func (tb *table) search(faces ...int) {
	tb.Helper()
	tb.do(func(u *umpire.Umpire) error { return u.Search(tb.SpotInPlay(), "ana") }, faces...)
}

func (tb *table) attack(faces ...int) {
	tb.Helper()
	blow := odd.Attack{By: tb.toku, Weapon: tb.toku.UsualWeapon()}
	tb.do(func(u *umpire.Umpire) error { return tb.Attack(u.Scene, blow, tb.Foes().Able()[0]) }, faces...)
}

func (tb *table) offered() (labels []string) {
	for _, c := range tb.umpire(nil).Offer().Choices {
		labels = append(labels, c.Label)
	}
	return labels
}

func (tb *table) choose(label string, faces ...int) {
	tb.Helper()
	offer := tb.umpire(nil).Offer()
	i := slices.Index(tb.offered(), label)
	if i < 0 {
		tb.Fatalf("%q is not among %q", label, tb.offered())
	}
	tb.do(func(u *umpire.Umpire) error { return u.Take(offer.Scene, offer.Choices[i].ID()) }, faces...)
}

// check compares where Toku is, Toku's HP, whether there is a fight, and the stash's coin, as "Hall 6 fighting 0s".
func (tb *table) check(want string) {
	tb.Helper()
	state := "calm"
	if tb.Fight.On() {
		state = "fighting"
	}
	got := fmt.Sprint(tb.Where, " ", tb.toku.HP.Now, " ", state, " ", tb.Stash.Coin)
	if got != want {
		tb.Fatalf("got %q, want %q, after:\n%s", got, want, tb.told)
	}
}

func (tb *table) checkTold(text string, want bool) {
	tb.Helper()
	if strings.Contains(tb.told, text) != want {
		tb.Fatalf("told %q is not %v:\n%s", text, want, tb.told)
	}
}
