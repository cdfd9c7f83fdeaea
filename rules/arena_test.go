package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"oddbot/rules"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// arena is a game with two characters and a foe. All have scores of 10, 4 HP and a d6 weapon.
type arena struct {
	*testing.T
	*rules.Game
	scene             *odd.Scene // of the last action
	overruled         bool
	toku, uthred, rat *odd.Creature
}

func newArena(t *testing.T) *arena {
	a := &arena{T: t, Game: &rules.Game{}}
	a.toku = a.add("Toku", odd.Explorer)
	a.uthred = a.add("Uthred", odd.Explorer)
	a.rat = a.add("Rat", odd.Foe)
	return a
}

func (a *arena) add(name string, kind odd.Kind) *odd.Creature {
	sword := odd.Item{Name: "sword", Effect: odd.Effect{Damage: "d6"}}
	c := odd.Monster{Name: name, HP: "4", Gear: []odd.Item{sword}}.Make(nil, kind)
	if kind == odd.Foe {
		c.Band = "rats"
	} else {
		c.Player = odd.Player(name)
	}
	if err := a.Join(c); err != nil {
		a.Fatal(err)
	}
	return c
}

type deed func(*odd.Scene) error

// try runs one action, which has to roll exactly these faces.
func (a *arena) try(do deed, faces ...int) error {
	a.Helper()
	script := dice.Scripted(faces...)
	a.scene = &odd.Scene{World: &a.World, Dice: script, Flavour: dice.Seeded(1), Overruled: a.overruled}
	if err := do(a.scene); err != nil {
		return err
	}
	a.Settle(a.scene)
	if len(script.Faces) > 0 {
		a.Fatalf("these faces were never rolled: %v", script.Faces)
	}
	return nil
}

func (a *arena) do(do deed, faces ...int) {
	a.Helper()
	if err := a.try(do, faces...); err != nil {
		a.Fatal(err)
	}
}

func (a *arena) refused(do deed, why string) {
	a.Helper()
	if err := a.try(do); err == nil || !strings.Contains(err.Error(), why) {
		a.Fatalf("got %v, want a refusal with %q", err, why)
	}
}

// forbidden checks that a rule stops an action, and that it goes through once the referee overrules that.
func (a *arena) forbidden(do deed, why string, faces ...int) {
	a.Helper()
	obstacle, _ := errors.AsType[odd.Obstacle](a.try(do))
	if !obstacle.Overrulable || !strings.Contains(obstacle.Error(), why) {
		a.Fatalf("got %+v, want it forbidden with %q", obstacle, why)
	}
	a.overruled = true
	a.do(do, faces...)
	a.overruled = false
}

func (a *arena) want(c *odd.Creature, hp, str int, plight odd.Plight) {
	a.Helper()
	if c.HP.Now != hp || c.STR.Now != str || c.Plight() != plight {
		a.Fatalf("%s has HP %d, STR %d and is %q; want %d, %d and %q", c.Name, c.HP.Now, c.STR.Now, c.Plight(), hp, str, plight)
	}
}

// toldIn lists the events of one type in the last action.
func toldIn[E odd.Event](a *arena) (found []E) {
	for _, e := range a.scene.Events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func (a *arena) narrated(text string) bool {
	return slices.ContainsFunc(toldIn[odd.Told](a), func(e odd.Told) bool { return strings.Contains(e.Text, text) })
}

// sendAhead splits the party, and puts some creatures in another room.
func (a *arena) sendAhead(ahead ...*odd.Creature) {
	a.Explored.Visits = []*site.Visit{{ID: "cave", Site: &site.Site{Places: []site.Place{{Key: "1"}, {Key: "2"}}}}}
	a.Explored.Expedition = &site.Expedition{At: site.Spot{Visit: "cave", Key: "1"}, Apart: map[odd.ID]site.Spot{}}
	for _, c := range ahead {
		a.Explored.Expedition.Apart[c.ID] = site.Spot{Visit: "cave", Key: "2"}
	}
}

func (a *arena) attack(by, target *odd.Creature) deed {
	return func(s *odd.Scene) error { return a.Attack(s, odd.Attack{By: by, Weapon: by.UsualWeapon()}, target) }
}

func (a *arena) damage(amount dice.Formula, victims ...*odd.Creature) deed {
	return func(s *odd.Scene) error {
		return a.Spring(s, odd.Hazard{Effect: odd.Effect{Damage: amount}}, victims, 0)
	}
}

func (a *arena) start(o rules.Opening) deed {
	return func(s *odd.Scene) error { return a.StartFight(s, o) }
}

func (a *arena) volley(v rules.Volley) deed {
	return func(s *odd.Scene) error { return a.Volley(s, v) }
}

// swallows makes the foe's weapon hold whomever it fells.
func (a *arena) swallows() {
	a.rat.Items[0].Critical = &odd.Effect{Condition: &odd.Condition{Name: "swallowed", Until: odd.UntilMakerFalls}}
}
