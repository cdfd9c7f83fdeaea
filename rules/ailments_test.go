package rules_test

import (
	"slices"
	"testing"

	"oddbot/content"
	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/goods"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func (b *bookTable) place(siteName string, key site.Key) site.Place {
	written, _ := content.BuiltIn().Site(siteName)
	return written.Places[slices.IndexFunc(written.Places, func(p site.Place) bool { return p.Key == key })]
}

func (b *bookTable) suffer(c *odd.Creature, h odd.Hazard) {
	b.Helper()
	b.must(b.scene.Apply(h.Effect, c, odd.Cause{Name: h.Name}, odd.Hand{}))
}

func (b *bookTable) attack(by, target *odd.Creature) {
	b.Helper()
	b.must(b.scene.Attack(odd.Attack{By: by, Weapon: by.UsualWeapon()}, target))
}

func TestStrangeNectarTakesSTROnceAnHourAfterEating(t *testing.T) {
	nectar, _ := content.BuiltIn().Hazards.Find("Strange Nectar")
	for _, waits := range [][]odd.Minutes{{59, 1, 600}, {20, 39, 240}, {59, odd.Week}} {
		b := newBookTable(t)
		b.Time = 50 // so that the clock strikes first
		b.suffer(b.toku, nectar)
		for _, wait := range waits {
			if b.Time < 110 && b.Time+wait >= 110 {
				b.load(4)
			}
			duration.Pass(b.scene, wait)
		}
		b.wantScore(b.toku, odd.STR, 8)
	}
}

func TestHarmByTheHourGoesOnForEveryHour(t *testing.T) {
	for name, c := range map[string]struct {
		ailment odd.Condition
		hp      int
	}{
		"with no end":                    {odd.Condition{}, 200 - 72},
		"in a district that is not left": {odd.Condition{Until: odd.UntilGone}, 200 - 72},
		"until its minutes are up":       {odd.Condition{Minutes: 30 * odd.Hour}, 200 - 30},
		"until midnight":                 {odd.Condition{Until: odd.UntilNightEnd}, 200 - 16},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBookTable(t)
			b.toku.HP = odd.Full(200)
			c.ailment.Name, c.ailment.Damage, c.ailment.Hourly = "wasting", "1", true
			b.must(b.scene.Afflict(b.toku, c.ailment))
			duration.Pass(b.scene, 3*odd.Day)
			b.wantScore(b.toku, "", c.hp)
			if len(b.scene.Events) > 50 {
				t.Errorf("the wait took %d lines", len(b.scene.Events))
			}
		})
	}
}

func TestTheDeadOakKillsWhoeverStaysAndSparesWhoeverLeaves(t *testing.T) {
	b := newBookTable(t)
	b.use(b.toku, "Dead Oak", b.toku)
	duration.PassElsewhere(b.scene, odd.Day)
	b.use(b.toku, "Dead Oak", b.uthred)
	b.load(6, 6)
	duration.Pass(b.scene, 2*odd.Day)
	b.wantScore(b.toku, odd.STR, 12)
	b.wantScore(b.uthred, odd.STR, 0)
}

// The dice panic if the immune roll anything.
func TestToxinImmune(t *testing.T) {
	b := newBookTable(t)
	b.toku.Traits = []string{"Toxin-Immune"}
	unharmed := b.toku.Clone()
	for _, poison := range []string{"Poison", "Ether", "Snakebite Parasite"} {
		b.use(b.uthred, poison, b.toku)
	}
	b.suffer(b.toku, b.place("Hopesend", "hole").Hazards[0])
	b.suffer(b.toku, odd.Hazard{Name: "Poisoned needle", Effect: odd.Effect{Save: odd.STR, Damage: "d6", To: odd.DEX}})
	b.must(b.scene.Afflict(b.toku, odd.Condition{Name: "envenomed", Damage: "d6"}))
	duration.BeginTurn(b.scene, b.toku)
	if b.toku.Body != unharmed.Body || b.toku.WIL != unharmed.WIL || len(b.toku.Conditions) > 0 {
		t.Errorf("poison left %+v", b.toku)
	}

	b.load(6, 20) // a bite still bites, and only its venom fails
	b.attack(b.foe("Centipede"), b.toku)
	b.wantScore(b.toku, odd.STR, 11)
}

func TestWardsAgainstFireAndCold(t *testing.T) {
	b := newBookTable(t)
	b.toku.Traits = []string{"Immunity to extreme heat and cold"}
	b.use(b.uthred, "Iron Suit")
	b.use(b.toku, "Fire Oil", b.toku, b.uthred)
	b.use(b.toku, "Poison", b.uthred)
	b.use(b.uthred, "Chilling Cloud", b.toku)
	woman := b.foe("Glittering Woman")
	b.load(4, 4)
	b.attack(woman, b.toku)
	b.attack(woman, b.uthred)
	b.wantScore(b.toku, "", 5)
	b.wantScore(b.uthred, "", 1)
	if len(b.toku.Conditions)+len(b.uthred.Conditions) != 1 {
		t.Errorf("they are left %v and %v", b.toku.Conditions, b.uthred.Conditions)
	}
}

func TestAntitoxinWakesAVictimOfEther(t *testing.T) {
	b := newBookTable(t)
	b.load(20)
	b.use(b.toku, "Ether", b.uthred)
	b.use(b.toku, "Antitoxin", b.uthred)
	if !b.uthred.CanAct() {
		t.Error("Uthred sleeps on")
	}
}

func TestCentipedePoisonOnABladeCostsSTROnCriticalDamage(t *testing.T) {
	b := newBookTable(t)
	b.toku.Traits = []string{"Toxin-Immune"} // which does not stop him handling it
	b.hand(b.toku, "Sword")
	b.must(b.toku.Add(b.place("Fallen Marsh", "6").Loot[1]))
	b.use(b.toku, "Vial of centipede poison")
	looter := b.foe("Looter")
	b.load(6, 20, 4)
	b.attack(b.toku, looter)
	b.wantScore(looter, odd.STR, 5)
	b.wantBag(b.toku.Bag, "0s, Sword, 2 × Vial of centipede poison")
}

func TestTheAnemonesCatchIsADroneAfterAnHour(t *testing.T) {
	b := newBookTable(t)
	mother := b.foe("Mother Anemone")
	b.load(6, 20, 13)
	b.attack(mother, b.toku)
	duration.Pass(b.scene, 30)
	b.use(mother, "drag in a rescuer", b.uthred)
	duration.Pass(b.scene, 30)
	b.kill(mother)
	duration.Pass(b.scene, 30)
	if !slices.Contains(b.scene.Events, odd.Event(duration.Became{Who: "Toku", Monster: "Drone"})) || !b.toku.Death.Final || !b.uthred.CanAct() {
		t.Errorf("Toku is %q and Uthred %q", b.toku.Plight(), b.uthred.Plight())
	}
}

func TestWhoeverIsLeftInTheCoralIsLost(t *testing.T) {
	for key, wait := range map[site.Key]odd.Minutes{"2": odd.Hour, "15": odd.Day} {
		b := newBookTable(t)
		b.load(20, 20)
		b.suffer(b.toku, b.place("Iron Coral", key).Hazards[0])
		b.suffer(b.uthred, b.place("Iron Coral", key).Hazards[0])
		duration.Pass(b.scene, wait-1)
		duration.Moved(b.scene, odd.Creatures{b.uthred})
		duration.Pass(b.scene, 1)
		if !b.toku.Dead() || !b.uthred.CanAct() {
			t.Errorf("in room %s, Toku is %q and Uthred, who was carried out, %q", key, b.toku.Plight(), b.uthred.Plight())
		}
	}
}

func TestADebtIsPaidOffAndNoMore(t *testing.T) {
	b := newBookTable(t)
	b.toku.Traits = []string{"Mute", "Debt (3g)"}
	b.toku.Coin = 5 * money.Guilder
	b.must(b.Repay(b.scene, b.toku, 50*money.Shilling))
	if !slices.Equal(b.toku.Traits, []string{"Mute", "Debt (2g 50s)"}) {
		t.Errorf("the traits are %v", b.toku.Traits)
	}
	b.must(b.Repay(b.scene, b.toku, 4*money.Guilder))
	b.wantBag(b.toku.Bag, "2g")
	if b.Repay(b.scene, b.toku, 1) == nil {
		t.Error("the Debt is still there")
	}
}

// splitUp leaves Toku in the Hall, and puts Uthred and some others in the Cellar.
func (b *bookTable) splitUp(others ...*odd.Creature) {
	b.Explored.Visits = []*site.Visit{{ID: "house", Site: &site.Site{Places: []site.Place{{Key: "1", Title: "Hall"}, {Key: "2", Title: "Cellar"}}}}}
	b.Explored.Expedition = &site.Expedition{At: site.Spot{Visit: "house", Key: "1"}, Apart: map[odd.ID]site.Spot{}}
	for _, c := range append(others, b.uthred) {
		b.Explored.Expedition.Apart[c.ID] = site.Spot{Visit: "house", Key: "2"}
	}
	b.Where = "Hall"
}

func TestNothingReachesIntoAnotherRoom(t *testing.T) {
	toku := func(b *bookTable) goods.Holder { return goods.Holding(b.toku) }
	uthred := func(b *bookTable) goods.Holder { return goods.Holding(b.uthred) }
	hand := func(b *bookTable, from, to goods.Holder) error {
		return b.Give(b.scene, goods.Gift{From: from, To: to, Item: from.Items[0].ID, Count: 1, By: b.toku}, content.BuiltIn())
	}
	for name, c := range map[string]struct {
		dead bool // Uthred is
		act  func(b *bookTable) error
	}{
		"looting":             {false, func(b *bookTable) error { return b.Loot(b.scene, b.toku, content.BuiltIn()) }},
		"looting with nobody": {true, func(b *bookTable) error { return b.Loot(b.scene, nil, content.BuiltIn()) }},
		"giving":              {false, func(b *bookTable) error { return hand(b, toku(b), uthred(b)) }},
		"paying":              {false, func(b *bookTable) error { return b.Pay(b.scene, toku(b).Purse(), uthred(b).Purse(), 1) }},
		"an Arcanum":          {false, func(b *bookTable) error { return b.try(b.toku, "Pain Sign", b.uthred) }},
		"raising a body":      {true, func(b *bookTable) error { return b.try(b.toku, "Life Coffin", b.uthred) }},
		"a body's gear":       {true, func(b *bookTable) error { return hand(b, uthred(b), b.TheStash()) }},
		"a body's coin":       {true, func(b *bookTable) error { return b.ShareOut(b.scene, uthred(b).Purse(), 1) }},
		"selling from a body": {true, func(b *bookTable) error {
			return b.Sell(b.scene, goods.Sale{From: uthred(b), Item: b.uthred.Items[0].ID})
		}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBookTable(t)
			for _, owner := range b.Party() {
				b.hand(owner, "Sword")
				owner.Coin = money.Shilling
			}
			looter := b.foe("Looter")
			b.splitUp(looter)
			b.kill(looter)
			if c.dead {
				b.kill(b.uthred)
			}
			b.wantForbidden(c.act(b))
			b.scene.Overruled = true
			b.scene.Dice = dice.Seeded(1)
			b.must(c.act(b))
		})
	}
}

func TestWhatFallsOnASideFallsOnlyOnThoseInTheRoom(t *testing.T) {
	b := newBookTable(t)
	near, far := b.foe("Looter"), b.foe("Huge Worm")
	b.splitUp(far)
	b.use(b.toku, "Glorious Statue")
	b.load(3)
	b.use(b.toku, "Terrible Gong")
	b.wantScore(near, odd.STR, 7)
	b.wantScore(far, odd.STR, 17)
	b.kill(near, far)
	b.must(b.Loot(b.scene, b.toku, content.BuiltIn()))
	if b.uthred.Has("glorious") || !near.Looted || far.Looted {
		t.Errorf("Uthred is %v; looted: here %t, there %t", b.uthred.Conditions, near.Looted, far.Looted)
	}
}

func TestWaterIsEnhancedAgainstTheDustHag(t *testing.T) {
	b := newBookTable(t)
	hag := b.foe("Dust Hag")
	b.must(b.toku.Add(odd.Item{Name: "Bucket of water", Effect: odd.Effect{Damage: "d6"}}))
	b.load(12)
	b.attack(b.toku, hag)
	b.wantScore(hag, "", 1)
}

func TestTheEntangledCannotFlee(t *testing.T) {
	b := newBookTable(t)
	b.load(20)
	b.use(b.toku, "Binding Strands", b.uthred)
	b.wantForbidden(b.Flee(b.scene, odd.Creatures{b.uthred}, 0))
}

func TestTheMosaicCopysGrabCallsForASave(t *testing.T) {
	b := newBookTable(t)
	mosaic := b.foe("Mosaic Copy of Uthred")
	b.load(13)
	b.must(b.scene.Attack(odd.Attack{By: mosaic, Weapon: b.held(mosaic, "grab")}, b.toku))
	b.load()
	b.wantScore(b.toku, "", 5)
}
