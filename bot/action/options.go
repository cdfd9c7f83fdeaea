package action

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// AnyOption is an Option of whatever type.
type AnyOption interface{ declared() declaration }

type declaration struct {
	chat.OptionSpec
	internal bool
	// The table may see what was typed if a player typed it and fromPlayers is set, or if it passes the test.
	fromPlayers bool
	publicIf    func(a *Action, typed string) bool
	check       func(string) error
	Suggest     func(a *Action, typed string) []chat.Choice
}

// Option is one option of a command, and how its text becomes a T. Every option is checked before its handler runs.
type Option[T any] struct {
	declaration
	parse func(string) (T, error)
}

func NewOption[T any](name, help string, kind chat.OptionType, parse func(string) (T, error)) Option[T] {
	check := func(text string) error { _, err := parse(text); return err }
	return Option[T]{declaration{OptionSpec: chat.OptionSpec{Name: name, Help: help, Type: kind}, check: check}, parse}
}

func (o Option[T]) declared() declaration { return o.declaration }

// Of is the option's value in an action, or T's zero if it was left out.
func (o Option[T]) Of(a *Action) (value T) {
	if o.Given(a) {
		value, _ = o.parse(a.Call.Args[o.Name])
	}
	return value
}

func (o Option[T]) Given(a *Action) bool { return a.Call.Args[o.Name] != "" }

// Set overwrites a field with the option's value, if it was given.
func (o Option[T]) Set(a *Action, field *T) {
	if o.Given(a) {
		*field = o.Of(a)
	}
}

// OrNil is the value, or nil if none was given.
func (o Option[T]) OrNil(a *Action) *T {
	if !o.Given(a) {
		return nil
	}
	return new(o.Of(a))
}

// Is gives the option a value in a call.
func (o Option[T]) Is(value T) arg { return arg{o.Name, fmt.Sprint(value)} }

func (o Option[T]) Required() Option[T] {
	o.OptionSpec.Required = true
	return o
}

func (o Option[T]) About(help string) Option[T] {
	o.Help = help
	return o
}

// PublicIf lets the table see what was typed, if that passes a test once the action is done. An option is secret unless it says so.
func (o Option[T]) PublicIf(test func(a *Action, typed string) bool) Option[T] {
	o.publicIf = test
	return o
}

// Public is for an option that cannot hold a secret.
func (o Option[T]) Public() Option[T] {
	return o.PublicIf(func(*Action, string) bool { return true })
}

// PublicFromPlayers is for an option with which a referee could name a secret, and a player cannot.
func (o Option[T]) PublicFromPlayers() Option[T] {
	o.fromPlayers = true
	return o
}

// PublicInSight is for an option that names creatures, of whom a referee could name a hidden one.
func (o Option[T]) PublicInSight() Option[T] {
	return o.PublicFromPlayers().PublicIf((*Action).inSight)
}

// Unlisted is for an option that only a control sets, and nobody can type.
func (o Option[T]) Unlisted() Option[T] {
	o.internal = true
	return o
}

func (o Option[T]) Suggesting(suggest func(a *Action, typed string) []chat.Choice) Option[T] {
	o.Completes, o.Suggest = true, suggest
	return o
}

// maxLine is the length of a reason, a question or a list of names.
const maxLine = 300

// LineOption takes a short text, which is kept on one line.
func LineOption(name, help string) Option[string] {
	return NewOption(name, help, chat.TextOption, func(text string) (string, error) {
		return words.OneLine(text), check.Length(name, text, maxLine)
	})
}

// ProseOption takes up to most characters, on any number of lines.
func ProseOption(name, help string, most int) Option[string] {
	return NewOption(name, help, chat.TextOption, func(text string) (string, error) {
		return strings.TrimSpace(text), check.Length(name, text, most)
	})
}

// NameOption takes a new name for something.
func NameOption(name, help string) Option[string] {
	return NewOption(name, help, chat.TextOption, func(text string) (string, error) {
		return words.OneLine(text), check.Name(words.OneLine(text))
	})
}

func NumberOption(name, help string, least, most int) Option[int] {
	return NewOption(name, help, chat.NumberOption, func(text string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return 0, check.Refuse("%s must be a whole number from %d to %d.", name, least, most)
		}
		return n, check.Within(name, n, least, most)
	})
}

func FlagOption(name, help string) Option[bool] {
	return NewOption(name, help, chat.FlagOption, func(text string) (bool, error) {
		value, err := strconv.ParseBool(text)
		if err != nil {
			return false, check.Refuse("%s must be true or false.", name)
		}
		return value, nil
	})
}

func ChoiceOption[Word ~string](name, help string, words ...Word) Option[Word] {
	o := NewOption(name, help, chat.TextOption, func(text string) (Word, error) {
		for _, word := range words {
			if strings.EqualFold(string(word), text) {
				return word, nil
			}
		}
		return "", check.OneOf(name, Word(text), words...)
	})
	for _, word := range words {
		o.Choices = append(o.Choices, string(word))
	}
	return o
}

func DiceOption(name, help string) Option[dice.Formula] {
	return NewOption(name, help, chat.TextOption, func(text string) (dice.Formula, error) {
		f, err := dice.Parse(text)
		if err == nil {
			err = check.Dice(name, f, -odd.MaxHP, odd.MaxHP)
		}
		if _, most := f.Range(); err == nil && most < 0 {
			err = check.Refuse("%s can't be less than 0.", name)
		}
		return f, err
	})
}

// IsDice is a test for PublicIf: the table sees the dice of harm, whoever takes it.
func IsDice(_ *Action, typed string) bool {
	_, err := dice.Parse(typed)
	return err == nil
}

func CoinOption(name, help string) Option[money.Coin] {
	return NewOption(name, help, chat.TextOption, money.Parse)
}

func PriceOption(name, help string) Option[money.Coin] {
	return NewOption(name, help, chat.TextOption, func(text string) (money.Coin, error) {
		price, err := money.Parse(text)
		if price < 0 {
			err = check.Refuse("%s can't be less than 0.", name)
		}
		return price, err
	})
}

func UserOption(name, help string) Option[odd.Player] {
	return NewOption(name, help, chat.UserOption, func(text string) (odd.Player, error) { return odd.Player(text), nil })
}

func FileOption(name, help string) Option[string] {
	return NewOption(name, help, chat.FileOption, func(text string) (string, error) { return text, nil })
}

// CarriedOption is an unlisted option that takes what the bot itself put there.
func CarriedOption[Word ~string](name string) Option[Word] {
	return NewOption(name, "", chat.TextOption, func(text string) (Word, error) { return Word(text), nil }).Unlisted()
}

// AnyGiven reports whether the call has any of the options.
func (a *Action) AnyGiven(options ...AnyOption) bool {
	return slices.ContainsFunc(options, func(o AnyOption) bool { return a.Call.Args[o.declared().Name] != "" })
}
