package odd

import (
	"cmp"
	"fmt"
	"strings"

	"oddbot/rules/dice"
	"oddbot/rules/money"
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
	ID    ID         `json:"id,omitempty" toml:"-"`
	Name  string     `json:"name" toml:"name"`
	Count int        `json:"count,omitempty" toml:"count"` // 0 is read as 1
	Worth money.Coin `json:"worth,omitempty" toml:"worth"` // of one
	Effect
	Armour     int     `json:"armour,omitempty" toml:"armour"`
	Critical   *Effect `json:"critical,omitempty" toml:"critical"` // befalls whoever it deals Critical Damage to
	Targets    int     `json:"targets,omitempty" toml:"targets"`   // how many a monster attacks with it in one turn
	Consumable bool    `json:"consumable,omitempty" toml:"consumable"`
	Natural    bool    `json:"natural,omitempty" toml:"-"` // a creature's own attack, which cannot be taken from it

	Charges  int     `json:"charges,omitempty" toml:"charges"`   // uses before it has to be filled again, by using it on nobody
	Recharge Minutes `json:"recharge,omitempty" toml:"recharge"` // or else it fills by itself, this long after its last use
	Spent    int     `json:"spent,omitempty" toml:"-"`
	UsedAt   Minutes `json:"used_at,omitempty" toml:"-"`

	Structures dice.Formula `json:"structures,omitempty" toml:"structures"` // its damage to a ship or a building
	Repairs    Minutes      `json:"repairs,omitempty" toml:"repairs"`       // how long it takes to make one whole
	Turns      Ability      `json:"turns,omitempty" toml:"turns"`           // the user's Save once what it summoned has no foe left
	Returns    bool         `json:"returns,omitempty" toml:"returns"`       // it forms again where the last that it summoned falls
	Destroyed  *Effect      `json:"destroyed,omitempty" toml:"destroyed"`   // befalls its owner if it is

	Tier   Tier   `json:"tier,omitempty" toml:"tier"`     // set on an Arcanum
	Weapon bool   `json:"weapon,omitempty" toml:"weapon"` // an Arcanum that can be Impaired or Enhanced
	Looks  string `json:"looks,omitempty" toml:"looks"`   // what it goes by while unidentified
	Holds  string `json:"holds,omitempty" toml:"-"`       // whose life a unique power keeps in it

	// Truth is set on an unidentified Arcanum. The Item around it is only its looks, and so is safe to show.
	Truth *Item `json:"truth,omitempty" toml:"-"`
	// Sealed is set on a Truth that only stands in for one that stayed at another table. It is the item's id there.
	Sealed ID `json:"sealed,omitempty" toml:"-"`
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

// Known is the item without what it really is, if it is unidentified.
func (i Item) Known() Item {
	if i.Truth != nil {
		i.Truth = &Item{Name: i.Name, Tier: Special, Sealed: cmp.Or(i.Truth.Sealed, i.ID)}
	}
	return i
}

// IsKnack is true of a creature's power that is neither an Arcanum, an attack nor something that is used up.
func (i Item) IsKnack() bool { return i.Touches() && !i.IsWeapon() && !i.IsArcanum() && !i.Consumable }

// Called is what ties a summoned creature to the item that called it up.
type Called struct {
	By       ID      `json:"by,omitempty"` // the item
	Summoner ID      `json:"summoner,omitempty"`
	Turns    Ability `json:"turns,omitempty"`  // its summoner's Save, once it has no foe left
	Roused   bool    `json:"roused,omitempty"` // it has had foes to fight
}

// IsSealed reports whether it is an unidentified Arcanum that came here without its power.
func (i Item) IsSealed() bool { return i.Truth != nil && i.Truth.Sealed != "" }
