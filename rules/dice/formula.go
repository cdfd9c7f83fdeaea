package dice

import (
	"slices"
	"strconv"
	"strings"
)

// Formula is a number or dice in canonical notation: "3", "d8", "2d6+1", "4d6kh3", "3d6×10".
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
func (f Formula) Roll(r Roller) Result {
	result := Result{Formula: f}
	for _, t := range f.terms() {
		sum, faces := t.roll(r)
		result.Total += sum
		result.Faces = append(result.Faces, faces...)
	}
	return result
}

// Range is the least and the most that the formula gives, explosions aside.
func (f Formula) Range() (least, most int) {
	for _, t := range f.terms() {
		t.explodes = false
		low, _ := t.roll(loaded(func(Die) int { return 1 }))
		high, _ := t.roll(loaded(func(d Die) int { return int(d) }))
		least, most = least+min(low, high), most+max(low, high)
	}
	return least, most
}

// Largest is the biggest die in the formula, or 0 if it is a plain number.
func (f Formula) Largest() Die {
	var largest Die
	for _, t := range f.terms() {
		for _, d := range t.dice {
			largest = max(largest, d)
		}
	}
	return largest
}

// Highest turns added dice into dice of which only the highest counts, as "d8+d8" means in a stat line.
func (f Formula) Highest() Formula {
	best := term{keep: 1, times: 1}
	var rest []term
	for _, t := range f.terms() {
		if len(t.dice) > 0 && t.times == 1 {
			best.dice = append(best.dice, t.dice...)
		} else {
			rest = append(rest, t)
		}
	}
	if len(best.dice) < 2 {
		return f
	}
	return format(append([]term{best}, rest...))
}

type loaded func(Die) int

func (l loaded) Roll(d Die) int { return l(d) }

func (f Formula) terms() []term {
	if f == "" {
		return nil
	}
	s := scanner{rest: string(f)}
	terms := s.sum()
	if s.err != nil {
		panic("dice: the formula " + string(f) + " did not come from Parse")
	}
	return terms
}

// term is one part of a sum: some dice or else the number 1, multiplied by times.
type term struct {
	dice     []Die
	keep     int // how many dice count; 0 is all of them
	lowest   bool
	explodes bool
	times    int
}

const (
	// d66 is two d6 read as tens and units, as random tables use it.
	d66 Die = 66
	// maxExplosions ends a run of luck, or of loaded dice.
	maxExplosions = 20
)

func (t term) roll(r Roller) (sum int, faces []Face) {
	if len(t.dice) == 0 {
		return t.times, nil
	}
	faces = make([]Face, len(t.dice))
	for i, d := range t.dice {
		faces[i].Value = t.throw(r, d)
	}
	if t.keep > 0 {
		t.drop(faces)
	}
	for _, face := range faces {
		if !face.Dropped {
			sum += face.Value
		}
	}
	return sum * t.times, faces
}

func (t term) throw(r Roller, d Die) (total int) {
	for range maxExplosions {
		var face int
		if d == d66 {
			face = 10*r.Roll(D6) + r.Roll(D6)
		} else {
			face = r.Roll(d)
		}
		if total += face; !t.explodes || face < int(d) {
			break
		}
	}
	return total
}

func (t term) drop(faces []Face) {
	best := make([]*Face, len(faces))
	for i := range faces {
		best[i] = &faces[i]
	}
	slices.SortStableFunc(best, func(a, b *Face) int { return b.Value - a.Value })
	if t.lowest {
		slices.Reverse(best)
	}
	for _, face := range best[t.keep:] {
		face.Dropped = true
	}
}

func format(terms []term) Formula {
	var b strings.Builder
	for i, t := range terms {
		if t.times < 0 {
			b.WriteByte('-')
			t.times = -t.times
		} else if i > 0 {
			b.WriteByte('+')
		}
		b.WriteString(t.String())
	}
	return Formula(b.String())
}

func (t term) String() string {
	if len(t.dice) == 0 {
		return strconv.Itoa(t.times)
	}
	text := t.dice[0].String()
	if slices.Min(t.dice) != slices.Max(t.dice) {
		for _, d := range t.dice[1:] {
			text += "," + d.String()
		}
		text = "{" + text + "}"
	} else if len(t.dice) > 1 {
		text = strconv.Itoa(len(t.dice)) + text
	}
	if t.explodes {
		text += "!"
	}
	if t.keep > 0 && t.lowest {
		text += "kl" + strconv.Itoa(t.keep)
	} else if t.keep > 0 {
		text += "kh" + strconv.Itoa(t.keep)
	}
	if t.times != 1 {
		text += "×" + strconv.Itoa(t.times)
	}
	return text
}
