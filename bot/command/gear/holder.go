package gear

import (
	"slices"

	"oddbot/bot/action"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

// Holder is a creature's bag, or the party's stash.
type Holder struct {
	Name     string
	Bag      *odd.Bag
	Creature *odd.Creature // nil for the stash
}

const stashID odd.ID = "stash"

func (h Holder) Ours() bool { return h.Creature == nil || !h.Creature.IsFoe() && h.Creature.InPlay() }

func (h Holder) isFoe() bool { return h.Creature != nil && h.Creature.IsFoe() }

func stash(a *action.Action) Holder { return Holder{Name: "The stash", Bag: &a.Game.Stash} }

func holding(c *odd.Creature) Holder { return Holder{c.Name, &c.Bag, c} }

// source is how a holder reads when something is taken from it, so that the referee notices a body that was left far behind.
func source(a *action.Action, h Holder) string {
	if c := h.Creature; c == nil || !c.Dead() {
		return h.Name
	} else if where := c.Death.Where; where != "" && where != a.Game.Where {
		return h.Name + "’s body, left at " + where
	}
	return h.Name + "’s body"
}

// Holders is every bag that the user may look into.
func Holders(a *action.Action) action.Picker[Holder] {
	p := action.Picker[Holder]{
		Name: func(h Holder) string { return h.Name }, Unknown: "Nobody in the party is called “%s”. Name a character, or the stash.",
		ID: func(h Holder) odd.ID {
			if h.Creature == nil {
				return stashID
			}
			return h.Creature.ID
		},
	}
	for _, c := range a.Creatures().Things {
		if !c.IsFoe() || a.IsReferee() {
			p.Things = append(p.Things, holding(c))
		}
	}
	p.Things = append(p.Things, stash(a))
	return p
}

func suggestHolders(a *action.Action, typed string) []chat.Choice { return Holders(a).Suggest(typed) }

// holder resolves an option to a bag. Left out, it is the user's character's, or the stash for a referee who has none.
func holder(a *action.Action, o action.Option[string]) (Holder, error) {
	if o.Given(a) {
		return Holders(a).One(a, o)
	}
	c, err := a.Own()
	if err == nil {
		return holding(c), nil
	} else if a.Table.Seated(a.User) {
		return stash(a), nil
	}
	return Holder{}, err
}

// ownHolder is holder, for a bag that the user may change. The stash and the party's dead are everyone's.
func ownHolder(a *action.Action, item string) (Holder, error) {
	h, err := holder(a, HolderOption)
	if err == nil && h.Creature != nil {
		err = a.MayTouch(action.Wish("use `/%s` on the “%s” of %s", chat.Text(a.Call.Command), item), h.Creature)
	}
	return h, err
}

// within is the bags that a command looks in for an item: the one named, or else the user's own, the stash and the party's dead.
func within(a *action.Action, item string) ([]Holder, error) {
	first, err := ownHolder(a, item)
	if HolderOption.Given(a) || err != nil {
		return []Holder{first}, err
	}
	return append([]Holder{first}, Holders(a).Where(func(h Holder) bool {
		return h.Bag != first.Bag && (h.Creature == nil || h.Creature.Dead() && !h.Creature.IsFoe())
	}).Things...), nil
}

func SuggestCarried(test func(odd.Item) bool) func(*action.Action, string) []chat.Choice {
	return func(a *action.Action, typed string) []chat.Choice {
		bags, err := within(a, typed)
		if err != nil {
			return nil
		}
		p, elsewhere := Items(nil, ""), map[odd.ID]chat.Text{}
		for i, h := range bags {
			for _, item := range h.Bag.Items {
				if p.Things = append(p.Things, item); i > 0 {
					elsewhere[item.ID] = chat.Escape(source(a, h))
				}
			}
		}
		p.Note = func(i odd.Item) string { return chat.Join(", ", view.ItemNote(i), elsewhere[i.ID]).Plain() }
		return p.Where(test).Suggest(typed)
	}
}

// held finds the named item in the first bag that has one.
func held(a *action.Action) (from Holder, item odd.Item, err error) {
	bags, err := within(a, HeldItemOption.Of(a))
	if err != nil {
		return from, item, err
	}
	things := func(h Holder) action.Picker[odd.Item] {
		return Items(h.Bag.Items, "There is no “%s” there. /sheet and /item stash show what there is.").
			Where(func(i odd.Item) bool { return !i.Natural || h.isFoe() && !asFound(a, i).Natural })
	}
	from = bags[max(slices.IndexFunc(bags, func(h Holder) bool { return len(things(h).Match(HeldItemOption.Of(a))) > 0 }), 0)]
	item, err = things(from).One(a, HeldItemOption)
	return from, item, err
}

func Items(things []odd.Item, unknown string) action.Picker[odd.Item] {
	return action.Picker[odd.Item]{
		Things: things, Unknown: unknown,
		Name: func(i odd.Item) string { return i.Name }, ID: func(i odd.Item) odd.ID { return i.ID },
		Note: func(i odd.Item) string { return view.ItemNote(i).Plain() },
	}
}
