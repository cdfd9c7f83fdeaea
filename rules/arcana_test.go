package rules_test

import (
	"errors"
	"slices"
	"testing"

	"oddbot/content"
	"oddbot/rules/arcana"
	"oddbot/rules/career"
	"oddbot/rules/company"
	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

// try has a creature use something, which it is handed if it has none.
func (b *bookTable) try(by *odd.Creature, name string, targets ...*odd.Creature) error {
	b.Helper()
	isIt := func(i odd.Item) bool { return i.Name == name }
	if !slices.ContainsFunc(arcana.Usable(by), isIt) {
		b.hand(by, name)
	}
	usable := arcana.Usable(by)
	err := b.Use(b.scene, arcana.Use{By: by, Item: usable[slices.IndexFunc(usable, isIt)], Targets: targets})
	b.Settle(b.scene)
	return err
}

func (b *bookTable) use(by *odd.Creature, name string, targets ...*odd.Creature) {
	b.Helper()
	b.must(b.try(by, name, targets...))
}

func (b *bookTable) kill(cs ...*odd.Creature) {
	for _, c := range cs {
		b.scene.Kill(c, "")
	}
	b.Settle(b.scene)
}

func (b *bookTable) wantScore(c *odd.Creature, a odd.Ability, want int) {
	b.Helper()
	if got := c.Score(a).Now; got != want {
		b.Errorf("%s has %d %s, want %d", c.Name, got, a, want)
	}
}

func (b *bookTable) wantForbidden(err error) {
	b.Helper()
	if rule, _ := errors.AsType[odd.Obstacle](err); !rule.Overrulable {
		b.Errorf("got %v, want a rule that the referee can overrule", err)
	}
}

func TestLooksAreDealtAfreshForEachTable(t *testing.T) {
	all := content.BuiltIn().Arcana.Entries
	meant := map[string]map[string]bool{} // by looks, the Arcana that have had them
	for seed := range uint64(8) {
		b := newBookTable(t)
		b.scene.Flavour = dice.Seeded(seed)
		here := map[string]bool{}
		for _, entry := range slices.Concat(all, all) {
			b.must(b.GiveUnidentified(b.scene, b.TheStash(), entry.Thing, ""))
			item, err := b.Stash.Take(b.Stash.Items[0].ID, 1)
			b.must(errors.Join(err, item.Validate()))
			if here[item.Name] {
				t.Fatalf("%q was dealt twice at one table", item.Name)
			}
			here[item.Name] = true
			if meant[entry.Name] == nil {
				meant[entry.Name] = map[string]bool{}
			}
			meant[entry.Name][item.Name] = true
		}
		if b.scene.Rolled {
			t.Error("dealing looks counted as a roll of the game")
		}
	}
	for name, looks := range meant {
		if len(looks) < 8 {
			t.Errorf("%s had only the looks %v in 16 deals", name, looks)
		}
	}
}

func TestLooksDoNotDependOnThePower(t *testing.T) {
	var first string
	for _, entry := range content.BuiltIn().Arcana.Entries {
		looks := arcana.Disguise(newBookTable(t).scene, entry.Thing, "").Name
		if first == "" {
			first = looks
		}
		if looks != first {
			t.Errorf("with the same chance, %s looks like %q and another like %q", entry.Name, looks, first)
		}
	}
}

func TestLooksThatWereGivenStayAndAreNotDealt(t *testing.T) {
	next := arcana.Disguise(newBookTable(t).scene, odd.Item{}, "").Name
	b := newBookTable(t)
	fromPack := odd.Item{Name: "Sour Trumpet", Looks: "bent horn"}
	if got := arcana.Disguise(b.scene, fromPack, "").Name + ", " + arcana.Disguise(b.scene, fromPack, next).Name; got != "bent horn, "+next {
		t.Errorf("they look like %s", got)
	}
	for range 200 {
		if arcana.Disguise(b.scene, odd.Item{}, "").Name == next {
			t.Fatalf("%q was dealt, though the referee had given it", next)
		}
	}
}

func TestIdentifying(t *testing.T) {
	for name, c := range map[string]struct {
		arcanum      string
		save, armour int
		wentOff      []bool // whether each needs a victim
	}{
		"a pass learns it":                    {"Iron Suit", 10, 0, nil},
		"a failure sets it off":               {"Iron Suit", 11, 3, []bool{false}},
		"or waits for the referee's own pick": {"Heat Ray", 11, 0, []bool{true}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBookTable(t)
			item, _ := content.BuiltIn().Thing(c.arcanum)
			b.must(b.GiveUnidentified(b.scene, b.TheStash(), item, ""))
			b.load(c.save)
			b.must(b.Identify(b.scene, b.toku, b.Stash.Items[0].ID, 0))
			var wentOff []bool
			for _, e := range b.scene.Events {
				if e, ok := e.(arcana.WentOff); ok {
					wentOff = append(wentOff, e.NeedsVictim)
				}
			}
			b.wantBag(b.toku.Bag, "0s, "+c.arcanum)
			b.wantBag(b.Stash, "0s")
			if b.toku.Protection() != c.armour || !slices.Equal(wentOff, c.wentOff) {
				t.Errorf("Armour %d, went off %v", b.toku.Protection(), wentOff)
			}
		})
	}
}

func TestTheDeadGetTheirOwnBodyBack(t *testing.T) {
	for name, end := range map[string]func(b *bookTable){
		"killed and raised": func(b *bookTable) {
			b.scene.Lose(b.toku, odd.STR, 20, "")
			b.wantScore(b.toku, odd.STR, 0)
			b.load(1)
			b.use(b.uthred, "Life Coffin", b.toku)
		},
		"given a Condition of the same name": func(b *bookTable) {
			b.must(b.scene.Afflict(b.toku, odd.Condition{Name: "transformed"}))
			b.scene.LiftNamed(b.toku, "transformed")
		},
		"traded to another": func(b *bookTable) {
			b.load(20)
			b.use(b.toku, "Spirit Chain", b.uthred)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBookTable(t)
			own := b.toku.Body
			b.use(b.toku, "Transformation Chamber", b.foe("Colossal Shell-Beast"))
			b.wantScore(b.toku, odd.STR, 19)
			end(b)
			if b.toku.Body != own || b.uthred.Body != own || b.toku.Dead() {
				t.Errorf("the bodies are %+v and %+v, want both %+v", b.toku.Body, b.uthred.Body, own)
			}
		})
	}
}

func TestALevelIsNotLostWithABorrowedBody(t *testing.T) {
	b := newBookTable(t)
	b.use(b.toku, "Transformation Chamber", b.foe("Looter"))
	b.load(4, 1, 1, 1)
	b.must(career.Advance(b.scene, b.toku))
	b.scene.FullRest(b.toku)
	b.wantScore(b.toku, "", 9)
}

func TestTheStatueRaisesAnAllyWhileItLasts(t *testing.T) {
	b := newBookTable(t)
	b.scene.Fell(b.uthred, "")
	b.use(b.toku, "Glorious Statue")
	if !b.uthred.CanAct() {
		t.Error("Uthred stays down")
	}
	b.scene.LiftNamed(b.uthred, "glorious")
	if b.uthred.Plight() != odd.CriticalDamage {
		t.Errorf("afterwards Uthred is %q", b.uthred.Plight())
	}
}

func TestTheOrbBoxHoldsTwo(t *testing.T) {
	b := newBookTable(t)
	worm := b.foe("Huge Worm")
	b.load(3, 3)
	b.use(b.toku, "Orb Box", worm)
	b.use(b.toku, "Orb Box", worm)
	b.wantForbidden(b.try(b.toku, "Orb Box", worm))
	b.use(b.toku, "Orb Box")
	b.load(3)
	b.use(b.toku, "Orb Box", worm)
	b.wantScore(worm, "", 12)
}

func TestGlowingSmokeFillsARoomOnceAnHour(t *testing.T) {
	b := newBookTable(t)
	thing := b.foe("Thing of Glowing Smoke")
	b.use(thing, "billow of smoke")
	duration.Pass(b.scene, 59)
	b.wantForbidden(b.try(thing, "billow of smoke"))
	duration.Pass(b.scene, 1)
	b.use(thing, "billow of smoke")
	if !b.toku.Has("in smoke") {
		t.Error("there is no smoke")
	}
}

func TestGlowingSmokeTurnsFireOnWhoeverDealtIt(t *testing.T) {
	b := newBookTable(t)
	thing := b.foe("Thing of Glowing Smoke")
	b.load(4)
	b.use(b.toku, "Heat Ray", thing)
	b.wantScore(thing, "", 10)
	b.wantScore(b.toku, "", 1)
}

func TestLosingTheEyeCostsWIL(t *testing.T) {
	b := newBookTable(t)
	hag := b.foe("Dust Hag")
	b.must(b.Drop(b.scene, goods.Holding(b.toku), b.hand(b.toku, "The Eye").ID, 1))
	b.load(4)
	b.must(b.Destroy(b.scene, goods.Holding(hag), b.held(hag, "The Eye").ID, 1))
	b.wantScore(b.toku, odd.WIL, 10)
	b.wantScore(hag, odd.WIL, 7)
}

func TestTheFlyingBeastLeavesOrTurnsOnceNoFoeIsLeft(t *testing.T) {
	for save, foes := range map[int][]string{10: {}, 11: {"Flying Beast"}} {
		b := newBookTable(t)
		b.use(b.toku, "Gate to Beyond") // and waits, as it has had no foe yet
		first, second := b.foe("Looter"), b.foe("Husk")
		b.kill(first)
		b.load(save)
		b.kill(second)
		if got := b.Foes().Names(); !slices.Equal(got, foes) || len(b.Party()) != 2 {
			t.Errorf("a Save of %d leaves the foes %v and the party %v", save, got, b.Party().Names())
		}
	}
}

func TestTheFiveDemonBallFormsAgainOnTheLastBird(t *testing.T) {
	b := newBookTable(t)
	b.use(b.toku, "Five Demon Ball")
	birds := b.Foes()
	b.kill(birds[:4]...)
	b.must(b.Loot(b.scene, nil, content.BuiltIn()))
	b.wantBag(b.Stash, "0s")
	b.kill(birds[4])
	b.must(b.Loot(b.scene, nil, content.BuiltIn()))
	b.wantBag(b.Stash, "0s, Five Demon Ball")
	b.wantBag(b.toku.Bag, "0s")
}

func TestTheSpireWrecksAndTheForgeMends(t *testing.T) {
	b := newBookTable(t)
	fort := company.Combatant{Company: &company.Company{}, Force: &company.Force{Name: "Fort", Kind: company.Structure, HP: odd.Full(15), Armour: 3}}
	b.load(17)
	b.must(b.Use(b.scene, arcana.Use{By: b.toku, Item: b.hand(b.toku, "Quake Spire")}, fort))
	if fort.Force.HP.Now != 1 {
		t.Errorf("the quake leaves HP %s", fort.Force.HP)
	}
	b.must(b.Use(b.scene, arcana.Use{By: b.toku, Item: b.hand(b.toku, "Forge of Reconstruction")}, fort))
	if fort.Force.HP.Now != 15 || b.Time != odd.Hour {
		t.Errorf("the Forge leaves HP %s after %d minutes", fort.Force.HP, b.Time)
	}
}

func TestTheGuardianShieldShovesAsItsTargetsTurnBegins(t *testing.T) {
	b := newBookTable(t)
	looter := b.foe("Looter")
	b.use(b.toku, "Guardian Shield", looter)
	duration.BeginTurn(b.scene, b.toku)
	b.load(11)
	duration.BeginTurn(b.scene, looter)
	if last := b.scene.Events[len(b.scene.Events)-1]; last != odd.Sentence("Looter is shoved 10ft back from Toku.") {
		t.Errorf("the turn began with %+v", last)
	}
}

func TestTelepathyCallsForTheTargetsSave(t *testing.T) {
	b := newBookTable(t)
	b.toku.Traits = []string{"Telepathy if target fails WIL Save"}
	b.load(11)
	b.use(b.toku, "Telepathy", b.uthred)
	if saved, _ := b.scene.Events[len(b.scene.Events)-1].(odd.Saved); saved.Who != "Uthred" || saved.Ability != odd.WIL || saved.Passed {
		t.Errorf("the Save was %+v", saved)
	}
}

func TestEveryPowerThatAPackCanNameIsInTheBook(t *testing.T) {
	library := content.BuiltIn()
	for _, power := range odd.Powers {
		has := func(e *content.Entry[odd.Item]) bool { return e.Thing.Power == power }
		if !slices.ContainsFunc(slices.Concat(library.Items.Entries, library.Arcana.Entries), has) {
			t.Errorf("nothing has the power %q, so no test plays it", power)
		}
	}
}
