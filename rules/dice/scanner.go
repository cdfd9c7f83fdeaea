package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on notation, set well above what a table rolls.
const (
	MaxLength  = 300
	MaxDice    = 1000
	MaxNumber  = 1_000_000
	MaxRepeats = 20
)

// Error says, to whoever typed some notation, what is wrong with it.
type Error string

func (e Error) Error() string { return string(e) }

const errUnreadable Error = "I can't read those dice. Try d20, 2d6+1, 4d6kh3 or 3#d8."

// scanner reads notation from the left. Its first error sticks.
type scanner struct {
	rest   string
	thrown int
	labels *string // gathers what is in [brackets] after a term, where those are allowed
	err    error
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = Error(fmt.Sprintf(format, args...))
	}
}

func (s *scanner) skipSpace() { s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace) }

// take reads the first of the words that comes next, in any letter case.
func (s *scanner) take(words ...string) bool {
	for _, w := range words {
		if len(s.rest) >= len(w) && strings.EqualFold(s.rest[:len(w)], w) {
			s.rest = s.rest[len(w):]
			return true
		}
	}
	return false
}

// try keeps what read consumed only if it reports true.
func (s *scanner) try(read func() bool) bool {
	before := s.rest
	if read() {
		return true
	}
	s.rest = before
	return false
}

// sign reads one of the words with any space around it.
func (s *scanner) sign(words ...string) bool {
	return s.try(func() bool {
		s.skipSpace()
		defer s.skipSpace()
		return s.take(words...)
	})
}

func (s *scanner) atDigit() bool { return s.rest != "" && s.rest[0] >= '0' && s.rest[0] <= '9' }

func (s *scanner) atLetter() bool {
	r, _ := utf8.DecodeRuneInString(s.rest)
	return unicode.IsLetter(r)
}

func (s *scanner) number() (int, bool) {
	from := s.rest
	for s.atDigit() {
		s.rest = s.rest[1:]
	}
	digits := from[:len(from)-len(s.rest)]
	if digits == "" {
		return 0, false
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n > MaxNumber {
		s.fail("Numbers in dice go up to %d.", MaxNumber)
		return 1, true
	}
	return n, true
}

var (
	bracketed = regexp.MustCompile(`^\s*\[[^\]]*\]`)
	// dashedRemark is "d20 - jump the gap". One word after a minus is more likely a modifier, which can't be read.
	dashedRemark = regexp.MustCompile(`^\s+[-–]\s+\pL\pL+\s+\pL`)
)

// sum = [sign] term {sign term}
func (s *scanner) sum() (terms []term) {
	s.skipSpace()
	for s.err == nil {
		if terms != nil && s.rest != "" && dashedRemark.MatchString(s.rest) {
			break
		}
		minus := s.sign("-", "−", "–")
		if !minus && !s.sign("+") && terms != nil {
			break
		}
		t := s.term()
		if minus {
			t.times = -t.times
		}
		terms = append(terms, t)
		if s.labels == nil || s.rest == "" {
			continue
		}
		if label := bracketed.FindString(s.rest); label != "" {
			*s.labels, s.rest = *s.labels+strings.TrimSpace(label)+" ", s.rest[len(label):]
		}
	}
	return terms
}

// term = number | (dice | group) ["!"] [keep] ["×" number]
func (s *scanner) term() term {
	t := term{times: 1}
	if s.take("(", "{") {
		t.dice = s.group()
	} else if t.dice = s.dice(); t.dice == nil {
		var ok bool
		if t.times, ok = s.number(); !ok {
			s.fail("%s", errUnreadable)
		}
	}
	if s.err != nil || t.dice == nil {
		return t
	}
	if t.explodes = s.take("!"); t.explodes && slices.Min(t.dice) == 1 {
		s.fail("A d1 would explode for ever. Try d6!")
	}
	s.keep(&t)
	s.try(func() bool {
		if !s.sign("*", "×", "x") || !s.atDigit() {
			return false
		}
		t.times, _ = s.number()
		return true
	})
	return t
}

// dice = [number] "d" (number | "%")
func (s *scanner) dice() (thrown []Die) {
	s.try(func() bool {
		count, counted := s.number()
		if !counted {
			count = 1
		}
		if s.skipSpace(); !s.take("d") {
			return false
		}
		sides, ok := s.number()
		if !ok && s.take("%") {
			sides, ok = 100, true
		}
		switch {
		case !ok:
		case count == 0 || sides == 0:
			s.fail("Roll at least one die, with at least one side.")
		case s.thrown+count > MaxDice:
			s.fail("I roll up to %d dice at once.", MaxDice)
		default:
			s.thrown += count
			thrown = slices.Repeat([]Die{Die(sides)}, count)
		}
		return ok
	})
	return thrown
}

// group = dice {"," dice} ")"
func (s *scanner) group() (thrown []Die) {
	for s.skipSpace(); s.err == nil; {
		more := s.dice()
		thrown = append(thrown, more...)
		if more != nil && s.try(func() bool { s.skipSpace(); return s.take(")", "}") }) {
			break
		}
		if more == nil || !s.sign(",") {
			s.fail("%s", errUnreadable)
		}
	}
	return thrown
}

// keep reads which dice count: k, kh and kl keep some, and d, dl, dh, pl and ph drop some.
func (s *scanner) keep(t *term) {
	s.try(func() bool {
		// After a space, "d1" could as well be another die.
		bareDrop := s.try(func() bool { return s.take("d") && s.atDigit() })
		drops := bareDrop
		if !bareDrop {
			switch s.skipSpace(); {
			case s.take("kl"):
				t.lowest = true
			case s.take("kh", "k"):
			case s.take("dh", "ph"):
				drops, t.lowest = true, true
			case s.take("dl", "pl"):
				drops = true
			default:
				return false
			}
		}
		n, counted := s.number()
		if !counted && s.atLetter() { // the start of a comment: "d20 kick the door"
			t.lowest = false
			return false
		} else if !counted {
			n = 1
		}
		if t.keep = n; drops {
			t.keep = len(t.dice) - n
		}
		if t.keep < 1 || t.keep > len(t.dice) {
			s.fail("That keeps %d of %d dice. Try 4d6kh3.", max(t.keep, 0), len(t.dice))
		}
		return true
	})
}
