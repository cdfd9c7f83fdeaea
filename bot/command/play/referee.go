package play

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/expeditions"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

func showRefereesCard(a *action.Action, _ call.RefereesCard) error {
	a.ShowPanel("", refereesCard(a))
	return nil
}

// desk is the referee's card being drawn.
type desk struct {
	chat.Message
	a *action.Action
	v rules.View
}

// refereesCard is the referee's controls. At an open table it shows no secret until one is asked for.
func refereesCard(a *action.Action) chat.Message {
	d := desk{a: a, v: a.Game.View()}
	d.Card = &chat.Card{Tone: chat.Secret, Title: "🔒 Referee’s controls", Footer: view.Moment(d.v.Time).Plain()}
	d.Offer(view.RefereesSteps(d.v, a.IsOpen())...)
	if a.Table.Seated(a.User) {
		d.showFoes()
		d.Menus = append(d.Menus, actForMenu(a, nil))
	} else {
		d.button("My character", call.More{})
	}
	d.offerFight()
	d.offerWhereTo()
	d.offerSaves()
	if slices.ContainsFunc(a.Game.Creatures, (*odd.Creature).IsFoe) && a.Table.Seated(a.User) {
		d.button("Foes’ numbers", call.ListFoes{})
	}
	if len(a.Table.Steps) > 0 {
		d.button("Undo", call.Undo{})
	}
	d.button("Add foes", call.AddFoes{})
	if len(a.Game.Party()) > 0 {
		d.button("Deal damage", call.AskForDamage{})
	}
	d.offerExpedition()
	d.button("Luck", call.Luck{})
	if a.Game.AtHome() {
		d.button("Add a pack", call.AskForPack{})
		d.button("Settings", call.Settings{})
	}
	if a.Table.Seated(a.User) {
		d.button("Handouts", call.ListHandouts{})
		d.button("People", call.ListPeople{})
	}
	return d.Message
}

// button adds one, unless the scene's own steps have it.
func (d *desk) button(label string, c call.Call) { d.offerOnce(call.Button(label, chat.Lasting, c)) }

func (d *desk) offerOnce(b chat.Button) {
	if !slices.ContainsFunc(d.Buttons, func(other chat.Button) bool { return other.Call.Command == b.Call.Command }) {
		d.Offer(b)
	}
}

func (d *desk) showFoes() {
	const room = 1500
	hidden := d.a.Game.Creatures.Hidden()
	lines := view.Each(d.a.Game.Foes().Able(), view.Referee.FoeSummary)
	pages := chat.Pages(lines, room)
	d.Card.Text = pages[0]
	if len(pages) > 1 {
		d.Card.Text += "\n…and more, under **Foes’ numbers**."
	}
	if d.v.Round > 0 {
		d.Card.Text = chat.Lines("**"+view.Turn(d.v.Round, d.v.Acting)+"**", d.Card.Text)
	}
	if len(hidden) > 0 {
		d.Card.Text = chat.Lines(d.Card.Text, view.Labelled("Hidden", view.Names(hidden.Names())))
		d.Offer(call.Button("Reveal hidden foes", chat.Once, call.FoesAppear{Who: hidden.IDs()}))
	}
}

func (d *desk) offerFight() {
	g := d.a.Game
	if d.v.Round > 0 && d.v.Acting == fight.Foes && len(g.Foes().Able()) > 0 && len(g.Party().Able()) > 0 {
		d.offerOnce(call.Button("All attack", chat.Lasting, call.Volley{Turn: d.v.Turn}).Styled(chat.Primary))
	}
	if d.v.Round == 0 {
		return
	}
	d.button("End fight", call.EndFight{Turn: d.v.Turn})
	afraid := g.Foes().Able().Where(func(c *odd.Creature) bool { return !c.Nature.Fearless })
	if len(afraid) > 0 && d.a.Table.Seated(d.a.User) {
		d.button("Roll morale", call.Morale{Who: afraid[0].ID})
	}
}

func (d *desk) offerWhereTo() {
	switch {
	case d.v.Here != nil && d.v.Round > 0: // otherwise the board has the ways on
		d.Menus = append(d.Menus, view.WaysMenu("The party runs…", d.v.Here))
	case d.a.Game.AtHome() && len(d.a.Game.Party()) > 0:
		d.Menus = append(d.Menus, expeditions.StartMenu(d.a))
	}
}

func (d *desk) offerSaves() {
	if saves := d.a.Game.Saves; len(saves) > 0 {
		d.button("Roll for the rest", call.GroupSave{ID: saves[0].ID, Rest: true})
	}
	if len(d.a.Game.Characters()) == 0 || d.v.Round > 0 && d.v.Here != nil { // a fight's buttons need the room
		return
	}
	if len(d.a.Game.Saves) >= rules.MaxGroupSaves {
		return
	}
	var choices []chat.Choice
	for _, ability := range odd.Abilities {
		choices = append(choices, chat.Choice{Label: string(ability) + " Save for everyone", Value: string(ability)})
	}
	d.Menus = append(d.Menus, call.Menu("Ask for a Save…", chat.Lasting, call.SaveForAll{Who: action.Everyone, Ability: call.Picked}, choices))
}

func (d *desk) offerExpedition() {
	if d.v.Here == nil {
		return
	}
	d.offerOnce(call.Button("This place", chat.Again, call.Peek{At: d.v.Here.Spot}))
	if d.v.Round == 0 {
		d.button("Wandering check", call.WanderingCheck{})
		d.button("End expedition", call.EndExpedition{})
	}
}
