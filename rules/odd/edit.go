package odd

// ScoreEdit is a change to a score by hand: "9", "9/12", "+1" or "-2".
type ScoreEdit struct {
	Now      int
	Max      *int
	Relative bool
}

// Apply raises the maximum along with a score that is set above it.
func (e ScoreEdit) Apply(s *Score) {
	switch {
	case e.Max != nil:
		*s = Score{Now: e.Now, Max: *e.Max}
		return
	case e.Relative:
		s.Now = max(s.Now+e.Now, 0)
	default:
		s.Now = e.Now
	}
	s.Max = max(s.Max, s.Now)
}

// SetIfGiven changes a field, unless the edit leaves it out.
func SetIfGiven[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}
