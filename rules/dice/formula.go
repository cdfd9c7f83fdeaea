package dice

import (
	"strconv"
	"strings"
)

// Formula is a number or dice in canonical notation: "3", "d8", "2d6+1", "4d6kh3", "3d6×10", "(d6+1)/2".
// The empty Formula is no dice at all, and rolls 0. Text from outside goes through Parse.
type Formula string

// Fixed is the Formula that always gives n.
func Fixed(n int) Formula { return Formula(strconv.Itoa(n)) }

// UnmarshalText lets files hold a Formula in any notation that Parse reads.
func (f *Formula) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*f = ""
		return nil
	}
	*f, err = Parse(string(text))
	return err
}

// Result is a rolled Formula with its working.
type Result struct {
	Formula Formula `json:"formula"`
	Total   int     `json:"total"`
	Faces   []Face  `json:"faces,omitempty"`
	ByHand  bool    `json:"by_hand,omitempty"`
}

// Face is what one die showed.
type Face struct {
	Value   int  `json:"value"`
	Dropped bool `json:"dropped,omitempty"`
}

// Roll rolls the formula.
func (f Formula) Roll(r Roller) Result { return f.sum().result(f, r) }

// Range is the least and the most that the formula gives, explosions aside.
func (f Formula) Range() (least, most int) {
	if len(f) > 0 && strings.Trim(string(f), "0123456789") == "" { // as most scores are
		n, _ := strconv.Atoi(string(f))
		return n, n
	}
	return f.sum().bounds(1)
}

// Largest is the biggest die in the formula, or 0 if it is a plain number.
func (f Formula) Largest() Die { return f.sum().largest() }

// Highest turns added dice into dice of which only the highest counts, as "d8+d8" means in a stat line.
func (f Formula) Highest() Formula {
	best := pool{keep: 1}
	var rest sum
	for _, t := range f.sum() {
		if len(t.factors) == 1 && len(t.factors[0].dice) > 0 && !t.minus {
			best.dice = append(best.dice, t.factors[0].dice...)
		} else {
			rest = append(rest, t)
		}
	}
	if len(best.dice) < 2 {
		return f
	}
	return append(sum{{factors: []factor{{pool: best}}}}, rest...).formula()
}

func (f Formula) sum() sum {
	if f == "" {
		return nil
	}
	s := scanner{rest: string(f), arithmetic: true}
	read := s.sum()
	if s.err != nil {
		panic("dice: the formula " + string(f) + " did not come from Parse")
	}
	return read
}
