// Package revert takes one change out of a record that has changed again since.
package revert

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Without is now, less the change from before to after. Each is a record as CBOR decodes it, or nil for a part that is absent.
// Where the same value has changed again since, it goes back to before.
func Without(before, after, now any) any {
	switch {
	case reflect.DeepEqual(before, after):
		return now
	case reflect.DeepEqual(after, now):
		return before
	}
	switch now := now.(type) {
	case map[any]any:
		was, _ := before.(map[any]any)
		became, _ := after.(map[any]any)
		return revertFields(was, became, now)
	case []any:
		was, _ := before.([]any)
		became, _ := after.([]any)
		return revertList(was, became, now)
	}
	return before
}

func revertFields(before, after, now map[any]any) map[any]any {
	reverted := maps.Clone(now)
	for _, fields := range []map[any]any{before, after} {
		for name := range fields {
			reverted[name] = Without(before[name], after[name], now[name])
		}
	}
	maps.DeleteFunc(reverted, func(_, value any) bool { return value == nil })
	return reverted
}

func revertList(before, after, now []any) (reverted []any) {
	for _, element := range now {
		was := twin(element, before)
		became := twin(element, after)
		if was != nil || became == nil {
			reverted = append(reverted, Without(was, became, element))
		}
	}
	for i, element := range before {
		if twin(element, after) == nil && twin(element, now) == nil {
			reverted = slices.Insert(reverted, min(i, len(reverted)), element)
		}
	}
	return reverted
}

// twin finds in a list the element with the same id, or if it has none the same value.
func twin(element any, list []any) any {
	identity := func(element any) string {
		fields, _ := element.(map[any]any)
		if fields["id"] != nil {
			element = fields["id"]
		}
		return fmt.Sprint(element)
	}
	wanted := identity(element)
	i := slices.IndexFunc(list, func(other any) bool { return identity(other) == wanted })
	if i >= 0 {
		return list[i]
	}
	return nil
}
