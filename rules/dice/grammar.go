package dice

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

var (
	// label says what a term is for: "[fire]", "(axe)" before a sign, or "axe" before more dice.
	label = regexp.MustCompile(`^(\s*\[[^\]]*\])|^(\s*\(\pL[\pL '’]+\))\s*[-+−–]|^((?:\s+\pL[\pL'’]+){1,3})\s*\+\s*\d*[dD]\d`)
	// dashedRemark is "d20 - jump the gap". One word after a minus is more likely a modifier, which can't be read.
	dashedRemark = regexp.MustCompile(`^\s+[-–]\s+\pL\pL+\s+\pL`)
	factorAhead  = regexp.MustCompile(`^(\d|[({]|[dD][\d%])`)
)

// sum = [sign] term {sign term}
func (s *scanner) sum() (terms sum) {
	s.skipSpace()
	for s.err == nil {
		if terms != nil && s.rest != "" && dashedRemark.MatchString(s.rest) {
			break
		}
		minus := s.sign("-", "−", "–")
		if !minus && !s.sign("+") && terms != nil {
			break
		}
		terms = append(terms, term{minus: minus, factors: s.factors()})
		s.label()
	}
	return terms
}

func (s *scanner) label() {
	if s.labels == nil {
		return
	}
	match := label.FindStringSubmatch(s.rest)
	if match == nil {
		return
	}
	text := match[1] + match[2] + match[3]
	if !advantage.MatchString(strings.TrimSpace(match[3])) {
		*s.labels += strings.TrimSpace(text) + " "
		s.rest = s.rest[len(text):]
	}
}

// term = factor {("×" | "/") factor}
func (s *scanner) factors() []factor {
	factors := []factor{s.factor()}
	for s.err == nil && s.rest != "" {
		var divides bool
		if !s.try(func() bool {
			if !s.arithmetic { // only "3d6×10"
				return len(factors) == 1 && factors[0].dice != nil && s.sign("*", "×", "x") && s.atDigit()
			}
			divides = s.sign("/", "÷")
			return (divides || s.sign("*", "×", "x")) && factorAhead.MatchString(s.rest)
		}) {
			break
		}
		var next factor
		if s.arithmetic {
			next = s.factor()
		} else {
			next.number, _ = s.number()
		}
		next.divides = divides
		s.checkFactor(factors, next)
		factors = append(factors, next)
	}
	return factors
}

// checkFactor refuses whatever could divide by zero or overflow, however the dice fall.
func (s *scanner) checkFactor(before []factor, next factor) {
	if s.err != nil {
		return
	}
	size := func(least, most int) float64 { return math.Max(float64(most), -float64(least)) }
	least, most := next.bounds(maxExplosions)
	if next.divides && least <= 0 && most >= 0 {
		s.fail("That could divide by zero, so I rolled nothing.")
	} else if !next.divides && size(least, most)*size(term{factors: before}.bounds(maxExplosions)) > maxProduct {
		s.fail("That could come to a number too large to count.")
	}
}

// factor = number | "(" sum ")" | (dice | group) ["!"] [keep]
func (s *scanner) factor() (f factor) {
	f.dice = s.group()
	if f.dice == nil {
		f.dice = s.dice()
	}
	switch {
	case s.err != nil:
	case f.dice != nil:
		f.explodes = s.take("!")
		if f.explodes && slices.Min(f.dice) == 1 {
			s.fail("A d1 would explode for ever. Try d6!")
		}
		s.keep(&f.pool)
	case s.arithmetic && s.take("("):
		return s.bracket()
	case s.atDigit():
		f.number, _ = s.number()
	default:
		s.fail("%s", errUnreadable)
	}
	return f
}

// bracket reads on from an opening bracket. Brackets round a lone factor are dropped.
func (s *scanner) bracket() factor {
	s.depth++
	if s.depth > MaxBrackets {
		s.fail("Brackets go up to %d deep.", MaxBrackets)
	}
	inner := s.sum()
	s.depth--
	s.skipSpace()
	if !s.take(")") {
		s.fail("%s", errUnreadable)
	}
	if len(inner) == 1 && len(inner[0].factors) == 1 && !inner[0].minus {
		return inner[0].factors[0]
	}
	return factor{inner: inner}
}

// dice = [number] "d" (number | "%")
func (s *scanner) dice() (thrown []Die) {
	s.try(func() bool {
		count, counted := s.number()
		if !counted {
			count = 1
		}
		s.skipSpace()
		if !s.take("d") {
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

// group = "(" dice {"," dice} ")"
func (s *scanner) group() (thrown []Die) {
	if !s.try(func() bool {
		for more := s.take("(", "{"); more; more = s.sign(",") {
			s.skipSpace()
			dice := s.dice()
			if dice == nil {
				return false
			}
			thrown = append(thrown, dice...)
		}
		s.skipSpace()
		return thrown != nil && s.take(")", "}")
	}) {
		return nil
	}
	return thrown
}

// keep reads which dice count: k, kh and kl keep some, and d, dl, dh, pl and ph drop some.
func (s *scanner) keep(p *pool) {
	s.try(func() bool {
		// After a space, "d1" could as well be another die.
		bareDrop := s.try(func() bool { return s.take("d") && s.atDigit() })
		drops := bareDrop
		if !bareDrop {
			s.skipSpace()
			switch {
			case s.take("kl"):
				p.lowest = true
			case s.take("kh", "k"):
			case s.take("dh", "ph"):
				drops = true
				p.lowest = true
			case s.take("dl", "pl"):
				drops = true
			default:
				return false
			}
		}
		n, counted := s.number()
		if !counted && s.atLetter() { // the start of a comment: "d20 kick the door"
			p.lowest = false
			return false
		} else if !counted {
			n = 1
		}
		p.keep = n
		if drops {
			p.keep = len(p.dice) - n
		}
		if p.keep < 1 || p.keep > len(p.dice) {
			s.fail("That keeps %d of %d dice. Try 4d6kh3.", max(p.keep, 0), len(p.dice))
		}
		return true
	})
}
