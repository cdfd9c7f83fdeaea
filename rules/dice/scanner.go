package dice

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on notation, set well above what a table rolls.
const (
	MaxLength   = 300
	MaxDice     = 1000
	MaxNumber   = 1_000_000
	MaxRepeats  = 20
	MaxBrackets = 10 // inside one another
	// maxProduct is far enough below the largest int that a sum of products cannot overflow.
	maxProduct = 1e17
)

// Error says, to whoever typed some notation, what is wrong with it.
type Error string

func (e Error) Error() string { return string(e) }

const errUnreadable Error = "I can't read those dice. Try d20, 2d6+1, 4d6kh3 or 3#d8."

// scanner reads notation from the left. Its first error sticks.
type scanner struct {
	rest   string
	thrown int
	depth  int
	// arithmetic allows brackets and division. In a stat line, "d6/d8" and "d6 (2)" mean other things.
	arithmetic bool
	labels     *string // gathers the words after each term, where those are allowed
	err        error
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
	before, thrown := s.rest, s.thrown
	if read() {
		return true
	}
	s.rest, s.thrown = before, thrown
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
