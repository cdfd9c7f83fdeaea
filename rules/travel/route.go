package travel

// Mode is what a journey goes through, and so which table its events come from.
type Mode string

// The modes.
const (
	Overland    Mode = "overland"
	Underground Mode = "underground"
	Voyage      Mode = "voyage"
	Flight      Mode = "flight"
)

// Modes lists them.
var Modes = []Mode{Overland, Underground, Voyage, Flight}
