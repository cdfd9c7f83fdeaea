package play

import (
	"cmp"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/gear"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/career"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/odds"
)

func moreCommands() []action.Command {
	return []action.Command{
		action.Control(action.Anyone, more),
		action.Control(action.Referees, showRefereesCard),
		action.Control(action.Players, aim),
		action.Control(action.Players, rejoin),
		action.SceneControl(action.Players, goHome),
	}
}

func more(a *action.Action, c call.More) error { return showMore(a, c.Who, "") }

func showMore(a *action.Action, who odd.ID, words chat.Text) error {
	card, err := moreCard(a, who)
	if err != nil {
		return err
	}
	card.Text = cmp.Or(card.Text, words)
	a.Send(action.Reply{To: action.ForUser, Message: card, Panel: action.Panel{Command: call.Name(call.More{}), Who: who}})
	return nil
}

// moreCard is what the user can do now, as the creature that they chose or else as whoever of theirs is next.
func moreCard(a *action.Action, chosen odd.ID) (chat.Message, error) {
	if err := a.May(action.Newcomers); err != nil {
		return chat.Message{}, err
	}
	c := a.Game.Creatures.Find(chosen)
	switch {
	case c != nil && c.InPlay() && a.Controls(c) && knowsNumbers(a, c):
	case a.Table.Seated(a.User):
		return refereesCard(a), nil
	default:
		c = nextOwn(a)
	}
	if c == nil {
		return wayIn(a), nil
	}
	card := creatureCard{a: a, c: c, can: a.Game.OptionsOf(c)}
	return card.draw(), nil
}

// own is the user's characters and followers, with the one that they play first.
func own(a *action.Action) odd.Creatures {
	played := a.Game.Character(a.User)
	others := a.Game.Creatures.Where(func(c *odd.Creature) bool {
		return c != played && c.Player == a.User && !c.IsFoe() && c.InPlay()
	})
	if played == nil {
		return others
	}
	return append(odd.Creatures{played}, others...)
}

func nextOwn(a *action.Action) *odd.Creature {
	ranked := append(a.Game.InTurnOrder(a.User), own(a)...)
	if len(ranked) == 0 {
		return nil
	}
	return ranked[0]
}

// wayIn is the card of someone with nobody to play.
func wayIn(a *action.Action) chat.Message {
	m := chat.Message{Text: "You have no character in play. Roll one, and you are in the game."}
	m.Offer(call.NewCharacterButton().Styled(chat.Primary))
	offerRefereesCard(a, &m)
	return m
}

func offerRefereesCard(a *action.Action, m *chat.Message) {
	if a.IsReferee() {
		m.Offer(call.Button("Referee’s controls", chat.Lasting, call.RefereesCard{}))
	}
}

// creatureCard is More, for one creature. What matters most comes first, since what does not fit is left off.
type creatureCard struct {
	chat.Message
	a   *action.Action
	c   *odd.Creature
	can rules.Options
}

func (card *creatureCard) draw() chat.Message {
	a, c := card.a, card.c
	if c.IsFoe() {
		card.Card = view.Referee.Brief(c)
	} else {
		card.Card = view.Brief(odd.Know(c))
	}
	card.Card.Text = chat.Lines(card.Card.Text, card.turnNote())
	if len(card.can.Arms) > 0 {
		card.offerArms()
	}
	card.Menus = append(card.Menus, gear.UseMenu(c, card.can.Usable))
	if a.Game.AtHome() && len(card.can.Opponents) == 0 && !c.IsFoe() {
		card.Menus = append(card.Menus, gear.SellOwnMenu(c))
	}
	if c.Fled && !c.IsFoe() {
		card.offerWaysOut()
	}
	card.Menus = append(card.Menus, actForMenu(a, c))

	card.offerUrgent()
	card.button("Sheet", call.Sheet{Who: c.ID})
	offerRefereesCard(a, &card.Message)
	if len(card.can.Bendable) > 0 {
		card.button(card.withChance("Bend an Arcanum", odd.WIL), call.AskToBend{Who: c.ID})
	}
	if !a.Game.Fighting() && !c.IsFoe() {
		card.offerLull()
	}
	for _, ability := range odd.Abilities {
		card.button(card.withChance(string(ability)+" Save", ability), call.Save{Who: c.ID, Ability: ability})
	}
	if !a.IsReferee() && a.Table.MayUndo == a.User {
		card.button("Undo", call.Undo{})
	}
	return card.Message
}

// turnNote warns a player whose next action would be out of turn.
func (card *creatureCard) turnNote() chat.Text {
	g := card.a.Game
	switch {
	case !g.Fighting() || len(card.can.Opponents) == 0 || card.a.IsReferee():
	case !g.Fight.IsPartysTurn():
		return "It is the foes’ turn. To act now, you need the referee’s permission."
	case g.Fight.Turn.HasActed(card.c):
		return "They have acted this turn. To act again, you need the referee’s permission."
	}
	return ""
}

func (card *creatureCard) button(label string, c call.Call) {
	card.Offer(call.Button(label, chat.Lasting, c))
}

// withChance labels something that takes a Save.
func (card *creatureCard) withChance(label string, ability odd.Ability) string {
	return view.WithChance(label, odds.OfSave(card.c, ability))
}

func (card *creatureCard) offerUrgent() {
	a, c := card.a, card.c
	if !slices.ContainsFunc(own(a), (*odd.Creature).IsCharacter) && !a.Table.Seated(a.User) {
		card.Offer(call.Succession(c, a.Game.Party())...)
	}
	if c.Away && !c.IsFoe() {
		card.button("Rejoin the party", call.Rejoin{Who: c.ID})
	}
	if card.can.CanFlee {
		card.offerFlight()
	}
	const mostPatients = 3
	for _, patient := range card.can.Patients[:min(len(card.can.Patients), mostPatients)] {
		card.button("Tend "+patient.Name, call.Tend{Who: patient.ID})
	}
}

func (card *creatureCard) offerFlight() {
	a, c := card.a, card.c
	card.button(card.withChance("Flee", odd.DEX), call.Flee{Who: []odd.ID{c.ID}, Turn: a.Game.Turn()})
	runners := own(a).Where(func(c *odd.Creature) bool { return a.Game.OptionsOf(c).CanFlee })
	if len(runners) > 1 && slices.Contains(runners, c) {
		card.button("All of mine flee", call.Flee{Who: runners.IDs(), Turn: a.Game.Turn()})
	}
}

// offerWaysOut lets one who has got clear of a fight go on from there.
func (card *creatureCard) offerWaysOut() {
	if here := card.a.Game.View().Here; here != nil {
		card.Menus = append(card.Menus, view.WaysMenu("Run on…", here))
	}
}

func (card *creatureCard) offerLull() {
	a, c := card.a, card.c
	party := a.Game.Party()
	if career.CanAdvance(a.Game.Creatures, c) {
		card.Offer(call.Button("Advance", chat.Lasting, call.Advance{}).Styled(chat.Primary))
	}
	if len(card.can.Puzzles) > 0 && len(card.can.Opponents) == 0 {
		puzzle := card.can.Puzzles[0]
		card.button(card.withChance("Identify the "+puzzle.Name, odd.WIL), call.Identify{Who: c.ID, Name: puzzle.ID})
	}
	if len(card.can.Opponents) > 0 {
		return
	}
	if slices.ContainsFunc(party, (*odd.Creature).NeedsShortRest) {
		card.button("Short Rest", call.Rest{Kind: "short"})
	}
	if a.Game.AtHome() {
		card.button("Shop", call.Shop{Who: c.ID})
	}
	if a.Game.AtHome() && slices.ContainsFunc(party, (*odd.Creature).NeedsFullRest) {
		card.button("Full Rest", call.Rest{Kind: "full"})
	}
	if len(a.Game.Stash.Items) > 0 || a.Game.Stash.Coin > 0 {
		card.button("Stash", call.Stash{})
	}
	switch {
	case a.Game.Explored.Expedition == nil, a.IsOpen(): // there, the board has the way home
	case a.IsReferee():
		card.button("Go home", call.EndExpedition{})
	case a.Table.Running() != "":
		card.button("Go home", call.GoHome{})
	}
}

// actForMenu turns the card to another of the user's creatures. A seated referee has every foe, and the whole party.
func actForMenu(a *action.Action, shown *odd.Creature) chat.Menu {
	others := own(a)
	if a.Table.Seated(a.User) {
		others = append(a.Game.Party(), a.Game.Foes().Able()...)
	}
	others = others.Where(func(c *odd.Creature) bool { return c != shown })
	return call.Menu("Act for…", chat.Lasting, call.More{Who: call.Picked}, a.Creatures().Choices(others))
}

func rejoin(a *action.Action, back call.Rejoin) error {
	c, err := action.Alive(a.ControlledID(back.Who))
	if err != nil {
		return err
	}
	if !c.Away {
		return check.Refuse("%s is already with the party.", c.Name)
	}
	a.Game.CallBack(a.Scene, a.Game.Creatures.WithFollowers(c))
	return nil
}

func goHome(a *action.Action, _ call.GoHome) error {
	if a.Game.Explored.Expedition == nil || a.IsReferee() {
		return action.ErrPassed
	}
	return a.AskReferee("go home, and end the expedition", call.Of(call.EndExpedition{}))
}
