package command

import (
	"fmt"
	"strconv"
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// AnyOption is an Option of whatever type.
type AnyOption interface{ declared() declaration }

type declaration struct {
	chat.OptionSpec
	internal bool
	check    func(string) error
	suggest  func(a *Action, typed string) []chat.Choice
}

// Option is one option of a command, and how its text becomes a T. Every option is checked before its handler runs.
type Option[T any] struct {
	declaration
	parse func(string) (T, error)
}

func newOption[T any](name, help string, kind chat.OptionType, parse func(string) (T, error)) Option[T] {
	check := func(text string) error { _, err := parse(text); return err }
	return Option[T]{declaration{OptionSpec: chat.OptionSpec{Name: name, Help: help, Type: kind}, check: check}, parse}
}

func (o Option[T]) declared() declaration { return o.declaration }

// of is the option's value in an action, or T's zero if it was left out.
func (o Option[T]) of(a *Action) (value T) {
	if o.given(a) {
		value, _ = o.parse(a.Call.Args[o.Name])
	}
	return value
}

func (o Option[T]) given(a *Action) bool { return a.Call.Args[o.Name] != "" }

// set overwrites a field with the option's value, if it was given.
func (o Option[T]) set(a *Action, field *T) {
	if o.given(a) {
		*field = o.of(a)
	}
}

// is gives the option a value in a call.
func (o Option[T]) is(value T) arg { return arg{o.Name, fmt.Sprint(value)} }

// kept passes the option on to a call just as this action had it.
func (o Option[T]) kept(a *Action) arg { return arg{o.Name, a.Call.Args[o.Name]} }

func (o Option[T]) required() Option[T] {
	o.Required = true
	return o
}

func (o Option[T]) about(help string) Option[T] {
	o.Help = help
	return o
}

// unlisted is for an option that only a control sets, and nobody can type.
func (o Option[T]) unlisted() Option[T] {
	o.internal = true
	return o
}

func (o Option[T]) suggesting(suggest func(a *Action, typed string) []chat.Choice) Option[T] {
	o.Completes, o.suggest = true, suggest
	return o
}

// field is the option as a box of a form.
func (o Option[T]) field(label, value string) chat.Field {
	return chat.Field{Option: o.Name, Label: label, Hint: o.Help, Value: value}
}

// maxLine is the length of a reason, a question or a list of names.
const maxLine = 300

// lineOption takes a short text, which is kept on one line.
func lineOption(name, help string) Option[string] {
	return newOption(name, help, chat.TextOption, func(text string) (string, error) {
		return words.OneLine(text), odd.CheckLength(name, text, maxLine)
	})
}

// proseOption takes up to most characters, on any number of lines.
func proseOption(name, help string, most int) Option[string] {
	return newOption(name, help, chat.TextOption, func(text string) (string, error) {
		return strings.TrimSpace(text), odd.CheckLength(name, text, most)
	})
}

// nameOption takes a new name for something.
func nameOption(name, help string) Option[string] {
	return newOption(name, help, chat.TextOption, func(text string) (string, error) {
		return words.OneLine(text), odd.CheckName(words.OneLine(text))
	})
}

func numberOption(name, help string, least, most int) Option[int] {
	return newOption(name, help, chat.NumberOption, func(text string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return 0, odd.Refuse("%s must be a whole number from %d to %d.", name, least, most)
		}
		return n, odd.Within(name, n, least, most)
	})
}

func flagOption(name, help string) Option[bool] {
	return newOption(name, help, chat.FlagOption, func(text string) (bool, error) {
		value, err := strconv.ParseBool(text)
		if err != nil {
			return false, odd.Refuse("%s must be true or false.", name)
		}
		return value, nil
	})
}

func choiceOption[Word ~string](name, help string, words ...Word) Option[Word] {
	o := newOption(name, help, chat.TextOption, func(text string) (Word, error) {
		for _, word := range words {
			if strings.EqualFold(string(word), text) {
				return word, nil
			}
		}
		return "", odd.OneOf(name, Word(text), words...)
	})
	for _, word := range words {
		o.Choices = append(o.Choices, string(word))
	}
	return o
}

func diceOption(name, help string) Option[dice.Formula] {
	return newOption(name, help, chat.TextOption, func(text string) (dice.Formula, error) {
		f, err := dice.Parse(text)
		if err == nil {
			err = odd.CheckDice(name, f, -odd.MaxHP, odd.MaxHP)
		}
		if _, most := f.Range(); err == nil && most < 0 {
			err = odd.Refuse("%s can't be less than 0.", name)
		}
		return f, err
	})
}

func coinOption(name, help string) Option[odd.Coin] {
	return newOption(name, help, chat.TextOption, odd.ParseCoin)
}

func priceOption(name, help string) Option[odd.Coin] {
	return newOption(name, help, chat.TextOption, func(text string) (odd.Coin, error) {
		price, err := odd.ParseCoin(text)
		if price < 0 {
			err = odd.Refuse("%s can't be less than nothing.", name)
		}
		return price, err
	})
}

func userOption(name, help string) Option[odd.Player] {
	return newOption(name, help, chat.UserOption, func(text string) (odd.Player, error) { return odd.Player(text), nil })
}

func fileOption(name, help string) Option[string] {
	return newOption(name, help, chat.FileOption, func(text string) (string, error) { return text, nil })
}

// carried is an unlisted option that takes what the bot itself put there.
func carried[Word ~string](name string) Option[Word] {
	return newOption(name, "", chat.TextOption, func(text string) (Word, error) { return Word(text), nil }).unlisted()
}

// Options that many commands share.
var (
	whoOption        = lineOption("who", "Whose; your own character if left out").suggesting(suggestControlled)
	rolledOption     = numberOption("rolled", "What your own die showed, in place of the bot's roll", 1, odd.MaxHP)
	d20RolledOption  = numberOption("rolled", "What your own d20 showed, in place of the bot's roll", 1, int(dice.D20))
	saveRolledOption = numberOption("save_rolled", "What your own d20 showed for the Save that may follow", 1, int(dice.D20))
	modeOption       = choiceOption("mode", "Impaired rolls d4, Enhanced d12", odd.Impaired, odd.Enhanced)
	hiddenOption     = flagOption("hidden", "Keep it from the table")
	countOption      = numberOption("count", "How many", 1, odd.MaxCount)
	pageOption       = numberOption("page", "", 1, odd.MaxCount).unlisted()
	confirmedOption  = flagOption("confirmed", "").unlisted()
	idOption         = carried[odd.ID]("id")
	textOption       = carried[chat.Text]("words")
)

// hand is the dice that the user threw themselves.
func (a *Action) hand() odd.Hand {
	return odd.Hand{Roll: rolledOption.of(a), Save: saveRolledOption.of(a)}
}
