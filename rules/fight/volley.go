package fight

import "oddbot/rules/odd"

// Order is one foe's part in its side's turn.
type Order struct {
	Foe     *odd.Creature
	Weapon  odd.Item
	Targets odd.Creatures
}

// Plan spreads the foes' attacks evenly over the targets.
func Plan(foes, targets odd.Creatures) []Order {
	var orders []Order
	next := 0
	for _, foe := range foes.Able() {
		order := Order{Foe: foe, Weapon: foe.UsualWeapon()}
		reach := max(order.Weapon.Targets, 1)
		if order.Weapon.Reach == odd.Area && order.Weapon.Power == "" {
			reach = len(targets)
		}
		for range min(reach, len(targets)) {
			order.Targets = append(order.Targets, targets[next%len(targets)])
			next++
		}
		orders = append(orders, order)
	}
	return orders
}

// Volley carries out the orders one by one. Nobody strikes at a target that has fallen meanwhile:
// a foe with one attack turns to whoever is still standing.
func Volley(s *odd.Scene, orders []Order, mode odd.Mode) error {
	for i, order := range orders {
		for _, target := range order.Targets {
			if !target.CanAct() {
				standing := Targets(s.World)
				if len(standing) == 0 || len(order.Targets) > 1 {
					continue
				}
				target = standing[i%len(standing)]
			}
			if err := s.Attack(odd.Attack{By: order.Foe, Weapon: order.Weapon, Mode: mode}, target); err != nil {
				return err
			}
		}
	}
	return nil
}

// Targets is whom foes go for unless told otherwise: the characters who stand, and after them their followers.
func Targets(w *odd.World) odd.Creatures {
	if characters := w.Characters().Able(); len(characters) > 0 {
		return characters
	}
	return w.Party().Able()
}
