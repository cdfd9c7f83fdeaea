package dice

import (
	"errors"
	"slices"
	"strings"
)

// CheckLoops gives a RowError for each loop that a draw on one of the tables could enter.
// A name is looked for among the tables, and then with find, which may be nil.
func CheckLoops(tables []Table, find Finder) error {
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
	find   Finder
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
	w.onPath[t.Name] = len(w.path)
	w.path = append(w.path, t.Name)
	for i, row := range t.Rows {
		if !strings.ContainsAny(row.Text, "[{") {
			continue
		}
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
	w.path = w.path[:len(w.path)-1]
	w.done[t.Name] = true
}

func loopText(names []string) string {
	if len(names) > MaxNesting {
		names = slices.Concat(names[:MaxNesting-1], []string{"…", names[len(names)-1]})
	}
	return strings.Join(names, " → ") + " → " + names[0]
}
