package odd

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/money"
	"oddbot/rules/words"
)

// Limits on one bag.
const (
	MaxItems = 200
	MaxCount = 1_000_000
)

// Bag is what a creature or the party's stash holds.
type Bag struct {
	Items []Item     `json:"items,omitempty"`
	Coin  money.Coin `json:"coin,omitempty"`
}

// Stashed is what has just gone into the stash, for anyone to take. It has no words of its own.
type Stashed struct {
	Public
	Names []string
	Coin  money.Coin
}

// Stow puts a find in the party's stash.
func (s *Scene) Stow(found Bag) error {
	stashed := Stashed{Coin: found.Coin}
	for _, item := range found.Items {
		if err := s.Stash.Add(item); err != nil {
			return err
		}
		stashed.Names = append(stashed.Names, item.Name)
	}
	if len(stashed.Names) > 0 || stashed.Coin > 0 {
		s.Tell(stashed)
	}
	return s.Stash.Earn(found.Coin)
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
		return check.Within("The count", b.Items[i].Count, 1, MaxCount)
	}
	if len(b.Items) >= MaxItems {
		return check.Refuse("That would be more than %d kinds of item in one place. Drop or sell something first.", MaxItems)
	}
	item.ID = NewID()
	b.Items = append(b.Items, item)
	return nil
}

func (i Item) stacksWith(other Item) bool {
	return i.Worth == other.Worth && i.Damage == other.Damage && i.Armour == other.Armour && i.Text == other.Text &&
		i.Natural == other.Natural && !i.IsArcanum() && !other.IsArcanum() && words.Fold(i.Name) == words.Fold(other.Name)
}

// Take removes count of an item, or with 0 all of it, and returns them.
func (b *Bag) Take(id ID, count int) (Item, error) {
	held := b.Item(id)
	if held == nil {
		return Item{}, check.Refusal("That item is no longer there.")
	}
	if count > held.Number() {
		return Item{}, check.Refuse("That is more than there is: only %d × %s.", held.Number(), held.Name)
	}
	taken := *held
	taken.Count = cmp.Or(count, held.Number())
	held.Count = held.Number() - taken.Count
	if held.Count == 0 {
		b.Items = slices.DeleteFunc(b.Items, func(i Item) bool { return i.ID == id })
	}
	return taken, nil
}

// Earn adds coin to the bag, or with a negative sum spends it.
func (b *Bag) Earn(sum money.Coin) error { return b.Coin.Add(sum) }
