package practice

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/umpire"
)

var expeditions = flag.Int("expeditions", 6, "how many expeditions the tappers play; from 300, their survival and what they meet are checked too")

// venture is a destination, with the upload that it takes.
type venture struct{ label, upload string }

var ventures = []venture{
	{label: "Iron Coral"},
	{label: "Somewhere new"},
	{upload: "../../content/testdata/salt-cellar.md"},
	{label: "Fallen Marsh"},
	{upload: "testdata/sites/cistern.json"},
	{label: "Somewhere new"},
	{label: "Somewhere new"},
}

// outing is one expedition from Hopesend and back, by tapping.
type outing struct {
	*testing.T
	*Table
	tapper
	game     *rules.Game
	examined map[string]bool // the labels that have been tapped
	told     strings.Builder
	seen     int // places of the site
}

func newOuting(t *testing.T, seed uint64, s style, character string) *outing {
	o := &outing{T: t, Table: newTable(t), examined: map[string]bool{}}
	o.tapper = tapper{Rand: rand.New(rand.NewPCG(seed, 1)), style: s, tapped: map[string]int{}, places: map[string]bool{}, budget: 10}
	t.Cleanup(func() {
		if !t.Failed() { // or -v would print every expedition
			o.out.(*strings.Builder).Reset()
		}
	})
	o.Dice.Then = dice.Seeded(seed)
	o.Flavour.Then = dice.Seeded(seed + 1)
	play(t, o.Table, "/table start mode:open\n/newchar name:Toku "+character)
	return o
}

// run reports whether Toku came home alive.
func (o *outing) run(v venture) bool {
	if v.upload != "" {
		play(o.T, o.Table, "/pack add file:@"+v.upload)
		_ = o.Do("click Add") // a clean upload does not ask
	}
	play(o.T, o.Table, "/play\nclick Find a companion\nclick Find a companion")
	o.findBoard()
	sites := o.menu("Set out for…")
	o.tap(sites[slices.IndexFunc(sites, func(c control) bool {
		_, builtIn := content.BuiltIn().Site(c.label)
		return c.label == v.label || v.upload != "" && !builtIn && c.label != "Somewhere new"
	})])
	for !strings.HasPrefix(o.board.Card.Footer, umpire.Home) {
		wishes := o.wishes()
		if len(wishes) == 0 || o.taps > 60*o.budget {
			o.Fatalf("a dead end, after %d taps:\n%s", o.taps, o.board.Shown)
		}
		o.tap(wishes[0])
	}
	if len(o.anything()) == 0 {
		o.Fatalf("a dead end at home:\n%s", o.board.Shown)
	}
	return !o.game.Creatures[0].Dead()
}

func (o *outing) findBoard() {
	for _, p := range slices.Backward(o.posts) {
		if p.Audience == Public && p.Card != nil && len(p.Buttons) > 0 {
			o.board = p
			return
		}
	}
	o.Fatal("there is no board")
}

func (o *outing) tap(c control) {
	o.taps++
	o.tapped[o.key(c)]++
	o.examined[c.label] = true
	fmt.Fprintln(o.out, "TAP", c.label)
	o.press([]control{c})
	o.game = &draft(o.T, o.Table).Game
	for _, p := range o.latest {
		if p.Audience != Public && c.label != "New character" { // which has a private card of its own
			o.Fatalf("%q was refused, or told a secret:\n%s", c.label, p.Shown)
		}
		o.checkSecrets(p)
		o.told.WriteString(p.Shown)
	}
	o.findBoard()
}

// checkSecrets fails if a post has anything that the party has not earned.
func (o *outing) checkSecrets(p *Post) {
	keep := func(what, secret string) {
		if len(secret) >= 12 && strings.Contains(p.Shown, secret) {
			o.Fatalf("%s was shown: %q", what, secret)
		}
	}
	for _, c := range o.game.Creatures.Where((*odd.Creature).IsFoe) {
		keep("a drive", c.Nature.Drive)
		keep("a creature's lore", c.Nature.Lore)
		if len(o.game.Party().Where(func(ours *odd.Creature) bool { return ours.Stem() == c.Stem() })) == 0 &&
			regexp.MustCompile(regexp.QuoteMeta(c.Name)+`( HP \d| takes \d|, Save on)`).MatchString(p.Shown) {
			o.Fatalf("the numbers of %s were shown", c.Name)
		}
	}
	e := o.game.Explored.Expedition
	v := o.game.Explored.Visit(e.At.Visit)
	if v.Site.Name != umpire.Home {
		o.seen = len(v.Seen)
	}
	keep("the site's notes", v.Site.Referee)
	for place := range v.Places() {
		isKnown := func(key site.Key) bool { return v.Place(key).Title == place.Title || v.Place(key).Seen == place.Seen }
		if !slices.ContainsFunc(v.Seen, isKnown) {
			keep("an unseen place", place.Seen)
			if strings.Contains(p.Shown, "("+place.Title+")") || strings.Contains(p.Shown, "— "+place.Title+"\n") {
				o.Fatalf("the name of %s was shown", place.Title)
			}
		}
		if !o.examined["The whole place"] || !v.HasSeen(place.Key) {
			keep("a place's notes", place.Referee)
		}
		for _, d := range place.Details {
			if !o.examined[d.Name] {
				keep("a detail", d.Text)
			}
			if !o.examined[d.Name+", more closely"] {
				keep("a detail's secret", d.Secret)
			}
		}
		for _, s := range v.Secrets(place.Key) {
			if s.Exit != nil && !s.Spent && place.Key == e.At.Key && !slices.ContainsFunc(v.Ways(place.Key), func(w site.Way) bool { return strings.Contains(w.Label, s.Exit.Label()) }) {
				keep("a secret way", "] "+s.Exit.Label()+"\n")
			}
		}
	}
}

// tally is how one style has fared.
type tally struct{ played, survived, places, taps int }

func (t tally) rate() float64 { return 100 * float64(t.survived) / float64(t.played) }

func TestTappersPlayWholeExpeditions(t *testing.T) {
	styles := []style{careful, reckless, erratic}
	tallies := map[style]*tally{careful: {}, reckless: {}, erratic: {}}
	for n := range *expeditions {
		s, v := styles[n%len(styles)], ventures[n%len(ventures)]
		t.Run(fmt.Sprint(n, " ", s), func(t *testing.T) {
			o := newOuting(t, uint64(n), s, "")
			if *expeditions < 10 {
				o.budget = 4
			}
			if o.run(v) {
				tallies[s].survived++
			}
			tallies[s].played++
			tallies[s].places += o.seen
			tallies[s].taps += o.taps
		})
	}
	for _, s := range styles {
		c := tallies[s]
		t.Logf("%s: %d of %d came home (%.0f%%), after %d taps and %.1f places on average",
			s, c.survived, c.played, c.rate(), c.taps/max(c.played, 1), float64(c.places)/float64(c.played))
	}
	if *expeditions >= 300 && tallies[careful].rate() < tallies[reckless].rate()+20 {
		t.Error("care does not clearly pay")
	}
}

// The tappers here are all but unkillable, so that they get everywhere.
func TestTappersMeetAllThatIsBuiltIn(t *testing.T) {
	if *expeditions < 300 {
		t.Skip("takes -expeditions 300 or more")
	}
	for _, name := range []string{"Iron Coral", "Fallen Marsh"} {
		written, _ := content.BuiltIn().Site(name)
		unmet := map[string]bool{}
		each := func(v *site.Visit, do func(what string, s site.Secret)) {
			for p := range v.Places() {
				for _, s := range slices.DeleteFunc(v.Secrets(p.Key), func(s site.Secret) bool { return s.Cue() == "" }) {
					do(fmt.Sprint(p.Key, ": ", s.Cue()), s)
				}
			}
		}
		each(&site.Visit{Site: written}, func(what string, _ site.Secret) { unmet[what] = true })
		for _, e := range written.Encounters {
			unmet[e.Text] = true
		}
		all := len(unmet)
		for seed := uint64(0); seed < 60 && len(unmet) > 0; seed++ {
			t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
				o := newOuting(t, seed, []style{curious, reckless}[seed%2], "str:20 dex:20 wil:20 hp:99")
				play(t, o.Table, "/arcana give name:Heat Ray who:Toku")
				o.budget = 45
				o.run(venture{label: name})
				each(o.game.Explored.Remembered(name), func(what string, s site.Secret) {
					if s.Spent {
						delete(unmet, what)
					}
				})
				for _, e := range written.Encounters {
					if strings.Contains(o.told.String(), e.Text) {
						delete(unmet, e.Text)
					}
				}
			})
		}
		t.Logf("%s: met %d of %d things", name, all-len(unmet), all)
		for what := range unmet {
			t.Errorf("%s: nobody met %s", name, what)
		}
	}
}
