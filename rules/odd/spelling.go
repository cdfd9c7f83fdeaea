package odd

import "oddbot/rules/words"

// UnmarshalText takes any letter case.
func (r *Reach) UnmarshalText(text []byte) error { return words.Lower(r, text) }

// UnmarshalText takes any letter case.
func (u *Until) UnmarshalText(text []byte) error { return words.Lower(u, text) }

// UnmarshalText takes any letter case.
func (t *Tier) UnmarshalText(text []byte) error { return words.Lower(t, text) }

// UnmarshalText takes any letter case.
func (p *Power) UnmarshalText(text []byte) error { return words.Lower(p, text) }
