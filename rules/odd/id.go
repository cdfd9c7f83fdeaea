package odd

import (
	"crypto/rand"
)

// ID names a thing in play. It is random, so it tells nothing of what else exists.
type ID string

// NewID makes an ID. It takes nothing from the game's dice.
func NewID() ID { return ID(rand.Text()[:8]) }

// Player is a person at the table.
type Player string
