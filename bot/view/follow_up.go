package view

import (
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/arcana"
	"oddbot/rules/company"
	"oddbot/rules/duration"
	"oddbot/rules/fight"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// FollowUps is the controls that an action's events call for, whichever command caused them.
// The game is viewed only if that is needed.
func FollowUps(events []odd.Event, game func() rules.View) (forTable, forReferee chat.Message) {
	for _, e := range events {
		switch e := e.(type) {
		case odd.Fact:
			forTable.Offer(afterFact(e, game)...)
			forTable.Menus = append(forTable.Menus, menusAfterFact(e, game)...)
		case odd.Secret:
			forReferee.Offer(afterSecret(e)...)
			forReferee.Menus = append(forReferee.Menus, menusAfterSecret(e)...)
		}
	}
	return forTable, forReferee
}

func afterFact(e odd.Fact, game func() rules.View) []chat.Button {
	switch e := e.(type) {
	case odd.Fell:
		party := game().Party
		if c := party.Find(e.ID); c != nil && e.Plight == odd.Dead && c.IsCharacter() && !isSurvived(c, party) {
			return call.Succession(c, party)
		}
	case goods.Handed:
		if item := e.Item.Get(); item.Truth != nil && e.Taker != "" {
			return []chat.Button{call.Button("Identify", chat.Lasting, call.Identify{Who: e.Taker, Name: item.ID})}
		}
	case fight.MoraleDue:
		return []chat.Button{call.Button("Roll morale", chat.Once, call.Morale{Who: e.Member})}
	case rules.CameHome:
		if game().Here == nil { // a town has these on its board
			return homecoming(e)
		}
	case company.Shaken:
		return []chat.Button{call.Button("Roll morale", chat.Once, call.Nerve{Force: e.ID})}
	case company.MayStrikeBack:
		return []chat.Button{call.Button("Strike back", chat.Lasting, call.Battle{Attacker: e.Force, Target: e.At})}
	case rules.Founded:
		return MonthButtons(e.ID)
	case rules.MonthSpent:
		return MonthButtons(e.Company)
	case odd.MayReroll:
		return []chat.Button{rerollButton(e)}
	case rules.Afflicted:
		return []chat.Button{call.Button("End it", chat.Lasting, call.EndCondition{Who: e.ID, Name: e.Condition, Remove: true})}
	case rules.Lingers:
		if e.ByRound {
			return []chat.Button{call.Button("Another round", chat.Once, call.HazardRound{Name: e.Condition, Who: e.Victims})}
		}
	case rules.Resting:
		if e.Unchecked && game().Here != nil {
			return []chat.Button{call.Button("Wandering check", chat.Once, call.WanderingCheck{})}
		}
	}
	return nil
}

// isSurvived reports whether a dead character was not the one that their player chiefly plays.
func isSurvived(dead *odd.Creature, party odd.Creatures) bool {
	return dead.Kind != odd.Explorer && slices.ContainsFunc(party, func(c *odd.Creature) bool {
		return c.Player == dead.Player && c.Kind == odd.Explorer && c.InPlay()
	})
}

func afterSecret(e odd.Secret) []chat.Button {
	switch e := e.(type) {
	case odd.Shrugged:
		return []chat.Button{call.Button("Counts anyway", chat.Once, call.CountAnyway{Who: e.ID, Damage: e.Damage})}
	case duration.Became:
		return []chat.Button{call.Button("Bring on the "+e.Monster, chat.Once, call.AddMonster{Name: e.Monster})}
	case arcana.Exposed:
		return []chat.Button{call.Button("It is destroyed", chat.Once, call.Destroy{Who: e.Owner, Name: e.Item, Destroyed: true})}
	case site.LeftHidden:
		return []chat.Button{call.Button("Bring them along", chat.Once, call.FetchHidden{At: e.At})}
	case odd.HourPassed:
		return []chat.Button{
			call.Button(e.Who+" dies", chat.Once, call.Succumb{Who: e.ID}).Styled(chat.Danger),
			tendButton(e.ID, e.Who),
		}
	case rules.StillSummoned:
		return []chat.Button{call.Button("Dismiss "+e.Who, chat.Once, call.Erase{Who: e.ID, Erase: true, Confirmed: true})}
	case rules.FoesAdded:
		if hidden := e.Foes.Hidden(); len(hidden) > 0 {
			return []chat.Button{Referee.AppearButton(hidden)}
		}
	}
	return nil
}

func rerollButton(e odd.MayReroll) chat.Button {
	label, life := "Reroll for "+e.Who, chat.Once
	switch {
	case e.Ability == "" && e.Target == "": // Apply to… is the other choice
		life = chat.Either
	case e.Only:
	case e.Ability != "":
		label += ": " + string(e.Ability) + " Save"
	default:
		label += ": attack on " + e.Target
	}
	return call.Button(label, life, call.Reroll{Roll: e.Roll})
}

func menusAfterFact(e odd.Fact, game func() rules.View) []chat.Menu {
	switch e := e.(type) {
	case odd.Stashed:
		return []chat.Menu{findsMenu(e, game().Stash)}
	case rules.Lingers:
		end := call.EndCondition{Who: call.Picked, Name: e.Condition, Remove: true}
		return []chat.Menu{call.Menu("No longer "+e.Condition+"…", chat.Again, end, inSight(game(), e.Victims))}
	}
	return nil
}

func menusAfterSecret(e odd.Secret) []chat.Menu {
	if e, ok := e.(rules.Stationed); ok {
		meet := call.FoesMeet{Who: e.Foes.IDs(), Target: call.Picked}
		return []chat.Menu{call.Menu("Or put them with…", chat.Once, meet, inSight(rules.View{Party: e.Elsewhere}, e.Elsewhere.IDs()))}
	}
	return nil
}

// inSight is some of the party and its foes, as a menu's choices.
func inSight(v rules.View, ids []odd.ID) (choices []chat.Choice) {
	for _, c := range v.Party {
		if slices.Contains(ids, c.ID) {
			choices = append(choices, chat.Choice{Label: c.Name, Value: call.Ref(c.ID), Note: Score("", c.HP).Plain()})
		}
	}
	for _, f := range v.Foes {
		if slices.Contains(ids, f.ID) {
			choices = append(choices, chat.Choice{Label: f.Name, Value: call.Ref(f.ID), Note: string(f.Look)})
		}
	}
	return choices
}
