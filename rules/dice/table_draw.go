package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Limits on one draw, which hold whatever the tables say.
const (
	MaxNesting = 10
	MaxDraws   = 100
)

// Drawn is a roll on a table, with its result ready to read out.
type Drawn struct {
	Roll Result
	Text string
}

// reference is "[loot]" or "[[loot]]". It takes in the address of a Markdown link, to tell that apart.
var reference = regexp.MustCompile(`\[\[?([^\[\]]+)\]\]?(\(http)?`)

// Draw rolls on a valid table, rolls the amounts in the result, and draws on each table that it names in
// square brackets. A name that find does not know stays as it is written. find may be nil.
func (t Table) Draw(r Roller, find func(name string) (Table, bool)) (Drawn, error) {
	d := drawing{roller: r, find: find}
	drawn := d.draw(t, 0)
	if d.overrun {
		return Drawn{}, Error(fmt.Sprintf("“%s” leads to too many other tables. One draw goes up to %d tables deep, and makes up to %d rolls.",
			t.Name, MaxNesting, MaxDraws))
	}
	return drawn, nil
}

type drawing struct {
	roller  Roller
	find    func(name string) (Table, bool)
	draws   int
	overrun bool
}

func (d *drawing) draw(t Table, depth int) Drawn {
	d.draws++
	if d.overrun = d.overrun || depth > MaxNesting || d.draws > MaxDraws; d.overrun {
		return Drawn{}
	}
	roll, row := t.Roll(d.roller)
	text := reference.ReplaceAllStringFunc(rollAmounts(row.Text, d.roller), func(written string) string {
		name := referenceName(written)
		if f, err := Parse(name); err == nil && f.Largest() > 0 {
			return fmt.Sprint(f.Roll(d.roller).Total)
		}
		if name != "" && d.find != nil {
			if other, ok := d.find(name); ok {
				return d.draw(other, depth+1).Text
			}
		}
		return written
	})
	return Drawn{roll, text}
}

// referenceName is what a match of reference names, which for a link is nothing.
func referenceName(written string) string {
	if !strings.HasSuffix(written, "]") {
		return ""
	}
	return strings.Trim(written, "[] ")
}

// CheckLoops gives a RowError for each loop that a draw on one of the tables could enter.
// A name is looked for among the tables, and then with find, which may be nil.
func CheckLoops(tables []Table, find func(name string) (Table, bool)) error {
	w := loopWalk{given: map[string]Table{}, find: find, onPath: map[string]int{}, done: map[string]bool{}}
	for _, t := range tables {
		w.given[strings.ToLower(t.Name)] = t
	}
	for _, t := range tables {
		w.visit(t)
	}
	return errors.Join(w.loops...)
}

type loopWalk struct {
	given  map[string]Table
	find   func(name string) (Table, bool)
	path   []string
	onPath map[string]int
	done   map[string]bool
	loops  []error
}

func (w *loopWalk) resolve(name string) (Table, bool) {
	t, ok := w.given[strings.ToLower(name)]
	if !ok && name != "" && w.find != nil {
		return w.find(name)
	}
	return t, ok
}

func (w *loopWalk) visit(t Table) {
	if w.done[t.Name] {
		return
	}
	w.onPath[t.Name], w.path = len(w.path), append(w.path, t.Name)
	for i, row := range t.Rows {
		for _, written := range slices.Compact(reference.FindAllString(row.Text, -1)) {
			other, ok := w.resolve(referenceName(written))
			if !ok {
				continue
			}
			if start, looped := w.onPath[other.Name]; looped {
				w.loops = append(w.loops, t.fault(i, "Row %s makes a loop: %s. Take out one of those references.", row.Span(), loopText(w.path[start:])))
			} else {
				w.visit(other)
			}
		}
	}
	delete(w.onPath, t.Name)
	w.path, w.done[t.Name] = w.path[:len(w.path)-1], true
}

func loopText(names []string) string {
	if len(names) > MaxNesting {
		names = slices.Concat(names[:MaxNesting-1], []string{"…", names[len(names)-1]})
	}
	return strings.Join(names, " → ") + " → " + names[0]
}
