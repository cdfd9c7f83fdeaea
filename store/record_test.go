package store

import (
	"reflect"
	"strings"
	"testing"
)

// reachable lists a type and every type within it.
func reachable(t reflect.Type, seen map[reflect.Type]bool) map[reflect.Type]bool {
	if seen[t] {
		return seen
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		reachable(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() {
				reachable(field.Type, seen)
			}
		}
	default:
	}
	return seen
}

// An emptied list is not zero, but is read back as zero. Under omitzero, its holder would be written once and
// left out the next time, and a Draft would take that for a change.
func TestNothingThatHoldsAListIsOmittedForBeingZero(t *testing.T) {
	for holder := range reachable(reflect.TypeFor[Draft](), map[reflect.Type]bool{}) {
		if holder.Kind() != reflect.Struct {
			continue
		}
		for field := range holder.Fields() {
			if !strings.Contains(field.Tag.Get("json"), "omitzero") {
				continue
			}
			for part := range reachable(field.Type, map[reflect.Type]bool{}) {
				if part.Kind() == reflect.Slice || part.Kind() == reflect.Map {
					t.Errorf("%s.%s is omitzero, and holds a %s", holder, field.Name, part)
				}
			}
		}
	}
}
