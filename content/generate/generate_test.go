package generate

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func seeded(seed uint64) *site.Site { return Site(dice.Seeded(seed), nil, new([]string)) }

// reach counts the places that the entrance leads to by the exits that pass.
func reach(s *site.Site, passes func(site.Exit) bool) int {
	seen := map[site.Key]bool{s.Places[0].Key: true}
	for range s.Places {
		for _, p := range s.Places {
			for _, e := range p.Exits {
				if passes(e) && (seen[p.Key] || seen[e.To]) {
					seen[p.Key], seen[e.To] = true, true
				}
			}
		}
	}
	return len(seen)
}

func TestEverySiteIsWhole(t *testing.T) {
	sizes := map[int]bool{}
	for seed := range uint64(300) {
		s := seeded(seed)
		sizes[len(s.Places)] = true
		if err := s.Validate(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, fault := range slices.Concat(shapeFaults(s), stockFaults(s), triggerFaults(s)) {
			t.Errorf("seed %d, %s: %s", seed, s.Name, fault)
		}
	}
	if len(sizes) != 13 || !sizes[8] || !sizes[20] {
		t.Errorf("the sizes are %v, want 8 to 20", sizes)
	}
}

type faults []string

func (f *faults) unless(ok bool, fault string) {
	if !ok {
		*f = append(*f, fault)
	}
}

func shapeFaults(s *site.Site) (f faults) {
	at := map[site.Key][2]int{}
	cells := map[[2]int]bool{}
	for _, p := range s.Places {
		at[p.Key] = *p.At
		cells[*p.At] = true
	}
	var exits, secrets, locks int
	for _, p := range s.Places {
		for _, e := range p.Exits {
			dx, dy := site.Step(e.Way)
			f.unless(at[e.To] == [2]int{p.At[0] + dx, p.At[1] + dy}, "the map belies the way "+e.Label())
			exits++
			if e.Secret {
				secrets++
			}
			if e.Lock != "" {
				locks++
			}
		}
	}
	f.unless(len(cells) == len(s.Places), "places share a cell")
	f.unless(secrets == 1, "it needs one secret way")
	f.unless(exits-secrets >= len(s.Places), "it has no loop")
	f.unless(reach(s, func(e site.Exit) bool { return !e.Secret }) == len(s.Places), "a place needs the secret way")
	f.unless(reach(s, func(e site.Exit) bool { return !e.Secret && e.Lock == "" }) == len(s.Places)-locks, "a lock shuts off more than one place")
	return f
}

func stockFaults(s *site.Site) (f faults) {
	var hazards, foes, arcana, clues int
	var worth money.Coin
	titles := map[string]bool{}
	for _, p := range s.Places {
		titles[p.Title] = true
		hazards += len(p.Hazards)
		foes += len(p.Foes)
		clues += strings.Count(p.Referee, "a clue to")
		for _, item := range p.Loot {
			worth += item.Worth
			if item.IsArcanum() {
				arcana++
			}
			f.unless(item.Worth > 0 || item.IsArcanum() || item.Touches() || item.Text != "" || item.Armour > 0, item.Name+" is good for nothing")
		}
		details := map[string]bool{}
		for _, d := range p.Details {
			details[d.Name] = true
		}
		f.unless(len(details) == len(p.Details), p.Title+" has two details of one name")
	}
	f.unless(len(titles) == len(s.Places), "places share a title")
	f.unless(hazards > 0 && foes > 0 && worth >= money.Guilder, "it lacks a hazard, a creature or treasure")
	f.unless(arcana == 1, "it needs one Arcanum")
	f.unless(clues >= 2, "it lacks a clue to its heart or to its secret way")
	f.unless(len(s.Encounters) >= 5, "too little wanders")
	for _, e := range s.Encounters {
		f.unless(e.Sign != "", "a wanderer has no sign")
	}
	return f
}

func triggerFaults(s *site.Site) (f faults) {
	named := map[string]int{}
	for _, p := range s.Places {
		for _, d := range p.Details {
			named[d.Name]++
		}
	}
	for i, p := range s.Places {
		if err := s.ValidateTriggers(&s.Places[i]); err != nil {
			f = append(f, err.Error())
		}
		var cues []site.Cue
		for _, d := range p.Details {
			cues = append(cues, d.Cues()...)
		}
		for _, h := range p.Hazards {
			f.unless(slices.Contains(cues, site.Cue(h.Name)), h.Name+" gives no warning")
		}
		for _, item := range p.Loot {
			f.unless(slices.Contains(cues, site.Cue(item.Name)), item.Name+" is nowhere in its place")
		}
		for _, e := range p.Exits {
			f.unless(!e.Secret || slices.Contains(cues, site.WayTo(e.To)), "nothing gives away the secret way")
			f.unless(e.Lock == "" || named[e.Clue] == 1, e.Via+" needs exactly one clue")
		}
	}
	return f
}

func TestTheSameDiceMakeTheSameSite(t *testing.T) {
	first := seeded(7)
	if !reflect.DeepEqual(first, seeded(7)) || reflect.DeepEqual(first, seeded(8)) {
		t.Error("a site should follow from its dice, and from nothing else")
	}
}

func TestATableMeetsEveryThemeBeforeAnyAgain(t *testing.T) {
	r := dice.Seeded(1)
	var dealt []string
	entrances := map[string]bool{}
	for range themeFiles() {
		entrances[Site(r, nil, &dealt).Places[0].Title] = true
	}
	if len(entrances) != len(themeFiles()) {
		t.Errorf("%d sites had only the entrances %v", len(themeFiles()), entrances)
	}
}

func TestNamesNeverRunOut(t *testing.T) {
	r := dice.Seeded(1)
	var names, dealt []string
	for range 120 {
		name := Site(r, names, &dealt).Name
		if slices.Contains(names, strings.ToUpper(name)) {
			t.Fatalf("%s was taken", name)
		}
		names = append(names, strings.ToUpper(name))
	}
	if len(dealt) > site.MaxDealt {
		t.Errorf("a table remembers %d things dealt, which an import would refuse", len(dealt))
	}
}

func TestMonstersKeepToTheBooksGuidance(t *testing.T) {
	all := read[stock]("strays.toml")
	for _, visitors := range read[visitorsFile]("visitors.toml").Visitors {
		all.add(visitors)
	}
	for _, name := range themeFiles() {
		all.add(read[theme](name).stock)
	}
	named := map[string]bool{}
	for _, m := range all.Monsters {
		c := m.Make(nil, odd.Foe)
		if named[m.Name] || m.Drive == "" || m.Looks == "" || m.Manner == "" || c.HP.Max > 30 || m.Armour > 3 || max(c.STR.Max, c.DEX.Max, c.WIL.Max) > 20 {
			t.Errorf("%s needs a name of its own, looks, a manner, a drive, and numbers within the book's", m.Name)
		}
		named[m.Name] = true
	}
}

func BenchmarkSite(b *testing.B) {
	r := dice.Seeded(1)
	var dealt []string
	for b.Loop() {
		Site(r, nil, &dealt)
	}
}
