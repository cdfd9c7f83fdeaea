package gear

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
)

// Holders is every bag that the user may look into.
func Holders(a *action.Action) action.Picker[goods.Holder] {
	p := action.Picker[goods.Holder]{
		Name:    goods.Holder.Name,
		ID:      goods.Holder.ID,
		Unknown: "Nobody in the party is called “%s”. Name a character, or the stash.",
	}
	for _, c := range a.Creatures().Things {
		// At an open table a foe's things can be named, but are not listed as one types.
		if !c.IsFoe() || a.KnowsSecrets() || a.IsReferee() && a.Request.Kind != chat.Completion {
			p.Things = append(p.Things, goods.Holding(c))
		}
	}
	p.Things = append(p.Things, a.Game.TheStash())
	return p
}

func suggestHolders(a *action.Action, typed string) []chat.Choice { return Holders(a).Suggest(typed) }

// holder resolves an option to a bag. Left out, it is the user's character's, or the stash for a referee who has none.
func holder(a *action.Action, o action.Option[string]) (goods.Holder, error) {
	if o.Given(a) {
		all := Holders(a)
		if played := a.PlayedBy(o.Of(a)); len(played) == 1 && len(all.Match(o.Of(a))) == 0 {
			return all.WithID(played[0].ID)
		}
		return all.One(a, o)
	}
	c, err := a.Own()
	if err == nil {
		return goods.Holding(c), nil
	}
	if a.Table.Seated(a.User) {
		return a.Game.TheStash(), nil
	}
	return goods.Holder{}, err
}

// ownHolder is holder, for a bag that the user may change. The stash and the party's dead are everyone's.
func ownHolder(a *action.Action, item string) (goods.Holder, error) {
	h, err := holder(a, HolderOption)
	if err == nil && h.Creature != nil {
		err = a.MayTouch(action.Wish("use `/%s` on the “%s” of %s", chat.Text(a.Call.Command), item), h.Creature)
	}
	return h, err
}

// within is the bags that a command looks in for an item: the one named, or else the user's own, the stash and the party's dead.
func within(a *action.Action, item string) ([]goods.Holder, error) {
	first, err := ownHolder(a, item)
	if HolderOption.Given(a) || err != nil {
		return []goods.Holder{first}, err
	}
	return append([]goods.Holder{first}, Holders(a).Where(func(h goods.Holder) bool {
		return h.Bag != first.Bag && h.Common()
	}).Things...), nil
}

// SuggestCarried completes the name of an item that passes a test, in the bags that a command would look in.
func SuggestCarried(test func(odd.Item) bool) func(*action.Action, string) []chat.Choice {
	return func(a *action.Action, typed string) []chat.Choice {
		bags, err := within(a, typed)
		if err != nil {
			return nil
		}
		p := Items(nil, "")
		elsewhere := map[odd.ID]chat.Text{}
		for i, h := range bags {
			for _, item := range h.Items {
				p.Things = append(p.Things, item)
				if i > 0 {
					elsewhere[item.ID] = chat.Escape(a.Game.Source(h))
				}
			}
		}
		p.Note = func(i odd.Item) string { return chat.Join(", ", view.ItemNote(odd.Know(i)), elsewhere[i.ID]).Plain() }
		return p.Where(test).Suggest(typed)
	}
}

// held finds the named item in the first bag that has one.
func held(a *action.Action) (from goods.Holder, item odd.Item, err error) {
	bags, err := within(a, HeldItemOption.Of(a))
	if err != nil {
		return from, item, err
	}
	things := func(h goods.Holder) action.Picker[odd.Item] {
		return Items(h.Items, "I found no item called “%s” there. /sheet and /item stash show what the party has.").
			Where(func(i odd.Item) bool { return !i.Natural || h.IsFoe() && rules.Takeable(i, a.Library()) })
	}
	from = bags[max(slices.IndexFunc(bags, func(h goods.Holder) bool { return len(things(h).Match(HeldItemOption.Of(a))) > 0 }), 0)]
	item, err = things(from).One(a, HeldItemOption)
	return from, item, err
}

// Items is a picker of items.
func Items(things []odd.Item, unknown string) action.Picker[odd.Item] {
	return action.Picker[odd.Item]{
		Things: things, Unknown: unknown,
		Name: func(i odd.Item) string { return i.Name }, ID: func(i odd.Item) odd.ID { return i.ID },
		Note: func(i odd.Item) string { return view.ItemNote(odd.Know(i)).Plain() },
	}
}
