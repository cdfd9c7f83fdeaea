package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

// holder is a creature's bag, or the party's stash.
type holder struct {
	name     string
	bag      *odd.Bag
	creature *odd.Creature // nil for the stash
}

const stashID odd.ID = "stash"

func (h holder) ours() bool { return h.creature == nil || !h.creature.IsFoe() && h.creature.InPlay() }

func (h holder) isFoe() bool { return h.creature != nil && h.creature.IsFoe() }

func (a *Action) stash() holder { return holder{name: "The stash", bag: &a.game.Stash} }

func holding(c *odd.Creature) holder { return holder{c.Name, &c.Bag, c} }

// source is how a holder reads when something is taken from it, so that the referee notices a body that was left far behind.
func (a *Action) source(h holder) string {
	if c := h.creature; c == nil || !c.Dead() {
		return h.name
	} else if where := c.Death.Where; where != "" && where != a.game.Where {
		return h.name + "’s body, left at " + where
	}
	return h.name + "’s body"
}

// holders is every bag that the user may look into.
func (a *Action) holders() picker[holder] {
	p := picker[holder]{
		name: func(h holder) string { return h.name }, unknown: "Nobody in the party is called “%s”. Name a character, or the stash.",
		id: func(h holder) odd.ID {
			if h.creature == nil {
				return stashID
			}
			return h.creature.ID
		},
	}
	for _, c := range a.creatures().things {
		if !c.IsFoe() || a.referee() {
			p.things = append(p.things, holding(c))
		}
	}
	p.things = append(p.things, a.stash())
	return p
}

func suggestHolders(a *Action, typed string) []chat.Choice { return a.holders().suggest(typed) }

// holder resolves an option to a bag. Left out, it is the user's character's, or the stash for a referee who has none.
func (a *Action) holder(o Option[string]) (holder, error) {
	if o.given(a) {
		return a.holders().one(a, o)
	}
	c, err := a.own()
	if err == nil {
		return holding(c), nil
	} else if a.table.Seated(a.user) {
		return a.stash(), nil
	}
	return holder{}, err
}

// ownHolder is holder, for a bag that the user may change. The stash and the party's dead are everyone's.
func (a *Action) ownHolder() (holder, error) {
	h, err := a.holder(holderOption)
	if err == nil && h.creature != nil && !h.creature.Dead() {
		err = a.mustControl(h.creature)
	}
	return h, err
}

// within is the bags that a command looks in for an item: the one named, or else the user's own, the stash and the party's dead.
func (a *Action) within() ([]holder, error) {
	first, err := a.ownHolder()
	if holderOption.given(a) || err != nil {
		return []holder{first}, err
	}
	return append([]holder{first}, a.holders().where(func(h holder) bool {
		return h.bag != first.bag && (h.creature == nil || h.creature.Dead() && !h.creature.IsFoe())
	}).things...), nil
}

func suggestCarried(test func(odd.Item) bool) func(*Action, string) []chat.Choice {
	return func(a *Action, typed string) []chat.Choice {
		bags, err := a.within()
		if err != nil {
			return nil
		}
		p, elsewhere := items(nil, ""), map[odd.ID]chat.Text{}
		for i, h := range bags {
			for _, item := range h.bag.Items {
				if p.things = append(p.things, item); i > 0 {
					elsewhere[item.ID] = chat.Escape(a.source(h))
				}
			}
		}
		p.note = func(i odd.Item) string { return chat.Join(", ", view.ItemNote(i), elsewhere[i.ID]).Plain() }
		return p.where(test).suggest(typed)
	}
}

// held finds the named item in the first bag that has one.
func (a *Action) held() (from holder, item odd.Item, err error) {
	bags, err := a.within()
	if err != nil {
		return from, item, err
	}
	things := func(h holder) picker[odd.Item] {
		return items(h.bag.Items, "There is no “%s” there. /sheet and /item stash show what there is.").
			where(func(i odd.Item) bool { return !i.Natural || h.isFoe() && !a.asFound(i).Natural })
	}
	from = bags[max(slices.IndexFunc(bags, func(h holder) bool { return len(things(h).match(heldItemOption.of(a))) > 0 }), 0)]
	item, err = things(from).one(a, heldItemOption)
	return from, item, err
}
