package practice

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"oddbot/bot/chat"
)

// stirrings move a game from scene to scene, which commands picked wholly at random seldom do.
var stirrings = []string{
	"/expedition start site:Iron Coral", "/expedition start site:Somewhere new", "/expedition end dangerous:true",
	"/foe add stats:Rat 2hp count:3", "/foe add stats:Ogre STR 15, 8hp, club (d10)", "/fight start", "/fight next", "/fight end",
	"/travel by:overland to:Iron Coral miles:60 full:true", "/travel", "/travel stop:true",
	"/damage who:everyone amount:d6", "/damage who:everyone amount:containment", "/save ability:DEX who:everyone on_fail:d4",
	"/move to:down who:Toku", "/item add name:Rope who:stash", "/play", "/table status", "/expedition status", "wait 25h",
}

// prober is a monkey that sees how the bot took each request.
type prober struct {
	monkey
	log    *bytes.Buffer
	people []string // the first runs the game
}

func newProber(t *testing.T, seed uint64, open bool) prober {
	m := prober{monkey: newMonkey(t, seed), log: new(bytes.Buffer), people: []string{"Ref", "Ana", "Ben"}}
	faults := &zerolog.FilteredLevelWriter{Writer: zerolog.LevelWriterAdapter{Writer: &m.Faults}, Level: zerolog.ErrorLevel}
	m.bot.Log = zerolog.New(zerolog.SyncWriter(zerolog.MultiLevelWriter(m.log, faults)))
	if open {
		play(t, m.Table, "/table start mode:open\nclick Open the table")
		m.people = m.people[1:]
	}
	return m
}

// live lists the public messages that have controls.
func (m prober) live() []*Post {
	return slices.DeleteFunc(slices.Clone(m.posts), func(p *Post) bool { return p.Audience != Public || len(p.controls()) == 0 })
}

// refusals taps a control as each of some people. It is empty as soon as that does something, or asks them how.
func (m prober) refusals(people []string, c control) (said []string) {
	for _, i := range m.Perm(len(people)) {
		m.person = people[i]
		m.log.Reset()
		m.press([]control{c})
		forbidden := slices.ContainsFunc(m.latest, func(p *Post) bool {
			return strings.Contains(p.Shown, "Do it anyway") || strings.Contains(p.Shown, "Ask the referee")
		})
		if (!forbidden || c.label == "Allow") && !strings.Contains(m.log.String(), `"outcome":"refused"`) {
			return nil
		}
		said = append(said, m.person+": "+m.latest[0].Shown)
	}
	return said
}

// tap tries a live control. One on the board has to work for a player.
func (m prober) tap(t *testing.T) {
	live := m.live()
	if len(live) == 0 {
		return
	}
	c := pick(m.monkey, pick(m.monkey, live...).controls()...)
	people := []string{"Ref", "Ana", "Ben"}
	if slices.ContainsFunc(c.post.Buttons, func(b chat.Button) bool { return b.Label == "More" }) && !m.refereePlays(t) {
		people = []string{"Ana", "Ben"}
	}
	shown := c.post.Shown
	if said := m.refusals(people, c); len(said) > 0 {
		t.Fatalf("%q works for nobody: %q\nIt is on:\n%s", c.label, said, shown)
	}
}

func (m prober) refereePlays(t *testing.T) bool {
	return slices.Contains(draft(t, m.Table).Game.Players(), m.user("Ref").ID)
}

// followUp taps something that the last step showed privately, so that questions get answered and foes get their turn.
func (m prober) followUp() {
	private := slices.DeleteFunc(slices.Clone(m.latest), func(p *Post) bool { return p.Audience == Public || len(p.controls()) == 0 })
	if len(private) == 0 {
		return
	}
	p := pick(m.monkey, private...)
	c := pick(m.monkey, p.controls()...)
	if !strings.HasPrefix(c.label, "Undo") {
		m.person = m.names[string(p.Reader)]
		m.press([]control{c})
	}
}

func TestEveryLiveControlWorksForSomeone(t *testing.T) {
	for seed := range uint64(10) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := newProber(t, 300+seed, seed%2 == 1)
			for range 250 {
				switch n := m.IntN(20); {
				case n < 10:
					m.tap(t)
				case n < 15:
					m.followUp()
				case n < 19:
					m.person = m.people[0]
					play(t, m.Table, pick(m.monkey, stirrings...))
				default:
					m.stepAs(t, pick(m.monkey, "Ana", "Ben"), ending...)
				}
				if live := m.live(); len(live) > 3 {
					t.Fatalf("%d public messages are live", len(live))
				}
			}
		})
	}
}
