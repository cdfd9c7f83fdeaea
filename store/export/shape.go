package export

import "oddbot/rules/check"

// shape measures JSON as it goes by, to find any that would take far more memory or stack than its length suggests.
type shape struct {
	size, objects   int
	depth, deepest  int
	spaces          int // in the run that it has reached, outside any string
	quoted, escaped bool
}

func (s *shape) add(c byte) {
	s.size++
	if !s.quoted && (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
		s.spaces++
		return
	}
	s.spaces = 0
	switch {
	case s.escaped:
		s.escaped = false
	case c == '\\':
		s.escaped = true
	case c == '"':
		s.quoted = !s.quoted
	case s.quoted:
	case c == '{' || c == '[':
		s.objects++
		s.depth++
		s.deepest = max(s.deepest, s.depth)
	case c == '}' || c == ']':
		s.depth--
	}
}

// Write fails once the JSON is past a limit.
func (s *shape) Write(json []byte) (int, error) {
	for _, c := range json {
		s.add(c)
	}
	return len(json), s.check()
}

func (s *shape) check() error {
	switch {
	case s.size > maxUnpacked:
		return check.Refuse("That file unpacks to more than %d MB, which no export does.", maxUnpacked>>20)
	case s.deepest > maxNesting || s.objects > maxObjects:
		return check.Refuse("That file nests more than %d deep or has more than %d objects, which no export does.", maxNesting, maxObjects)
	}
	return nil
}
