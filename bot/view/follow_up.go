package view

import (
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/arcana"
	"oddbot/rules/company"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// FollowUps is the buttons that an action's events call for, whichever command caused them.
// The game is viewed only if that is needed.
func FollowUps(events []odd.Event, game func() rules.View) (forTable, forReferee []chat.Button) {
	for _, e := range events {
		switch e := e.(type) {
		case odd.Fact:
			forTable = append(forTable, afterFact(e, game)...)
		case odd.Secret:
			forReferee = append(forReferee, afterSecret(e)...)
		}
	}
	return forTable, forReferee
}

func afterFact(e odd.Fact, game func() rules.View) []chat.Button {
	switch e := e.(type) {
	case odd.Fell:
		party := game().Party
		if c := party.Find(e.ID); c != nil && e.Plight == odd.Dead && c.IsCharacter() {
			return call.Succession(c, party)
		}
	case rules.Handed:
		if e.Item.Truth != nil && e.Taker != "" {
			return []chat.Button{call.Button("Identify", chat.Lasting, call.Identify{Who: e.Taker, Name: e.Item.ID})}
		}
	case fight.MoraleDue:
		return []chat.Button{call.Button("Roll morale", chat.Once, call.Morale{Who: e.Member})}
	case rules.CameHome:
		return homecoming(e)
	case company.Shaken:
		return []chat.Button{call.Button("Roll morale", chat.Once, call.Nerve{Force: e.ID})}
	}
	return nil
}

func afterSecret(e odd.Secret) []chat.Button {
	switch e := e.(type) {
	case odd.Shrugged:
		return []chat.Button{call.Button("Counts anyway", chat.Once, call.CountAnyway{Who: e.ID, Damage: e.Damage})}
	case odd.Became:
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
	}
	return nil
}
