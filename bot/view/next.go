package view

import (
	"cmp"
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/travel"
	"oddbot/rules/umpire"
)

// scene is what the controls on offer follow from. It is all known to the players, so they give away no secret.
type scene struct {
	rules.View
	party  odd.Creatures  // who are present
	foes   []odd.Sighting // who stand
	open   bool
	umpire *umpire.Offer // on an open table's board
	steps  *chat.Message
}

func newScene(v rules.View, open bool) scene {
	if v.Journey.Leg != "" || v.Travel.Landfall != nil { // the party has travelled on from any site
		v.Here = nil
		v.Elsewhere = nil
	}
	return scene{
		View: v, open: open, steps: new(chat.Message),
		party: v.Party.Where((*odd.Creature).Present),
		foes:  slices.DeleteFunc(slices.Clone(v.Foes), func(f odd.Sighting) bool { return !stands(f) }),
	}
}

// playersSteps is the controls that any player can use.
func (s scene) playersSteps() chat.Message {
	switch {
	case len(s.Awaited) > 0:
		s.attack()
		s.tending()
		s.button("Pass", chat.Lasting, call.Pass{Turn: s.Turn})
	case s.Round > 0 && len(s.foes) == 0:
		s.tending()
	case s.Round > 0:
	case len(s.foes) > 0:
		s.meeting()
	default:
		s.lull()
	}
	s.rerolls()
	s.succession()
	return *s.steps
}

// RefereesHeading stands over the referee's controls when there is nothing else to tell them.
const RefereesHeading chat.Text = "🔒 Your next steps:"

// RefereesSteps is the scene's controls that only a referee can use. open is whether the players share those rights.
func RefereesSteps(v rules.View, open bool) []chat.Button { return newScene(v, open).refereesSteps() }

func (s scene) refereesSteps() []chat.Button {
	s.steps = new(chat.Message)
	switch {
	case s.Journey.Asking:
		s.settleQuestion()
	case s.Round == 0 && len(s.foes) > 0 && !s.hasLeader():
	case s.Round == 0 && len(s.foes) > 0:
		s.button("Start fight", chat.Lasting, call.StartFight{})
	case s.Round == 0:
		s.landfall()
		s.loot()
	case len(s.foes) == 0 || len(s.party.Able()) == 0:
		s.button("End fight", chat.Lasting, call.EndFight{Turn: s.Turn})
		s.loot()
	case s.Acting == fight.Foes:
		s.button("Party’s turn", chat.Lasting, call.NextTurn{Turn: s.Turn})
	case s.open: // with no referee to choose for them, the foes just attack
		s.button("Foes’ turn", chat.Lasting, call.Volley{Turn: s.Turn})
	default:
		s.button("Foes’ turn", chat.Lasting, call.NextTurn{Turn: s.Turn})
	}
	if s.Round == 0 {
		s.peek()
	}
	return s.steps.Buttons
}

func stands(f odd.Sighting) bool {
	return f.Look != odd.Down && f.Look != odd.Gone && f.Look != odd.Slain
}

func (s scene) hasLeader() bool {
	return slices.ContainsFunc(s.party.Able(), (*odd.Creature).IsCharacter)
}

func (s scene) partyDown() bool { return len(s.party) > 0 && len(s.party.Able()) == 0 }

func (s scene) button(label string, life chat.Life, c call.Call) {
	s.steps.Offer(call.Button(label, life, c))
}

// meeting is foes in sight, before any fight.
func (s scene) meeting() {
	s.attack()
	s.ways()
	s.tending()
	if s.hasLeader() {
		s.button("Reaction", chat.Lasting, call.Reaction{})
	}
	s.journey()
}

func (s scene) lull() {
	s.ways()
	s.stash()
	s.tending()
	if slices.ContainsFunc(s.party, (*odd.Creature).NeedsShortRest) {
		s.button("Short Rest", chat.Lasting, call.Rest{Kind: "short"})
	}
	s.journey()
	if s.Here != nil && s.Here.Manned {
		s.button("Search", lifeAt(s.Here.Spot), call.Search{At: s.Here.Spot})
	}
	if s.Here != nil {
		s.button("Map", chat.Lasting, call.Map{})
	}
}

func (s scene) attack() {
	if len(s.InReach) > 0 {
		s.steps.Menus = append(s.steps.Menus, AttackMenu(s.View, ""))
	}
}

// AttackMenu is for one attacker, or with none for whichever of the picker's creatures is next.
func AttackMenu(v rules.View, attacker odd.ID) chat.Menu {
	attack := call.Attack{Who: attacker, Target: call.Picked, Standing: true}
	if v.Round > 0 {
		attack.Turn = v.Turn
	}
	return call.Menu("Attack…", chat.Lasting, attack, inSight(v, v.InReach))
}

func (s scene) tending() {
	hasTurn := func(c *odd.Creature) bool { return c.Kind != odd.Beast && slices.Contains(s.Awaited, c.ID) }
	if len(s.Awaited) > 0 && !slices.ContainsFunc(s.party, hasTurn) {
		return
	}
	for _, c := range s.party {
		if slices.Contains(s.Patients, c.ID) {
			s.steps.Offer(tendButton(c.ID, c.Name))
		}
	}
}

func tendButton(id odd.ID, name string) chat.Button {
	return call.Button("Tend "+name, chat.Lasting, call.Tend{Who: id})
}

func (s scene) loot() {
	if s.Bodies {
		s.button("Loot the fallen", chat.Once, call.Loot{})
	}
}

func (s scene) ways() {
	if s.Here != nil && s.Here.Manned {
		s.steps.Menus = append(s.steps.Menus, WaysMenu("Go on…", s.Here))
	}
	const mostGroups = 2
	for _, there := range s.Elsewhere[:min(len(s.Elsewhere), mostGroups)] {
		s.steps.Menus = append(s.steps.Menus, WaysMenu("Go on from "+there.Title+"…", there))
	}
}

// WaysMenu is the ways on from a place.
func WaysMenu(hint string, here *rules.Here) chat.Menu {
	choices := make([]chat.Choice, len(here.Ways))
	for i, way := range here.Ways {
		choices[i] = chat.Choice{Label: way.Label, Value: call.Ref(call.WayID(way.Label)), Note: way.Leads}
		if way.Nameless() {
			choices[i].Label = cmp.Or(way.Leads, way.Label)
			choices[i].Note = ""
		}
	}
	return call.Menu(hint, lifeAt(here.Spot), call.Move{At: here.Spot, Destination: call.Picked}, choices)
}

// lifeAt is that of a public control which names a place. Any key but a number may say more than the title does.
func lifeAt(at site.Spot) chat.Life {
	if at.Key.IsNumber() {
		return chat.Lasting
	}
	return chat.Again
}

// stash offers what the party has found, while it is out on an adventure.
func (s scene) stash() {
	if len(s.Stash.Items) > 0 && s.Here != nil && len(s.Elsewhere) == 0 && !s.partyDown() {
		s.steps.Menus = append(s.steps.Menus, TakeMenu(s.View))
	}
}

// rerolls keeps a roll's Reroll on a fight's board, while others take their turns.
func (s scene) rerolls() {
	const most = 3
	for _, offer := range s.Rerolls[max(len(s.Rerolls)-most, 0):] {
		if s.Round > 0 && (offer.Ability != "" || offer.Target != "") {
			s.button(rerollButton(offer).Label, chat.Lasting, call.Reroll{Roll: offer.Roll})
		}
	}
}

// succession is the way back in for a player who has lost their last character today.
func (s scene) succession() {
	for _, dead := range slices.Backward(s.Party) {
		replaces := func(c *odd.Creature) bool { return c.Player == dead.Player && c.IsCharacter() && c.InPlay() }
		if dead.Dead() && dead.IsCharacter() && s.Time-dead.Death.When < odd.Day && !slices.ContainsFunc(s.Party, replaces) {
			s.steps.Offer(call.Succession(dead, s.Party)...)
			return
		}
	}
}

// landfall leads from the end of a journey to its site, or home.
func (s scene) landfall() {
	reached := s.Travel.Landfall
	if reached == nil {
		return
	}
	if reached.Site != "" {
		s.steps.Offer(ExploreButton(reached.Name, reached.Site))
	}
	if s.Afield {
		s.button("End expedition", chat.Lasting, call.EndExpedition{})
	}
}

// ExploreButton takes the party to a site, which it knows by some name.
func ExploreButton(name, site string) chat.Button {
	return call.Button("Explore "+name, chat.Once, call.StartExpedition{Site: site, Confirmed: true}).Styled(chat.Primary)
}

func (s scene) peek() {
	if s.Here != nil && s.open {
		s.button("Peek", chat.Again, call.Peek{At: s.Here.Spot})
	}
}

// StoryLabels names the button, and the form, for each kind of story.
var StoryLabels = map[travel.Kind]string{travel.WorldBuilding: "Add lore", travel.Bonds: "Share a secret", travel.Tale: "Tell a tale"}

func (s scene) journey() {
	j := s.Journey
	if j.Leg != "" && s.hasLeader() {
		label := "Next leg"
		if j.LegOpen {
			label = "Continue"
		}
		s.steps.Offer(call.Button(label, chat.Lasting, call.Travel{ID: j.Leg}).Styled(chat.Primary))
	}
	if j.CanRepair {
		s.button("Stop for repairs", chat.Lasting, call.Travel{ID: j.Leg, Repair: true})
	}
	if j.Invitation != nil && len(s.Travel.Tellers(s.World(), j.Invitation.Kind)) > 0 {
		s.button(StoryLabels[j.Invitation.Kind], chat.Lasting, call.TellStory{ID: j.Invitation.ID})
	}
}
