package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/goods"
	"oddbot/rules/money"
	"oddbot/rules/odd"
)

// bookTable is a game with two characters, Toku and Uthred, and the built-in content. Its dice panic unless they are loaded.
type bookTable struct {
	*testing.T
	*rules.Game
	scene        *odd.Scene
	toku, uthred *odd.Creature
}

func newBookTable(t *testing.T) *bookTable {
	b := &bookTable{T: t, Game: &rules.Game{}}
	b.scene = &odd.Scene{World: &b.World, Dice: dice.Scripted(), Flavour: dice.Seeded(1)}
	b.toku = b.explorer("Toku")
	b.uthred = b.explorer("Uthred")
	return b
}

func (b *bookTable) explorer(name string) *odd.Creature {
	c := odd.Monster{Name: name, STR: "12", HP: "5"}.Make(b.scene, odd.Explorer)
	c.Player = odd.Player(name)
	b.must(b.Join(c))
	return c
}

func (b *bookTable) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// load sets the next dice, once the last have all been rolled.
func (b *bookTable) load(faces ...int) {
	b.Helper()
	if left := b.scene.Dice.(*dice.Script).Faces; len(left) > 0 {
		b.Fatalf("the dice %v were never rolled", left)
	}
	b.scene.Dice = dice.Scripted(faces...)
}

func (b *bookTable) foe(name string) *odd.Creature {
	b.Helper()
	m, found := content.BuiltIn().Monsters.Find(name)
	if !found {
		b.Fatalf("no monster is called %s", name)
	}
	foes, err := b.scene.Spawn(odd.Group{Monster: m})
	b.must(err)
	b.scene.Reveal(foes)
	return foes[0]
}

// hand gives a creature a built-in item or Arcanum, and returns it as it lies in the bag.
func (b *bookTable) hand(c *odd.Creature, name string) odd.Item {
	b.Helper()
	item, found := content.BuiltIn().Thing(name)
	if !found {
		b.Fatalf("nothing is called %s", name)
	}
	b.must(c.Add(item))
	return b.held(c, name)
}

func (b *bookTable) held(c *odd.Creature, name string) odd.Item {
	b.Helper()
	i := slices.IndexFunc(c.Items, func(i odd.Item) bool { return i.Name == name })
	if i < 0 {
		b.Fatalf("%s has no %s", c.Name, name)
	}
	return c.Items[i]
}

func (b *bookTable) ware(name string) odd.Ware {
	b.Helper()
	for _, aisle := range content.TheBook().Shop {
		if i := slices.IndexFunc(aisle.Wares, func(w odd.Ware) bool { return w.Name == name }); i >= 0 {
			return b.LocalPrices(aisle.Wares[i : i+1])[0]
		}
	}
	b.Fatalf("%s is not for sale", name)
	return odd.Ware{}
}

func (b *bookTable) wantBag(bag odd.Bag, want string) {
	b.Helper()
	parts := []string{bag.Coin.String()}
	for _, item := range bag.Items {
		parts = append(parts, item.Counted())
	}
	if got := strings.Join(parts, ", "); got != want {
		b.Errorf("the bag holds %q, want %q", got, want)
	}
}

func TestGivingAndDroppingMoveOnlyWhatIsThere(t *testing.T) {
	b := newBookTable(t)
	toku := goods.Holding(b.toku)
	b.must(b.AddItem(b.scene, toku, odd.Item{Name: "Bomb", Count: 4}))
	gift := goods.Gift{From: toku, To: goods.Holding(b.uthred), Item: b.toku.Items[0].ID, Count: 2}
	b.must(b.Give(b.scene, gift, content.BuiltIn()))
	b.must(b.Drop(b.scene, toku, gift.Item, 1))
	if b.Give(b.scene, gift, content.BuiltIn()) == nil {
		t.Error("gave two of one")
	}
	b.wantBag(b.toku.Bag, "0s, Bomb")
	b.wantBag(b.uthred.Bag, "0s, 2 Bombs")
}

func TestWhatAFoeGetsOrSpendsIsSecret(t *testing.T) {
	b := newBookTable(t)
	looter := goods.Holding(b.foe("Looter"))
	b.scene.Events = nil
	b.must(b.AddItem(b.scene, looter, odd.Item{Name: "Idol", Worth: money.Shilling}))
	b.must(b.Sell(b.scene, goods.Sale{From: looter, Item: b.held(looter.Creature, "Idol").ID}))
	for _, e := range b.scene.Events {
		if _, public := e.(odd.Fact); public {
			t.Errorf("the table was told %+v", e)
		}
	}
	b.wantBag(*looter.Bag, "1s, rifle")
}

func TestLootingTakesThingsAndLeavesPowers(t *testing.T) {
	b := newBookTable(t)
	if b.Loot(b.scene, nil, content.BuiltIn()) == nil {
		t.Error("looted nobody")
	}
	looter, hag := b.foe("Looter"), b.foe("Dust Hag")
	looter.Coin = 7 * money.Shilling
	b.Meet("The Eye")
	b.scene.Kill(looter, "")
	b.scene.Kill(hag, "")
	b.must(b.Loot(b.scene, nil, content.BuiltIn()))
	staff := b.Stash.Items[1]
	b.wantBag(b.Stash, "7s, Rifle, "+staff.Name+", The Eye")
	b.wantBag(hag.Bag, "0s, claws, dust veil")
	if staff.Truth == nil || staff.Truth.Name != "Dust Staff" || b.CanLoot() {
		t.Errorf("the staff is %+v, and there is more to loot: %t", staff, b.CanLoot())
	}
}

func TestSelling(t *testing.T) {
	for name, c := range map[string]struct {
		stashed      bool
		sale         goods.Sale
		toku, uthred string
	}{
		"one's own goes at its worth":        {false, goods.Sale{}, "3s 3p", "0s"},
		"some can be kept":                   {false, goods.Sale{Count: 2}, "2s 2p, Idol", "0s"},
		"a haggled price is for the lot":     {false, goods.Sale{Price: new(money.Guilder)}, "1g", "0s"},
		"the stash's is shared to the penny": {true, goods.Sale{}, "1s 52p", "1s 51p"},
		"or kept in the stash":               {true, goods.Sale{Split: new(false)}, "0s", "0s"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBookTable(t)
			c.sale.From = goods.Holding(b.toku)
			if c.stashed {
				c.sale.From = b.TheStash()
			}
			b.must(c.sale.From.Add(odd.Item{Name: "Idol", Count: 3, Worth: 101}))
			c.sale.Item = c.sale.From.Items[0].ID
			b.must(b.Sell(b.scene, c.sale))
			b.wantBag(b.toku.Bag, c.toku)
			b.wantBag(b.uthred.Bag, c.uthred)
		})
	}
}

func TestPayingAndSharingMakeNoMoney(t *testing.T) {
	b := newBookTable(t)
	toku, stash := goods.Holding(b.toku).Purse(), b.TheStash().Purse()
	b.must(b.Earn(b.scene, toku, 10))
	b.must(b.Pay(b.scene, toku, stash, 7))
	b.must(b.ShareOut(b.scene, stash, 5))
	if b.Pay(b.scene, stash, toku, 3) == nil {
		t.Error("the stash went into debt")
	}
	b.wantBag(b.toku.Bag, "6p")
	b.wantBag(b.uthred.Bag, "2p")
	b.wantBag(b.Stash, "2p")
}

func TestBuyingFallsBackOnTheStashOnlyIfAsked(t *testing.T) {
	b := newBookTable(t)
	b.toku.Coin = 3 * money.Shilling
	b.Stash.Coin = 5 * money.Shilling
	swords := goods.Purchase{Buyer: b.toku, Ware: b.ware("Sword"), Count: 2}
	if _, ask := errors.AsType[goods.StashCouldPay](b.Buy(b.scene, swords)); !ask {
		t.Error("the stash was not offered")
	}
	swords.FromStash = true
	b.must(b.Buy(b.scene, swords))
	b.must(b.Buy(b.scene, goods.Purchase{Buyer: b.toku, Ware: b.ware("Fine Meal"), Count: 1}))
	b.wantBag(b.toku.Bag, "2s, 2 Swords")
	b.wantBag(b.Stash, "1s")
}

func TestAHirelingIsPaidAsEachDayBegins(t *testing.T) {
	b := newBookTable(t)
	b.toku.Coin = 17 * money.Shilling
	b.load(3, 4)
	b.must(b.Buy(b.scene, goods.Purchase{Buyer: b.toku, Ware: b.ware("Mercenary"), Count: 1}))
	mercenary := b.Creatures[2]
	for _, step := range []struct {
		span      odd.Minutes
		has, owed string
	}{{odd.Day - 1, "12s", "0s"}, {1, "7s", "0s"}, {2 * odd.Day, "0s", "3s"}} {
		duration.Pass(b.scene, step.span)
		if b.toku.Coin.String() != step.has || mercenary.Wage.Owed.String() != step.owed {
			t.Errorf("after %d minutes Toku has %s and owes %s, want %s and %s", b.Time, b.toku.Coin, mercenary.Wage.Owed, step.has, step.owed)
		}
	}
	b.Stash.Coin = money.Guilder
	b.must(b.Pay(b.scene, b.TheStash().Purse(), goods.Holding(mercenary).Purse(), 3*money.Shilling))
	if mercenary.Wage.Owed != 0 || mercenary.HP.Max != 7 || mercenary.Career.Master != b.toku.ID {
		t.Errorf("hired %+v", mercenary)
	}
}

func TestGunsCostDoubleInHopesend(t *testing.T) {
	b := newBookTable(t)
	b.toku.Coin = 50 * money.Shilling
	buy := func(name, left string) {
		t.Helper()
		b.must(b.Buy(b.scene, goods.Purchase{Buyer: b.toku, Ware: b.ware(name), Count: 1}))
		if b.toku.Coin.String() != left {
			t.Errorf("a %s leaves %s, want %s", name, b.toku.Coin, left)
		}
	}
	buy("Musket", "40s")
	b.Where = "hopesend"
	buy("Musket", "20s")
	buy("Halberd", "10s")
	if worth := b.held(b.toku, "Musket").Worth; worth != 10*money.Shilling {
		t.Errorf("a musket is worth %s", worth)
	}
}
