package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var errTooLong = Error(fmt.Sprintf("Dice take up to %d characters.", MaxLength))

// Parse reads a number or dice, with nothing after them.
func Parse(text string) (Formula, error) {
	f, rest, err := Cut(text)
	if err == nil && strings.TrimSpace(rest) != "" {
		return "", errUnreadable
	}
	return f, err
}

// Cut reads the number or dice at the start of text, and returns what follows them.
func Cut(text string) (f Formula, rest string, err error) {
	s := scanner{rest: text}
	terms := s.sum()
	if s.err != nil {
		return "", text, s.err
	}
	if len(text)-len(s.rest) > MaxLength {
		return "", text, errTooLong
	}
	return terms.formula(), s.rest, nil
}

// Request is what someone asked to have rolled.
type Request struct {
	Formulas []Formula
	Comment  string
}

// Divides reports whether any of the rolls is divided, and so rounded down.
func (r Request) Divides() bool {
	return slices.ContainsFunc(r.Formulas, func(f Formula) bool { return strings.Contains(string(f), "/") })
}

var (
	leadingLabel = regexp.MustCompile(`^\((\pL[\pL\pZ'’]+)\)`)
	advantage    = regexp.MustCompile(`(?i)^(adv|dis)(advantage|antage)?\d*\b`)
	// moreNotation is what other bots would go on reading as dice, so it cannot pass for a comment.
	moreNotation = regexp.MustCompile(`(?i)^((and|or|plus|minus)\s+)?(\d|d\s*[\d%]|(e|ie|r|rr|ro|ir|t|f|x|k|kh|kl|mi|ma)[<>]?\d|e$|ie$)`)
	// restOfSum is a die or a sign further on, which a comment must not swallow.
	restOfSum = regexp.MustCompile(`(?i)\b\d*d(\d+\b|%|\d+[k!dx])|\+|[^\d\pL][-−–x]\s*\d|\D[*×/÷]\s*[\d(]|\pL[-−–]\d+\s*$|\b(plus|minus|times)\s+\d|^#\s*\d+$`)
)

// ParseRequest reads dice as people type them for other bots: "d20 duck", "3#2d6", "d6; d8".
// It reads all of the text or refuses it.
func ParseRequest(text string) (Request, error) {
	if len(text) > MaxLength {
		return Request{}, errTooLong
	}
	var request Request
	s := scanner{rest: strings.TrimSpace(text), arithmetic: true, labels: &request.Comment}
	if label := leadingLabel.FindStringSubmatch(s.rest); label != nil {
		request.Comment = label[1] + " "
		s.rest = s.rest[len(label[0]):]
	}
	for more := true; more && s.err == nil; more = s.sign(";") {
		repeats := s.repeats()
		before := s.thrown
		formula := s.sum().formula()
		s.thrown += (s.thrown - before) * (repeats - 1)
		switch {
		case s.err != nil:
		case formula.Largest() == 0:
			s.fail("%s", errUnreadable)
		case repeats < 1 || len(request.Formulas)+repeats > MaxRepeats || s.thrown > MaxDice:
			s.fail("I make 1 to %d rolls at once, with up to %d dice in all.", MaxRepeats, MaxDice)
		default:
			request.Formulas = append(request.Formulas, slices.Repeat([]Formula{formula}, repeats)...)
		}
	}
	request.Comment = strings.TrimSpace(request.Comment + s.comment())
	return request, s.err
}

// repeats reads the 3 of "3#d6" or "3 2d6". In "3 d6" it is a count of dice, and stays.
func (s *scanner) repeats() int {
	var n int
	if s.try(func() (ok bool) {
		s.skipSpace()
		n, ok = s.number()
		if !ok {
			return false
		}
		s.skipSpace()
		return s.take("#") || s.atDigit()
	}) {
		return n
	}
	return 1
}

func (s *scanner) comment() string {
	text := strings.TrimSpace(s.rest)
	switch {
	case text == "":
	case advantage.MatchString(text):
		s.fail("Saves roll under, so the better die is the lower one. Say which you mean: 2d20kl1 or 2d20kh1.")
	case !unicode.IsSpace([]rune(s.rest)[0]) && text[0] != '#',
		moreNotation.MatchString(text), strings.ContainsAny(text[:1], "*/<>=^%,.)}"), strings.HasPrefix(text, "×"), strings.HasPrefix(text, "÷"):
		s.fail("I can't read the part from “%s”, so I rolled nothing. Try 2d6+d8, 4d6kh3, d6! or d6; d8.", text)
	case restOfSum.MatchString(text):
		s.fail("“%s” looks like more of the sum, so I rolled nothing. Put words in square brackets, as in d8 [axe] + 2.", text)
	}
	return strings.TrimLeft(text, "!#-– ")
}
