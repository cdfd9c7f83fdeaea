package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/dice"
	"oddbot/rules/site"
)

// builder puts a theme's places on a layout.
type builder struct {
	*theme
	*layout
	roller dice.Roller
	placed []place // by cell
	depth  []int   // by cell
	hosts  []int   // the cells that can still take a clue
}

// build gives the places in order of their distance from the entrance, with the heart as far in as can be.
func (t *theme) build(r dice.Roller) []site.Place {
	var open, locked []place
	for _, p := range shuffled(r, t.Places) {
		if p.Door == nil {
			open = append(open, p)
		} else {
			locked = append(locked, p)
		}
	}
	b := &builder{theme: t, layout: newLayout(r, len(open)+1, len(locked)), roller: r}
	b.depth = b.distances(0)
	heart := slices.Index(b.depth, slices.Max(b.depth[:len(open)+2]))
	b.placed = slices.Insert(slices.Concat([]place{t.Entrance}, open, locked), heart, t.Heart)
	// The first place inside sets the scene, so it is one of the theme's own.
	if first := b.joins[0].to; b.placed[first].guest {
		own := slices.IndexFunc(b.placed, func(p place) bool { return p.Title == t.Places[0].Title })
		b.placed[first], b.placed[own] = b.placed[own], b.placed[first]
	}

	order := make([]int, len(b.cells))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(b.depth[i], b.depth[j]) })
	for n, i := range order {
		b.placed[i].Key = site.Key(strconv.Itoa(n + 1))
		b.placed[i].At = b.onMap(i)
		if i != 0 && i != heart && b.placed[i].Door == nil {
			b.hosts = append(b.hosts, i)
		}
	}
	b.addExits()
	b.addSecretWay()
	b.addClues(heart)

	places := make([]site.Place, len(order))
	for n, i := range order {
		places[n] = b.placed[i].Place
	}
	return places
}

// onMap is a cell's column and row. A site that is entered northwards or upwards grows up the page.
func (b *builder) onMap(i int) *[2]int {
	at := b.cells[i]
	if _, southward := site.Step(b.WayIn.Way); southward < 0 {
		at.row = rows - 1 - at.row
	}
	return &[2]int{at.column, at.row}
}

func (b *builder) addExits() {
	ways := shuffled(b.roller, b.Ways)
	stairs := shuffled(b.roller, b.Stairs)
	for n, j := range b.joins {
		exit := site.Exit{Via: ways[n%len(ways)]}
		switch door := b.placed[j.to].Door; {
		case j.from == 0:
			exit = b.WayIn
		case door != nil:
			exit = *door
			exit.Clue = b.placed[j.to].Clue.Name
		case b.isStairs(j):
			exit.Via = stairs[b.cells[j.from].column%len(stairs)]
		}
		b.addExit(j, exit)
	}
}

func (b *builder) addExit(j join, exit site.Exit) {
	from, to := &b.placed[j.from], &b.placed[j.to]
	ways := []string{"north", "east", "south", "west"}
	if b.isStairs(j) {
		ways = []string{"up", "down"}
	}
	heading := slices.IndexFunc(ways, func(way string) bool {
		dx, dy := site.Step(way)
		return *to.At == [2]int{from.At[0] + dx, from.At[1] + dy}
	})
	exit.To = to.Key
	exit.Way = cmp.Or(exit.Way, ways[heading])
	from.Exits = append(from.Exits, exit)
}

// addSecretWay leaves its clue at the end that the party comes to first.
func (b *builder) addSecretWay() {
	j := b.secret
	if b.depth[j.to] < b.depth[j.from] {
		j = join{j.to, j.from}
	}
	b.addExit(j, site.Exit{Via: b.SecretWay, Secret: true})
	b.SecretClue.Finds = []site.Cue{site.WayTo(b.placed[j.to].Key)}
	b.leave(b.SecretClue, j.from, "the secret way")
}

// addClues leaves each place's clue on the way to it. Those of the locks and the heart go first, and anywhere if they must.
func (b *builder) addClues(heart int) {
	for _, needed := range []bool{true, false} {
		for i, p := range b.placed {
			if p.Clue == nil || needed != (p.Door != nil || i == heart) {
				continue
			}
			free := slices.DeleteFunc(slices.Clone(b.hosts), func(host int) bool { return b.placed[host].DetailCalled(p.Clue.Name) >= 0 })
			before := slices.DeleteFunc(slices.Clone(free), func(host int) bool { return b.depth[host] >= b.depth[i] })
			if len(before) > 0 {
				b.leave(*p.Clue, dice.Pick(b.roller, before), p.RefereeTitle())
			} else if needed {
				b.leave(*p.Clue, free[0], p.RefereeTitle())
			}
		}
	}
}

func (b *builder) leave(c clue, host int, about string) {
	p := &b.placed[host]
	p.Seen += " " + c.Seen
	p.Details = append(p.Details, c.Detail)
	p.Referee = strings.TrimSpace(fmt.Sprintf("%s\n%s: a clue to %s.", p.Referee, c.Name, about))
	b.hosts = slices.DeleteFunc(b.hosts, func(i int) bool { return i == host })
}
