package dice

// Bounds on the work of Chances: three d12 and a Save fit.
const (
	maxFalls  = 35_000
	maxThrows = 16 * maxFalls
)

// Chances runs play once for each way that its dice can fall, and returns how likely each outcome is.
// It reports false if there are too many ways to try.
func Chances[Outcome comparable](play func(Roller) Outcome) (map[Outcome]float64, bool) {
	chances := map[Outcome]float64{}
	var o odometer
	throws := 0
	for fall := range maxFalls {
		o.next = 0
		o.chance = 1
		outcome := play(&o)
		throws += o.next
		// The first fall is all ones, which shows at once when there are far too many.
		if throws > maxThrows || fall == 0 && o.chance*maxFalls < 1 {
			break
		}
		chances[outcome] += o.chance
		if !o.turn() {
			return chances, true
		}
	}
	return nil, false
}

// odometer counts through every sequence of faces, growing a wheel whenever one more die is asked for.
type odometer struct {
	wheels []wheel
	next   int
	chance float64
}

type wheel struct {
	die  Die
	face int
}

func (o *odometer) Roll(d Die) int {
	if o.next == len(o.wheels) {
		o.wheels = append(o.wheels, wheel{d, 1})
	}
	o.next++
	o.chance /= float64(d)
	return o.wheels[o.next-1].face
}

func (o *odometer) turn() bool {
	for len(o.wheels) > 0 {
		last := &o.wheels[len(o.wheels)-1]
		if last.face < int(last.die) {
			last.face++
			return true
		}
		o.wheels = o.wheels[:len(o.wheels)-1]
	}
	return false
}
