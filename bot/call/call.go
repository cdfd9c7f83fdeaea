// Package call declares what each button, menu and form does, as a Go value that the compiler checks.
//
// A call is stored, or travels in a custom id, under the names in its tags. Buttons outlive releases, so a test
// holds those names still.
package call

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// Call is a struct that embeds To. Each of its other fields is tagged `arg:"name"`, with "optional" if it may be zero,
// and "bare" on an id that takes no mark.
type Call interface{ isCall() }

// To names, in its tag, the command that a call goes to.
type To struct{}

func (To) isCall() {}

// Picked and PickedNumber stand in a menu's call for what will be picked.
const (
	Picked       = "\x00"
	PickedNumber = math.MinInt32
)

// IDMark begins a value that is an id. Controls send these; people send names.
const IDMark = "#"

// Ref is an id as the value of an option or a choice.
func Ref(id odd.ID) string { return IDMark + string(id) }

// Refs is several ids as one value.
func Refs(ids []odd.ID) string {
	refs := make([]string, len(ids))
	for i, id := range ids {
		refs[i] = Ref(id)
	}
	return strings.Join(refs, ",")
}

// Button makes a call when it is pressed.
func Button(label string, life chat.Life, c Call) chat.Button {
	return chat.NewButton(label, life, Of(c))
}

// Menu makes a call, with the choice in the field that is Picked.
func Menu(hint string, life chat.Life, c Call, choices []chat.Choice) chat.Menu {
	written, picked := write(c)
	return chat.NewMenu(hint, life, written, picked, choices)
}

// Name is the command that a call goes to.
func Name(c Call) string { return reflect.TypeOf(c).Field(0).Tag.Get("command") }

// Of is a call as it is stored.
func Of(c Call) chat.Call {
	written, _ := write(c)
	return written
}

// argument is one field of a call.
type argument struct {
	name     string
	optional bool
	bare     bool
	value    reflect.Value
}

func arguments(c reflect.Value) (args []argument) {
	for i := 1; i < c.NumField(); i++ {
		name, flags, _ := strings.Cut(c.Type().Field(i).Tag.Get("arg"), ",")
		args = append(args, argument{name, strings.Contains(flags, "optional"), strings.Contains(flags, "bare"), c.Field(i)})
	}
	return args
}

func write(c Call) (written chat.Call, picked string) {
	written = chat.Call{Command: Name(c), Args: chat.Args{}}
	for _, arg := range arguments(reflect.ValueOf(c)) {
		if arg.optional && arg.value.IsZero() {
			continue
		}
		switch text := arg.text(); text {
		case Picked, Ref(Picked), strconv.Itoa(PickedNumber):
			picked = arg.name
		default:
			written.Args[arg.name] = text
		}
	}
	return written, picked
}

func (arg argument) text() string {
	switch value := arg.value.Interface().(type) {
	case odd.ID:
		if !arg.bare {
			return Ref(value)
		}
	case []odd.ID:
		return Refs(value)
	case site.Spot:
		return string(value.Visit) + "\n" + string(value.Key)
	}
	return fmt.Sprint(arg.value.Interface())
}

// ErrMisfit marks a stored call that is not what its command now takes.
var ErrMisfit = errors.New("the call does not fit its command")

// Read turns stored arguments back into a call. One that is missing, unknown or unreadable is never passed over.
func Read[C Call](stored chat.Args) (c C, err error) {
	unread := len(stored)
	for _, arg := range arguments(reflect.ValueOf(&c).Elem()) {
		text, sent := stored[arg.name]
		if sent {
			unread--
		}
		if text == "" && !arg.optional || text != "" && arg.set(text) != nil {
			return c, ErrMisfit
		}
	}
	if unread > 0 {
		return c, ErrMisfit
	}
	return c, nil
}

func (arg argument) set(text string) (err error) {
	switch into := arg.value.Addr().Interface().(type) {
	case *odd.ID:
		*into = odd.ID(strings.TrimPrefix(text, IDMark))
	case *[]odd.ID:
		for ref := range strings.SplitSeq(text, ",") {
			*into = append(*into, odd.ID(strings.TrimPrefix(ref, IDMark)))
		}
	case *site.Spot:
		*into = ReadSpot(text)
	case *int:
		*into, err = strconv.Atoi(text)
	case *bool:
		*into, err = strconv.ParseBool(text)
	default:
		arg.value.SetString(text)
	}
	return err
}

// ReadSpot reads a place as a call writes it.
func ReadSpot(text string) site.Spot {
	visit, key, _ := strings.Cut(text, "\n")
	return site.Spot{Visit: odd.ID(visit), Key: site.Key(key)}
}
