package dice

import (
	"fmt"
	"slices"
)

// span is the totals that a table's dice can roll.
type span struct {
	least, most int
	only        []int // in rising order, if the dice skip some, as d66 does
}

// Totals lists what the dice can roll. It gives nothing for dice that no table of single rows could be rolled on.
func (f Formula) Totals() []int {
	totals, ok := f.sum().totals()
	if !ok {
		return nil
	}
	return totals.list()
}

func (s span) list() (totals []int) {
	if s.only != nil || s.most-s.least >= MaxRows {
		return s.only
	}
	for n := s.least; n <= s.most; n++ {
		totals = append(totals, n)
	}
	return totals
}

// totals reports false for no dice, for dice that explode, and for those that skip among too many totals to list.
func (s sum) totals() (span, bool) {
	skips := false
	for _, t := range s {
		if t.factors[0].explodes {
			return span{}, false
		}
		skips = skips || len(t.factors) > 1 || t.factors[0].inner != nil || t.factors[0].byDigits()
	}
	var totals span
	totals.least, totals.most = s.bounds(1)
	if !skips {
		return totals, s.largest() > 0
	}
	falls := 1
	for _, t := range s {
		for _, f := range t.factors {
			for _, d := range f.dice {
				falls = min(falls*max(int(d), 2), MaxRows+1)
			}
		}
	}
	if falls > MaxRows {
		return span{}, false
	}
	chances, ok := Chances(func(r Roller) int { return s.result("", r).Total })
	for total := range chances {
		totals.only = append(totals.only, total)
	}
	slices.Sort(totals.only)
	return totals, ok && s.largest() > 0
}

func (p pool) byDigits() bool {
	return !p.plain && slices.ContainsFunc(p.dice, func(d Die) bool {
		_, count := d.digits()
		return count > 1
	})
}

// from is the first total from n upwards that the dice do not skip.
func (s span) from(n int) int {
	if i, _ := slices.BinarySearch(s.only, n); i < len(s.only) {
		return s.only[i]
	}
	return n
}

// upTo is the last total that is no more than n.
func (s span) upTo(n int) int {
	if i, _ := slices.BinarySearch(s.only, n+1); i > 0 {
		return s.only[i-1]
	}
	return min(n, s.most)
}

func (s span) String() string {
	for i := 1; i < len(s.only); i++ {
		if s.only[i] > s.only[i-1]+1 {
			return fmt.Sprintf("%s, then %d and so on to %d", Row{From: s.least, To: s.only[i-1]}.Span(), s.only[i], s.most)
		}
	}
	return fmt.Sprintf("%d to %d", s.least, s.most)
}
