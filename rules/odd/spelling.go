package odd

import "strings"

// Lower stores a word from a file in lower case. Whether it is a known word is for Validate to say.
func Lower[Word ~string](into *Word, text []byte) error {
	*into = Word(strings.ToLower(string(text)))
	return nil
}

// UnmarshalText takes any letter case.
func (r *Reach) UnmarshalText(text []byte) error { return Lower(r, text) }

// UnmarshalText takes any letter case.
func (u *Until) UnmarshalText(text []byte) error { return Lower(u, text) }

// UnmarshalText takes any letter case.
func (t *Tier) UnmarshalText(text []byte) error { return Lower(t, text) }

// UnmarshalText takes any letter case.
func (p *Power) UnmarshalText(text []byte) error { return Lower(p, text) }
