package odd

import "oddbot/rules/money"

// Ware is something for sale: an item, a follower, or a service that leaves nothing to carry.
type Ware struct {
	Name    string     `toml:"name"`
	Price   money.Coin `toml:"price"`
	Per     string     `toml:"per"` // the day or the week that the price pays for
	Service bool       `toml:"service"`
	// DoubleIn names a town where it costs twice as much.
	DoubleIn string `toml:"double_in"`

	Item     Item     `toml:"-"`
	Follower *Monster `toml:"-"`
}
