package odd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Tier is the rank of an Arcanum.
type Tier string

// The tiers. Special Arcana belong to a monster or an adventure, or were made up at the table.
const (
	Starting  Tier = "starting"
	Greater   Tier = "greater"
	Legendary Tier = "legendary"
	Special   Tier = "special"
)

// Item is a piece of gear, a treasure, a creature's attack or an Arcanum. Its Effect is what using it does.
type Item struct {
	ID    ID     `json:"id,omitempty" toml:"-"`
	Name  string `json:"name" toml:"name"`
	Count int    `json:"count,omitempty" toml:"count"` // 0 is read as 1
	Worth Coin   `json:"worth,omitempty" toml:"worth"` // of one
	Effect
	Armour     int     `json:"armour,omitempty" toml:"armour"`
	Critical   *Effect `json:"critical,omitempty" toml:"critical"` // befalls whoever it deals Critical Damage to
	Targets    int     `json:"targets,omitempty" toml:"targets"`   // how many a monster attacks with it in one turn
	Consumable bool    `json:"consumable,omitempty" toml:"consumable"`
	Natural    bool    `json:"natural,omitempty" toml:"-"` // a creature's own attack, which cannot be taken from it

	Tier   Tier   `json:"tier,omitempty" toml:"tier"`     // set on an Arcanum
	Weapon bool   `json:"weapon,omitempty" toml:"weapon"` // an Arcanum that can be Impaired or Enhanced
	Looks  string `json:"looks,omitempty" toml:"looks"`   // what it goes by while unidentified
	Holds  string `json:"holds,omitempty" toml:"-"`       // whose life a unique power keeps in it

	// Truth is set on an unidentified Arcanum. The Item around it is only its looks, and so is safe to show.
	Truth *Item `json:"truth,omitempty" toml:"-"`
}

// Number is how many there are.
func (i Item) Number() int { return max(i.Count, 1) }

// Counted is its name with its number: "3 Bombs", "6 × Jar of beads".
func (i Item) Counted() string {
	switch last := i.Name[max(len(i.Name)-1, 0):]; {
	case i.Number() == 1:
		return i.Name
	case strings.Contains(i.Name, " of ") || !strings.ContainsAny(last, "abdegklmnprtw"): // where adding an s would be wrong
		return fmt.Sprintf("%d × %s", i.Count, i.Name)
	}
	return fmt.Sprintf("%d %ss", i.Count, i.Name)
}

// IsArcanum is true whether it is identified or not.
func (i Item) IsArcanum() bool { return i.Tier != "" || i.Truth != nil }

// IsWeapon reports whether one attacks with it.
func (i Item) IsWeapon() bool {
	return i.Natural && i.Touches() || i.Damage != "" && (i.Weapon || !i.IsArcanum() && !i.Consumable)
}

// Unidentified hides an Arcanum behind the looks given, or else its own.
func (i Item) Unidentified(looks string) Item {
	return Item{Name: cmp.Or(looks, i.Looks, "strange object"), Truth: &i}
}

// Limits on one bag.
const (
	MaxItems = 200
	MaxCount = 1_000_000
)

// Bag is what a creature or the party's stash holds.
type Bag struct {
	Items []Item `json:"items,omitempty"`
	Coin  Coin   `json:"coin,omitempty"`
}

// Item finds an item, or returns nil. The pointer holds until the bag next changes.
func (b *Bag) Item(id ID) *Item {
	if i := slices.IndexFunc(b.Items, func(i Item) bool { return i.ID == id }); i >= 0 {
		return &b.Items[i]
	}
	return nil
}

// Add puts an item in, stacking it with its like.
func (b *Bag) Add(item Item) error {
	if i := slices.IndexFunc(b.Items, item.stacksWith); i >= 0 {
		b.Items[i].Count = b.Items[i].Number() + item.Number()
		return Within("The count", b.Items[i].Count, 1, MaxCount)
	}
	if len(b.Items) >= MaxItems {
		return Refuse("That would be more than %d kinds of item in one place. Drop or sell something first.", MaxItems)
	}
	item.ID = NewID()
	b.Items = append(b.Items, item)
	return nil
}

func (i Item) stacksWith(other Item) bool {
	return i.Worth == other.Worth && i.Damage == other.Damage && i.Armour == other.Armour && i.Text == other.Text &&
		i.Natural == other.Natural && !i.IsArcanum() && !other.IsArcanum() && Fold(i.Name) == Fold(other.Name)
}

// Take removes count of an item and returns them.
func (b *Bag) Take(id ID, count int) (Item, error) {
	held := b.Item(id)
	if held == nil {
		return Item{}, Refusal("That item is no longer there.")
	}
	if count > held.Number() {
		return Item{}, Refuse("There is only %d of %s.", held.Number(), held.Name)
	}
	taken := *held
	taken.Count = count
	if held.Count = held.Number() - count; held.Count == 0 {
		b.Items = slices.DeleteFunc(b.Items, func(i Item) bool { return i.ID == id })
	}
	return taken, nil
}

// Earn adds coin to the bag, or with a negative sum spends it.
func (b *Bag) Earn(sum Coin) error { return b.Coin.Add(sum) }
