package practice

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// style is how a tapper plays.
type style string

const (
	careful  style = "careful"  // looks first, leaves well alone, rests, runs, and goes home when wounded
	reckless style = "reckless" // searches before looking, tries everything, and fights to the end
	curious  style = "curious"  // looks first, and then tries everything
	erratic  style = "erratic"  // taps anything
)

// tapper decides what to tap from the board alone.
type tapper struct {
	*rand.Rand
	style  style
	board  *Post
	tapped map[string]int // by the board's title and the control's label
	places map[string]bool
	budget int // how many places to see before going home
	taps   int
}

// looksOnly is the controls that change nothing.
var looksOnly = []string{"More", "Map", "Peek", "Take over a companion"}

func (p *tapper) key(c control) string { return string(p.board.Card.Title) + "\n" + c.label }

func (p *tapper) buttons(starts ...string) (found []control) {
	for _, c := range p.board.controls() {
		if c.value == "" && slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(c.label, start) }) {
			found = append(found, c)
		}
	}
	return found
}

func (p *tapper) menu(hint string) (found []control) {
	for _, m := range p.board.Menus {
		for _, c := range m.Choices {
			if m.Hint == hint {
				found = append(found, control{post: p.board, label: c.Label, customID: m.CustomID, value: c.Value})
			}
		}
	}
	return found
}

func (p *tapper) untried(controls []control) []control {
	return slices.DeleteFunc(controls, func(c control) bool { return p.tapped[p.key(c)] > 0 })
}

// acts is what a place invites the party to do.
func (p *tapper) acts() (found []control) {
	for _, b := range p.board.Buttons {
		c := control{post: p.board, label: b.Label, customID: b.CustomID}
		choice := b.Call.Args["choice"]
		if strings.HasPrefix(choice, "act:") && p.tapped[p.key(c)] < 2 || strings.HasPrefix(choice, "force:") {
			found = append(found, c)
		}
	}
	return found
}

// ways is the exits within the site that have been taken least, of which those that lead somewhere unknown come first.
func (p *tapper) ways() []control {
	ways := slices.DeleteFunc(p.menu("Go on…"), func(c control) bool {
		return strings.Contains(c.label, "wade") || strings.Contains(c.label, "cliff path")
	})
	p.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
	wear := func(c control) int {
		if strings.Contains(p.board.Shown, c.label+" (") {
			return 2*p.tapped[p.key(c)] + 1
		}
		return 2 * p.tapped[p.key(c)]
	}
	slices.SortStableFunc(ways, func(a, b control) int { return wear(a) - wear(b) })
	return ways
}

var strength = regexp.MustCompile(`STR (\d+)/(\d+)`)

func (p *tapper) wounded() bool {
	return slices.ContainsFunc(strength.FindAllStringSubmatch(p.board.Card.Text.Plain(), -1), func(m []string) bool { return m[1] != m[2] })
}

// wishes is what it would tap, best first.
func (p *tapper) wishes() []control {
	fighting := strings.HasPrefix(string(p.board.Card.Title), "Round")
	if !fighting {
		p.places[string(p.board.Card.Title)+string(p.board.Card.Text[:min(len(p.board.Card.Text), 30)])] = true
	}
	var home []control
	if len(p.places) > p.budget || p.taps > 25*p.budget || p.style == careful && p.wounded() {
		home = p.buttons("Head home")
	}
	var flight []control
	if p.taps > 25*p.budget || p.style == careful && p.wounded() || strings.Contains(p.board.Shown, "Ordinary weapons do nothing") {
		flight = p.buttons("Run for it")
	}
	aid := p.buttons("See what becomes", "Help ", "Tend ")
	last := slices.Concat(p.ways(), p.buttons("Head home"), p.anything())
	switch {
	case p.style == erratic:
		return slices.Concat(flight, home, p.anything())
	case fighting && p.style == reckless:
		return slices.Concat(flight, p.menu("Attack…"), last)
	case fighting:
		return slices.Concat(flight, p.buttons("Bribe"), p.menu("Attack…"), last)
	case p.style == reckless:
		return slices.Concat(aid, home, p.menu("Attack…"), p.untried(p.buttons("Search")), p.menu("Examine…"), p.acts(), p.buttons("Loot"), last)
	}
	upkeep := slices.Concat(aid, p.buttons("Short Rest", "Loot"), home, p.buttons("Bribe", "Talk", "Ask "), p.menu("Examine…"), p.untried(p.buttons("Search")))
	if p.style == curious {
		upkeep = append(upkeep, p.acts()...)
	}
	return append(upkeep, last...)
}

func (p *tapper) anything() []control {
	all := slices.DeleteFunc(p.board.controls(), func(c control) bool {
		return slices.Contains(looksOnly, c.label) || c.label == "Head home" && len(p.menu("Go on…")) > 0
	})
	p.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}
