package dice

import (
	"slices"
	"strconv"
)

// pool is dice that are thrown together.
type pool struct {
	dice     []Die
	keep     int // how many dice count; 0 is all of them
	lowest   bool
	explodes bool
	plain    bool // a d66 has 66 sides
}

// maxExplosions ends a run of luck, or of loaded dice.
const maxExplosions = 20

// digits gives the dice of d44, d66, d88, d666 and their kin, which are read as the digits of one number.
func (d Die) digits() (each Die, count int) {
	switch d {
	case 44, 66, 88:
		return d % 10, 2
	case 444, 666, 888:
		return d % 10, 3
	case 4444, 6666, 8888:
		return d % 10, 4
	}
	return d, 1
}

func (p pool) throw(r Roller, faces *[]Face) (total int) {
	first := len(*faces)
	for _, d := range p.dice {
		*faces = append(*faces, Face{Value: p.throwOne(r, d)})
	}
	thrown := (*faces)[first:]
	if p.keep > 0 {
		p.drop(thrown)
	}
	for _, face := range thrown {
		if !face.Dropped {
			total += face.Value
		}
	}
	return total
}

func (p pool) throwOne(r Roller, d Die) (total int) {
	each, count := d.digits()
	if p.plain {
		each, count = d, 1
	}
	for range maxExplosions {
		face := 0
		for range count {
			face = 10*face + r.Roll(each)
		}
		total += face
		if !p.explodes || face < int(d) {
			break
		}
	}
	return total
}

func (p pool) drop(faces []Face) {
	best := make([]*Face, len(faces))
	for i := range faces {
		best[i] = &faces[i]
	}
	slices.SortStableFunc(best, func(a, b *Face) int { return b.Value - a.Value })
	if p.lowest {
		slices.Reverse(best)
	}
	for _, face := range best[p.keep:] {
		face.Dropped = true
	}
}

type loaded func(Die) int

func (l loaded) Roll(d Die) int { return l(d) }

func (p pool) bounds(throws int) (least, most int) {
	if !p.explodes {
		throws = 1
	}
	p.explodes = false
	faces := make([]Face, 0, 2*len(p.dice))
	least = p.throw(loaded(func(Die) int { return 1 }), &faces)
	most = p.throw(loaded(func(d Die) int { return int(d) }), &faces)
	return least, most * throws
}

func (p pool) String() string {
	text := p.dice[0].String()
	if slices.Min(p.dice) != slices.Max(p.dice) {
		for _, d := range p.dice[1:] {
			text += "," + d.String()
		}
		text = "{" + text + "}"
	} else if len(p.dice) > 1 {
		text = strconv.Itoa(len(p.dice)) + text
	}
	if p.explodes {
		text += "!"
	}
	if p.keep > 0 && p.lowest {
		text += "kl" + strconv.Itoa(p.keep)
	} else if p.keep > 0 {
		text += "kh" + strconv.Itoa(p.keep)
	}
	return text
}
