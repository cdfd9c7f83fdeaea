package practice

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"oddbot/bot/chat"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/store"
)

const seated = `
as Ref
/table start
as Ana
/newchar name:Toku str:12 dex:15 wil:9 hp:5
/money amount:40g
as Ben
/newchar name:Uthred str:14 dex:10 wil:8 hp:3
as Ref
`

// monkey plays at random, but with values that are mostly sensible, so that it gets deep into the game.
type monkey struct {
	*Table
	*rand.Rand
}

func newMonkey(t testing.TB, seed uint64) monkey {
	m := monkey{newTable(t), rand.New(rand.NewPCG(seed, 0))}
	m.Dice.Then = dice.Seeded(seed)
	play(t, m.Table, seated)
	return m
}

func pick[T any](m monkey, things ...T) T { return things[m.IntN(len(things))] }

// step does one thing, as someone who plays.
func (m monkey) step(t *testing.T, skip ...string) *Post {
	return m.stepAs(t, pick(m, "Ref", "Ref", "Ref", "Ana", "Ben"), skip...)
}

// stepAs types or presses something but the commands and labels to skip. It returns the message that it pressed on, as that was.
func (m monkey) stepAs(t *testing.T, person string, skip ...string) (pressed *Post) {
	m.person = person
	recent := slices.DeleteFunc(slices.Clone(m.numbered[max(len(m.numbered)-15, 0):]), func(c control) bool {
		return !m.sees(c.post) || slices.Contains(skip, c.label)
	})
	if len(recent) > 0 && m.IntN(3) == 0 {
		c := pick(m, recent...)
		pressed = new(*c.post)
		m.press([]control{c})
		return pressed
	}
	spec := pick(m, m.specs...)
	line := "/" + spec.Name
	if len(spec.Subs) > 0 {
		spec = pick(m, spec.Subs...)
		line += " " + spec.Name
	}
	if slices.Contains(skip, line) {
		return nil
	}
	for _, o := range spec.Options {
		if o.Required || m.IntN(len(spec.Options)+1) == 0 {
			line += " " + o.Name + ":" + strconv.Quote(m.value(line, o))
		}
	}
	play(t, m.Table, line)
	return nil
}

func (m monkey) value(line string, o chat.OptionSpec) string {
	if o.Completes {
		if _, offered := m.candidates(line + " " + o.Name + ":"); len(offered) > 0 && m.IntN(8) > 0 {
			return pick(m, offered...)
		}
	}
	switch {
	case len(o.Choices) > 0:
		return pick(m, o.Choices...)
	case o.Type == chat.NumberOption:
		return strconv.Itoa(1 + m.IntN(8))
	case o.Type == chat.FlagOption:
		return pick(m, "true", "false")
	case o.Type == chat.UserOption:
		return pick(m, "@Ana", "@Ben")
	case o.Type == chat.FileOption:
		return "@last"
	}
	return pick(m, "2", "d6", "5", "4hp", "Mabel", "north", "**_x")
}

func draft(t testing.TB, table *Table) *store.Draft {
	t.Helper()
	d, err := table.Store.Begin(store.TableID(table.Channel()), 0, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func snapshot[T any](t *testing.T, g *T) string {
	t.Helper()
	text, err := json.MarshalIndent(g, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// ending is the commands that would take the table, or its referee, from under a test.
var ending = []string{"/table delete", "/forgetme", "/table referee", "/table start", "/table import", "/table remove", "/table restore", "/undo"}

// Validate has the invariants: among them, that each score is from 0 to its maximum and no purse is in debt.
func TestWhateverIsPlayedTheGameStaysValidAndUndoRestoresIt(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m, undone := newMonkey(t, seed), 0
			for range 500 {
				before := draft(t, m.Table)
				m.step(t, ending...)
				after := draft(t, m.Table)
				if err := after.Game.Validate(); err != nil {
					t.Fatal(err)
				}
				isNew := func(step uint64) bool { return !slices.Contains(before.Table.Steps, step) }
				if !slices.ContainsFunc(after.Table.Steps, isNew) || m.IntN(3) > 0 {
					continue
				}
				play(t, m.Table, "as Ref\n/undo\nclick Undo")
				if diff := cmp.Diff(snapshot(t, &before.Game), snapshot(t, &draft(t, m.Table).Game)); diff != "" {
					t.Fatalf("undo left a difference:\n%s", diff)
				}
				undone++
			}
			if undone < 10 {
				t.Errorf("only %d actions were undone", undone)
			}
		})
	}
}

func TestAnExportImportsAndExportsTheSame(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, 100+seed)
			play(t, m.Table, "/pack template\n/pack add file:@last\n/expedition start site:Bell Foundry")
			for round := range 4 {
				for range 80 {
					m.step(t, ending...)
				}
				play(t, m.Table, "as Ref\n/table export")
				first := m.latest[0].Files[0].Data
				play(t, m.Table, fmt.Sprintf("in #copy-%d\n/table start\n/table import file:@last\nclick Import\n/table export", round))
				if second := m.latest[0].Files[0].Data; !bytes.Equal(first, second) {
					t.Fatal(cmp.Diff(strings.Split(string(first), ","), strings.Split(string(second), ",")))
				}
			}
		})
	}
}

func TestPaymentsAndSharesConserveCoin(t *testing.T) {
	m := newMonkey(t, 1)
	play(t, m.Table, "/newchar name:Cleo\n/company found name:Firm")
	purses, moved := []string{"Toku", "Uthred", "Cleo", "stash", "Firm"}, 0
	for range 300 {
		play(t, m.Table, fmt.Sprintf("/money amount:%dp who:%s to:%s", 1+m.IntN(30000), pick(m, purses...), pick(m, append(purses, "everyone")...)))
		if m.latest[0].Audience == Public {
			moved++
		}
		g := draft(t, m.Table).Game
		total := g.Stash.Coin + g.Companies.Companies[0].Treasury
		for _, c := range g.Creatures {
			total += c.Coin
		}
		if total != 40*money.Guilder {
			t.Fatalf("the table holds %s", total)
		}
	}
	if moved < 100 {
		t.Errorf("only %d payments went through", moved)
	}
}
