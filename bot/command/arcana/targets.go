package arcana

import (
	"cmp"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/arcana"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

const nobody = "nobody"

var targetsOption = action.TargetsOption

// structures is the ships and buildings that an item could be used on.
func structures(a *action.Action, item odd.Item) action.Picker[company.Combatant] {
	return a.Forces().Where(func(c company.Combatant) bool {
		return rules.WorksOn(item, c.Force) && (c.Company.Enemy || a.Manages(c.Company))
	})
}

func wantsTargets(a *action.Action, item odd.Item) bool {
	return arcana.NeedsTarget(item) || len(structures(a, item).Things) > 0
}

// targets resolves the list of targets, in which ships and buildings can stand among creatures.
func targets(a *action.Action, item odd.Item) (creatures odd.Creatures, hit []company.Combatant, err error) {
	var rest []string
	for name := range strings.SplitSeq(targetsOption.Of(a), ",") {
		found := structures(a, item).Match(strings.TrimSpace(name))
		if len(found) == 1 && strings.TrimSpace(name) != "" {
			hit = append(hit, found[0])
		} else {
			rest = append(rest, name)
		}
	}
	whole := a.Call
	a.Call = whole.With(targetsOption.Name, cmp.Or(strings.Join(rest, ","), nobody))
	creatures, err = named(a)
	a.Call = whole
	return creatures, hit, cmp.Or(err, mayHarm(a, item, creatures))
}

// victims is targets, for a use that can fall only on creatures.
func victims(a *action.Action, item odd.Item) (odd.Creatures, error) {
	creatures, err := named(a)
	return creatures, cmp.Or(err, mayHarm(a, item, creatures))
}

func named(a *action.Action) (odd.Creatures, error) {
	if !targetsOption.Given(a) || targetsOption.Of(a) == nobody {
		return nil, nil
	}
	return a.Several(targetsOption)
}

func mayHarm(a *action.Action, item odd.Item, creatures odd.Creatures) error {
	if !item.Harms() {
		return nil
	}
	return a.MayHarm(action.Wish("use %s on %s", item.Name), creatures...)
}

// victimMenu fills a menu with those on whom an item could be used.
func victimMenu(a *action.Action, m chat.Menu, c *odd.Creature, item odd.Item) chat.Menu {
	var candidates odd.Creatures
	if arcana.OnTheDead(item) {
		candidates = a.Game.Creatures.InSight().Where((*odd.Creature).Dead)
	}
	if arcana.NeedsTarget(item) {
		candidates = append(candidates, a.Game.Near(c, append(a.Targets(c), c))...)
	}
	buildings := structures(a, item).Where(func(c company.Combatant) bool { return !c.Company.Hidden })
	m.Choices = append(a.Creatures().Choices(candidates), buildings.Choices(buildings.Things)...)
	m.Several = item.Reach == odd.Area
	if !arcana.MustHaveTarget(item) && !m.Several {
		m.Choices = append(m.Choices[:min(len(m.Choices), chat.MaxChoices-1)], chat.Choice{Label: "Nobody", Value: nobody})
	}
	m.Choices = m.Choices[:min(len(m.Choices), chat.MaxChoices)]
	return m
}
