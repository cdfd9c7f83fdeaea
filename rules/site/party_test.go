package site

import (
	"testing"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

func TestAFoeNeverMovesUnlessItGivesChase(t *testing.T) {
	r := dice.Seeded(1)
	for range 200 {
		o := setOut(t, Rooms)
		o.scene.Dice = r
		for _, name := range []string{"Ada", "Bo", "Cy"} {
			o.must(o.scene.Join(&odd.Creature{Name: name, Kind: odd.Explorer}))
		}
		e, w, lairs := o.Expedition, o.scene.World, map[*odd.Creature]Spot{}
		for range 15 {
			mover := dice.Pick(r, w.Party())
			m := Move{From: e.SpotOf(mover), To: dice.Pick(r, []Key{"A", "B", "C"}), Pursued: r.Roll(dice.D6) == 1}
			if m.To == m.From.Key {
				continue
			} else if r.Roll(dice.D6) > 3 {
				m.Who = odd.Creatures{mover}
			}
			rats := odd.Group{Monster: odd.Monster{Name: "Rat"}}.Roll(o.scene)
			o.must(e.Appear(o.scene, Meeting{At: m.From, Creatures: rats}))
			lairs[rats[0]] = m.From

			o.must(o.Move(o.scene, m, nil))
			to := Spot{m.From.Visit, m.To}
			for rat, lair := range lairs {
				if m.Pursued && lair == m.From {
					lair, lairs[rat] = to, to
				}
				inSight, kept := w.Foes().Find(rat.ID) != nil, o.Visit(lair.Visit).Left[lair.Key].Find(rat.ID) != nil
				if met := len(e.Standing(w, lair)) > 0; inSight != met || kept == met || met && e.SpotOf(rat) != lair {
					t.Fatalf("%s belongs at %s: in sight %t at %s, kept %t", rat.Name, lair.Key, inSight, e.SpotOf(rat).Key, kept)
				}
			}
		}
	}
}
