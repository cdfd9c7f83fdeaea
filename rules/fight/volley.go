package fight

import "oddbot/rules/odd"

// Order is one foe's part in its side's turn.
type Order struct {
	Foe     *odd.Creature
	Weapon  odd.Item
	Targets odd.Creatures
}

// Aim lists those whom a foe would attack.
type Aim func(foe *odd.Creature) odd.Creatures

// Plan spreads the foes' attacks evenly over their targets.
func Plan(foes odd.Creatures, aim Aim) []Order {
	var orders []Order
	next := 0
	for _, foe := range foes.Able() {
		order, targets := Order{Foe: foe, Weapon: foe.UsualWeapon()}, aim(foe)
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
// a foe with one attack turns to whomever it would aim at then.
func Volley(s *odd.Scene, orders []Order, mode odd.Mode, aim Aim) error {
	for i, order := range orders {
		for _, target := range order.Targets {
			if !target.CanAct() {
				standing := aim(order.Foe)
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

// Targets is whom a foe goes for among those near it: the characters who stand, and after them their followers.
func Targets(near odd.Creatures) odd.Creatures {
	characters := near.Able().Where((*odd.Creature).IsCharacter)
	if len(characters) > 0 {
		return characters
	}
	return near.Able()
}
