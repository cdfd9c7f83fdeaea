package content

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"oddbot/rules/arcana"
	"oddbot/rules/career"
	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func TestTheBookIsWhole(t *testing.T) {
	l := BuiltIn()
	for tier, want := range map[odd.Tier]int{odd.Starting: 20, odd.Greater: 20, odd.Legendary: 20, odd.Special: 9} {
		if got := len(l.Tier(tier)); got != want {
			t.Errorf("%d %s Arcana, want %d", got, tier, want)
		}
	}
	for name, want := range map[string][2]int{"Iron Coral": {21, 10}, "Fallen Marsh": {28, 20}, "Hopesend": {7, 0}} {
		if s, _ := l.Site(name); len(s.Places) != want[0] || len(s.Encounters) != want[1] {
			t.Errorf("%s has %d places and %d encounters, want %v", name, len(s.Places), len(s.Encounters), want)
		}
	}
}

func TestEveryPlaceCanBeReachedAndEverySiteLinkLands(t *testing.T) {
	for _, entry := range BuiltIn().Sites.Entries {
		v := site.Visit{Site: entry.Thing}
		reached := []site.Key{v.Site.Places[0].Key}
		for i := 0; i < len(reached); i++ {
			for _, l := range v.Exits(reached[i]) {
				if beyond, found := BuiltIn().Site(l.Site); l.Site != "" && (!found || (&site.Visit{Site: beyond}).Place(l.To) == nil) {
					t.Errorf("%s leads to %s %s, which is not there", entry.Name, l.Site, l.To)
				} else if l.Site == "" && !slices.Contains(reached, l.To) {
					reached = append(reached, l.To)
				}
			}
		}
		if len(reached) != len(v.Site.Places) {
			t.Errorf("%s: only %v can be reached", entry.Name, reached)
		}
	}
}

func recruit(t *testing.T, s *odd.Scene, highest, hp int) *odd.Creature {
	t.Helper()
	c, err := career.Begin(s, career.Recruit{Name: "Ann", Kind: odd.Explorer, STR: 3, DEX: highest, WIL: 3, HP: hp}, &TheBook().Starter)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAllSixtyPackages(t *testing.T) {
	s := &odd.Scene{World: &odd.World{}, Dice: dice.Seeded(1)}
	arcana, kits := 0, map[string]bool{}
	for highest := 9; highest <= 18; highest++ {
		for hp := 1; hp <= 6; hp++ {
			c := recruit(t, s, highest, hp)
			if c.UsualWeapon().Damage.Largest() < dice.D6 {
				t.Errorf("%d/%d has no weapon", highest, hp)
			}
			if slices.ContainsFunc(c.Items, odd.Item.IsArcanum) {
				arcana++
			}
			kits[fmt.Sprint(c.Package)] = true
		}
	}
	if err := s.Validate(); err != nil || arcana != 14 || len(kits) != 60 {
		t.Errorf("%d packages, %d with an Arcanum, %v", len(kits), arcana, err)
	}
}

func TestATakenPackageGivesWayToItsNeighbours(t *testing.T) {
	s := &odd.Scene{World: &odd.World{}, Dice: dice.Seeded(1)}
	var columns []int
	for range 7 {
		columns = append(columns, recruit(t, s, 9, 3).Package)
	}
	if want := []int{3, 2, 4, 1, 5, 6, 3}; !slices.Equal(columns, want) {
		t.Errorf("got %v, want %v", columns, want)
	}
	s.Kill(s.Creatures[1], "")
	if got := recruit(t, s, 9, 2).Package; got != 2 {
		t.Errorf("the dead still hold their package: got %d", got)
	}
}

// duel is a sturdy user and a sturdy victim, with dice that show the faces and then their highest.
func duel(faces ...int) (s *odd.Scene, user, victim *odd.Creature) {
	sturdy := odd.Monster{Name: "User", STR: "15", DEX: "15", WIL: "15", HP: "10"}
	user = sturdy.Make(nil, odd.Explorer)
	sturdy.Name, sturdy.Armour = "Victim", 1
	victim = sturdy.Make(nil, odd.Foe)
	user.ID, victim.ID = "user", "victim"
	return &odd.Scene{World: &odd.World{Creatures: odd.Creatures{user, victim}}, Dice: &dice.Script{Faces: faces, Then: highest{}}}, user, victim
}

type highest struct{}

func (highest) Roll(d dice.Die) int { return int(d) }

func state(c *odd.Creature) string {
	text := fmt.Sprintf("%d %d %d %d A%d", c.STR.Now, c.DEX.Now, c.WIL.Now, c.HP.Now, c.Protection())
	for _, k := range c.Conditions {
		text += " " + k.Name
	}
	if c.Plight() != "" {
		text += " " + string(c.Plight())
	}
	return text
}

func use(t *testing.T, s *odd.Scene, name string, by *odd.Creature, targets ...*odd.Creature) {
	t.Helper()
	item, _ := BuiltIn().Thing(name)
	if i := slices.IndexFunc(by.Items, func(i odd.Item) bool { return i.Name == name }); i < 0 && by.Add(item) != nil {
		t.Fatal("cannot carry", name)
	}
	if err := (arcana.Use{By: by, Item: by.Items[len(by.Items)-1], Targets: targets}).Play(s); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
}

// Each is used with every Save failed and every die at its highest. The state is STR, DEX, WIL, HP and Armour.
func TestEveryArcanum(t *testing.T) {
	const userUntouched, victimUntouched = "15 15 15 10 A0", "15 15 15 10 A1"
	onVictim := map[string]string{
		"Soul Wrench": "15 15 9 10 A1", "Red-Oil Stave": victimUntouched + " sprawled", "Pain Sign": "9 15 15 10 A1",
		"Black Veil": victimUntouched + " Blinded", "Binding Strands": victimUntouched + " entangled", "Heat Ray": "15 15 15 2 A1",
		"Chilling Cloud": "15 15 15 5 A1 frozen in place", "Hypno-Torch": victimUntouched + " hypnotised", "Inferno Device": "15 15 15 1 A1",
		"Life Drain": "9 15 15 10 A1", "Blood Scroll": "15 15 15 4 A1 acid-blooded", "Book of Despair": victimUntouched + " held by tentacles",
		"Primal Flute": victimUntouched + " feral", "Snakebite Parasite": "15 3 15 10 A1", "Doom Hive": "9 15 15 10 A1 in the swarm",
		"Wither Glove": "3 15 15 10 A1", "Spirit Chain": userUntouched, "Crystal Beam": "15 3 15 10 A1",
		"Pressure Needle": victimUntouched + " pressurised", "Orb Box": "14 15 15 0 A1 Critical Damage", "Obliteration Prism": victimUntouched + " dead",
		"Terrible Gong": "9 15 15 10 A1", "Seal of Madness": "15 15 3 10 A1", "Quake Spire": "15 15 15 5 A1 under falling rock",
		"Forcefield Generator": "14 15 15 0 A1 Critical Damage", "Dead Oak": victimUntouched + " in the Dead Oak's blight",
		"Storm Throne": "15 15 15 0 A1", "Mind Wiper": victimUntouched + " mindless helpless", "Starbeam Panel": "5 15 15 0 A1 Critical Damage",
		"Blue-Iron Deathgun": "15 15 15 0 A1", "Dust Staff": victimUntouched + " wrapped in dust", "Death Hand": victimUntouched + " dead",
	}
	onUser := map[string]string{
		"Spider Skin": userUntouched + " spider-climbing", "Sunblessed Bands": "15 15 15 10 A2 sunblessed", "Horned Mask": "15 15 15 10 A2 beast-shaped",
		"Spirit Chain": victimUntouched, "Guardian Shield": userUntouched + " behind a wall of light", "Iron Suit": "15 15 15 10 A3 in the Iron Suit",
		"Glorious Statue": userUntouched + " glorious", "Transformation Chamber": victimUntouched + " transformed", "Utopian Gate": "15 15 3 10 A0",
	}
	onVictim["Life Coffin"], onVictim["Life Hand"] = victimUntouched+" dead", victimUntouched+" half-alive"
	summons := map[string]int{"Book of Despair": 1, "Gate to Beyond": 1, "Tablet of the Master": 1, "Five Demon Ball": 5}

	for _, entry := range BuiltIn().Arcana.Entries {
		s, user, victim := duel()
		if arcana.OnTheDead(entry.Thing) {
			s.Kill(victim, "")
		}
		use(t, s, entry.Name, user, victim)
		for c, want := range map[*odd.Creature]string{user: cmp.Or(onUser[entry.Name], userUntouched), victim: cmp.Or(onVictim[entry.Name], victimUntouched)} {
			if got := state(c); got != want {
				t.Errorf("%s leaves the %s at %q, want %q", entry.Name, c.Name, got, want)
			}
		}
		if got := len(s.Creatures) - 2; got != summons[entry.Name] || entry.Thing.Text == "" || entry.Thing.Looks != "" {
			t.Errorf("%s summons %d, lacks its words, or has fixed looks", entry.Name, got)
		}
	}
}

func TestUniquePowers(t *testing.T) {
	want := func(t *testing.T, c *odd.Creature, want string) {
		t.Helper()
		if got := state(c); got != want {
			t.Errorf("the %s is at %q, want %q", c.Name, got, want)
		}
	}
	t.Run("Life Drain gives back what it takes", func(t *testing.T) {
		s, user, victim := duel(20, 4)
		user.STR.Now = 5
		use(t, s, "Life Drain", user, victim)
		want(t, user, "9 15 15 10 A0")
	})
	t.Run("the Prism does nothing below the target's HP", func(t *testing.T) {
		s, user, victim := duel(9)
		use(t, s, "Obliteration Prism", user, victim)
		want(t, victim, "15 15 15 10 A1")
	})
	t.Run("the Coffin returns the dead whole", func(t *testing.T) {
		s, user, victim := duel(15)
		victim.WIL.Now = 1
		s.Lose(victim, odd.STR, 20, "")
		use(t, s, "Life Coffin", user, victim)
		want(t, victim, "15 15 15 10 A1")
	})
	t.Run("the Shield soaks 15 from one foe", func(t *testing.T) {
		s, user, victim := duel()
		use(t, s, "Guardian Shield", user, victim)
		s.Harm(user, odd.Blow{Damage: 1})
		s.Harm(user, odd.Blow{Damage: 10, From: victim.ID})
		s.Harm(user, odd.Blow{Damage: 8, From: victim.ID})
		want(t, user, "15 15 15 6 A0")
	})
	t.Run("the Death Hand spends a stored life once", func(t *testing.T) {
		s, user, victim := duel(6)
		corpse := &odd.Creature{Name: "Corpse", Death: &odd.Death{}}
		use(t, s, "Death Hand", user, corpse)
		use(t, s, "Death Hand", user, victim)
		want(t, victim, "15 15 15 5 A1")
		if (arcana.Use{By: user, Item: user.Items[0], Targets: odd.Creatures{victim}}).Play(s) == nil {
			t.Error("it fired empty")
		}
	})
	t.Run("the Deathgun's victim bursts over the others", func(t *testing.T) {
		s, user, victim := duel(10, 20, 4)
		victim.HP.Now = 0
		use(t, s, "Blue-Iron Deathgun", user, victim, user)
		want(t, victim, "5 15 15 0 A1 dead")
		want(t, user, "15 15 15 6 A0")
	})
	t.Run("the Sheet takes ills and leaves wards", func(t *testing.T) {
		s, user, victim := duel()
		victim.Conditions = []odd.Condition{{Name: "poisoned"}, {Name: "warded", Armour: 2}}
		use(t, s, "Miracle Sheet", user, victim)
		want(t, user, "15 15 15 10 A0 poisoned")
		want(t, victim, "15 15 15 10 A2 warded")
	})
	t.Run("the Blood Scroll burns until a Save is passed", func(t *testing.T) {
		s, user, victim := duel(20, 2, 20, 3, 1)
		use(t, s, "Blood Scroll", user, victim)
		duration.BeginTurn(s, victim)
		duration.BeginTurn(s, victim)
		want(t, victim, "15 15 15 5 A1")
	})
	t.Run("the Dead Oak works by the hour", func(t *testing.T) {
		s, user, victim := duel(2, 3)
		use(t, s, "Dead Oak", user, victim)
		duration.Pass(s, 2*odd.Hour+odd.Turn)
		want(t, victim, "10 15 15 10 A1 in the Dead Oak's blight")
	})
	t.Run("the Needle makes Critical Damage death, and the Statue stops it", func(t *testing.T) {
		s, user, victim := duel()
		use(t, s, "Pressure Needle", user, victim)
		use(t, s, "Glorious Statue", user)
		s.Harm(victim, odd.Blow{Damage: 12})
		s.Harm(user, odd.Blow{Damage: 12})
		want(t, victim, "14 15 15 0 A1 dead")
		want(t, user, "13 15 15 0 A0 glorious")
	})
}

// Each attacks someone at 0 HP who fails every Save, with its dice at 1.
func TestEveryCreature(t *testing.T) {
	const felled = "14 15 15 0 A0 Critical Damage"
	swallowed, entered := "14 15 15 0 A0 swallowed Critical Damage", "14 15 15 0 A0 being taken over Critical Damage"
	unusual := map[string]string{
		"Beckoning Shadow": "15 15 14 0 A0 held by the shadow", "Colossal Shell-Beast": swallowed, "Huge Worm": swallowed,
		"Strange Hunter": "14 15 15 0 A0 dead", "Hunched Choker": "14 15 15 0 A0 dead", "Bone Crawler": entered, "Bone Crawler, Greater Form": entered,
		"Pulsing Sac": "15 15 14 0 A0", "Crawling Carapace": "14 9 15 0 A0 Critical Damage", "Glittering Woman": "14 15 9 0 A0 Critical Damage",
		"Centipede": "8 15 15 0 A0 Critical Damage", "Mother Anemone": "14 15 15 0 A0 inside the anemone Critical Damage",
		"Tentacle Mass": "15 15 15 0 A0 held by tentacles",
	}
	for _, entry := range BuiltIn().Monsters.Entries {
		s, user, _ := duel(1)
		monster := entry.Thing.Make(dice.Seeded(1), odd.Foe)
		user.HP.Now = 0
		if err := s.Attack(odd.Attack{By: monster, Weapon: monster.UsualWeapon()}, user); err != nil || state(user) != cmp.Or(unusual[entry.Name], felled) {
			t.Errorf("%s leaves %q, %v", entry.Name, state(user), err)
		}
	}
}
