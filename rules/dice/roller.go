// Package dice reads dice notation and rolls it.
package dice

import (
	crypto "crypto/rand"
	"fmt"
	"math/rand/v2"
	"strconv"
)

// Die is a die, by its number of sides.
type Die int

// The dice that the game uses.
const (
	D3   Die = 3
	D4   Die = 4
	D6   Die = 6
	D8   Die = 8
	D10  Die = 10
	D12  Die = 12
	D20  Die = 20
	D100 Die = 100
)

func (d Die) String() string { return "d" + strconv.Itoa(int(d)) }

// Formula is one roll of the die.
func (d Die) Formula() Formula { return Formula(d.String()) }

// Roller is the only source of chance in the rules.
type Roller interface {
	// Roll returns a face, from 1 to the die's size.
	Roll(Die) int
}

type random struct{ source *rand.Rand }

func (r random) Roll(d Die) int { return 1 + r.source.IntN(int(d)) }

// Fair returns dice that nobody can predict. They serve one goroutine at a time.
func Fair() Roller {
	var seed [32]byte
	crypto.Read(seed[:])
	return random{rand.New(rand.NewChaCha8(seed))}
}

// Seeded returns dice that fall the same way for the same seed.
func Seeded(seed uint64) Roller { return random{rand.New(rand.NewPCG(seed, seed))} }

// Script is dice that show set faces in order, and then those of Then.
type Script struct {
	Faces []int
	Then  Roller
}

// Scripted returns dice that show these faces and no more.
func Scripted(faces ...int) *Script { return &Script{Faces: faces} }

// Roll panics if the script does not fit the dice asked for: its author has the rule wrong, or the code has.
func (s *Script) Roll(d Die) int {
	if len(s.Faces) == 0 {
		if s.Then == nil {
			panic(fmt.Sprintf("no scripted face is left for a %s", d))
		}
		return s.Then.Roll(d)
	}
	face := s.Faces[0]
	if face < 1 || face > int(d) {
		panic(fmt.Sprintf("the scripted face %d is not on a %s", face, d))
	}
	s.Faces = s.Faces[1:]
	return face
}

// Pick chooses one of the things, which must not be empty. A choice of one rolls nothing.
func Pick[T any](r Roller, things []T) T {
	if len(things) == 1 {
		return things[0]
	}
	return things[r.Roll(Die(len(things)))-1]
}
