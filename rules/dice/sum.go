package dice

import (
	"strconv"
	"strings"
)

// sum is a Formula taken apart.
type sum []term

// term is factors that are multiplied or divided, from the left.
type term struct {
	minus   bool
	factors []factor
}

// factor is some dice, a sum in brackets, or else a number.
type factor struct {
	divides bool
	pool
	inner  sum
	number int
}

func (s sum) result(f Formula, r Roller) Result {
	result := Result{Formula: f}
	result.Total = s.roll(r, &result.Faces)
	return result
}

func (s sum) roll(r Roller, faces *[]Face) (total int) {
	for _, t := range s {
		product := 1
		for _, f := range t.factors {
			product = f.applied(product, f.roll(r, faces))
		}
		if t.minus {
			product = -product
		}
		total += product
	}
	return total
}

func (f factor) roll(r Roller, faces *[]Face) int {
	switch {
	case f.dice != nil:
		return f.throw(r, faces)
	case f.inner != nil:
		return f.inner.roll(r, faces)
	}
	return f.number
}

// applied multiplies or divides by the factor's value. Division rounds down.
func (f factor) applied(product, value int) int {
	if !f.divides {
		return product * value
	}
	if product%value != 0 && (product < 0) != (value < 0) {
		return product/value - 1
	}
	return product / value
}

// bounds is the least and the most of the sum, if an exploding die is thrown up to so many times.
func (s sum) bounds(throws int) (least, most int) {
	for _, t := range s {
		low, high := t.bounds(throws)
		least += low
		most += high
	}
	return least, most
}

func (t term) bounds(throws int) (least, most int) {
	least, most = 1, 1
	for _, f := range t.factors {
		low, high := f.bounds(throws)
		a, b := f.applied(least, low), f.applied(least, high)
		c, d := f.applied(most, low), f.applied(most, high)
		least, most = min(a, b, c, d), max(a, b, c, d)
	}
	if t.minus {
		return -most, -least
	}
	return least, most
}

func (f factor) bounds(throws int) (least, most int) {
	switch {
	case f.dice != nil:
		return f.pool.bounds(throws)
	case f.inner != nil:
		return f.inner.bounds(throws)
	}
	return f.number, f.number
}

func (s sum) largest() (largest Die) {
	for _, t := range s {
		for _, f := range t.factors {
			largest = max(largest, f.inner.largest())
			for _, d := range f.dice {
				largest = max(largest, d)
			}
		}
	}
	return largest
}

func (s sum) formula() Formula {
	var b strings.Builder
	for i, t := range s {
		if t.minus {
			b.WriteString("-")
		} else if i > 0 {
			b.WriteString("+")
		}
		for j, f := range t.factors {
			if f.divides {
				b.WriteString("/")
			} else if j > 0 {
				b.WriteString("×")
			}
			b.WriteString(f.String())
		}
	}
	return Formula(b.String())
}

func (f factor) String() string {
	switch {
	case f.dice != nil:
		return f.pool.String()
	case f.inner != nil:
		return "(" + string(f.inner.formula()) + ")"
	}
	return strconv.Itoa(f.number)
}
