package content

import (
	"bytes"
	_ "embed"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"oddbot/rules/travel"
)

//go:embed data/travel.toml
var travelTOML []byte

// Travel is the event tables of journeys. It is shared, and must not be changed.
var Travel = sync.OnceValue(func() *travel.Book {
	var book travel.Book
	if err := toml.NewDecoder(bytes.NewReader(travelTOML)).DisallowUnknownFields().Decode(&book); err != nil {
		panic(err)
	}
	return &book
})
