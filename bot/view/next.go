package view

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/travel"
)

// NextSteps is the controls of the scene. They follow from what the players know, and so give away no secret.
// open is whether the table has no referee.
func NextSteps(v rules.View, open bool) (steps chat.Message) {
	s := scene{View: v, open: open, steps: &steps}
	s.party = v.Party.Where((*odd.Creature).Present)
	s.foes = slices.DeleteFunc(slices.Clone(v.Foes), func(f odd.Sighting) bool { return !stands(f) })
	switch {
	case v.Journey.Asking: // the question has its own controls
	case v.Round > 0:
		s.fight()
	case len(s.foes) > 0:
		s.meeting()
	default:
		s.lull()
	}
	return steps
}

type scene struct {
	rules.View
	party odd.Creatures  // who are present
	foes  []odd.Sighting // who stand
	open  bool
	steps *chat.Message
}

func stands(f odd.Sighting) bool {
	return f.Look != odd.Down && f.Look != odd.Gone && f.Look != odd.Slain
}

func (s scene) partyDown() bool { return len(s.party) > 0 && len(s.party.Able()) == 0 }

func (s scene) button(label string, life chat.Life, c call.Call) {
	s.steps.Offer(call.Button(label, life, c))
}

func (s scene) fight() {
	s.tending()
	switch {
	case len(s.foes) == 0 || len(s.party.Able()) == 0:
		s.button("End fight", chat.Lasting, call.EndFight{Turn: s.Turn})
		s.loot()
	case s.Acting == fight.Foes:
		s.button("Party’s turn", chat.Lasting, call.NextTurn{Turn: s.Turn})
	case s.open: // with no referee to choose for them, the foes just attack
		s.attack()
		s.button("Foes’ turn", chat.Lasting, call.Volley{Turn: s.Turn})
	default:
		s.attack()
		s.button("Foes’ turn", chat.Lasting, call.NextTurn{Turn: s.Turn})
	}
}

// meeting is foes in sight, before any fight.
func (s scene) meeting() {
	s.attack()
	s.ways()
	s.tending()
	s.button("Reaction", chat.Once, call.Reaction{})
	s.button("Start fight", chat.Lasting, call.StartFight{})
	s.journey()
	s.peek()
}

func (s scene) lull() {
	s.ways()
	s.tending()
	if slices.ContainsFunc(s.party, needsRest) {
		s.button("Short Rest", chat.Lasting, call.Rest{Kind: "short"})
	}
	s.loot()
	s.journey()
	if s.Here != nil {
		s.button("Search", chat.Again, call.Search{At: s.Here.Spot})
		s.button("Map", chat.Lasting, call.Map{})
	}
	s.peek()
}

func needsRest(c *odd.Creature) bool {
	if c.Critical != nil {
		return c.Critical.Tended
	}
	return c.Recoverable("") > 0
}

func (s scene) attack() {
	if !s.partyDown() {
		s.steps.Menus = append(s.steps.Menus, AttackMenu("Attack…", "", s.foes))
	}
}

// AttackMenu is for one attacker, or with none for whoever picks from it.
func AttackMenu(hint string, attacker odd.ID, foes []odd.Sighting) chat.Menu {
	var choices []chat.Choice
	for _, f := range foes {
		if stands(f) {
			choices = append(choices, chat.Choice{Label: f.Name, Value: call.Ref(f.ID), Note: string(f.Look)})
		}
	}
	return call.Menu(hint, chat.Lasting, call.Attack{Who: attacker, Target: call.Picked, Standing: true}, choices)
}

func (s scene) tending() {
	for _, c := range s.party {
		if c.Critical != nil && !c.Critical.Tended && c.Hold() == "" && !s.partyDown() {
			s.steps.Offer(tendButton(c.ID, c.Name))
		}
	}
}

func tendButton(id odd.ID, name string) chat.Button {
	return call.Button("Tend "+name, chat.Lasting, call.Tend{Who: id})
}

func (s scene) loot() {
	if s.Bodies && !s.partyDown() {
		s.button("Loot the fallen", chat.Once, call.Loot{})
	}
}

func (s scene) ways() {
	if s.Here == nil {
		return
	}
	choices := make([]chat.Choice, len(s.Here.Ways))
	for i, way := range s.Here.Ways {
		choices[i] = chat.Choice{Label: way.Label, Value: call.Ref(call.WayID(way.Label)), Note: way.Leads}
		if strings.HasPrefix(way.Label, site.NamelessExit) {
			choices[i].Label = cmp.Or(way.Leads, way.Label)
			choices[i].Note = ""
		}
	}
	s.steps.Menus = append(s.steps.Menus, call.Menu("Go on…", chat.Again, call.Move{At: s.Here.Spot, Destination: call.Picked}, choices))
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
	if j.Leg != "" {
		label := "Next leg"
		if j.LegOpen {
			label = "Continue"
		}
		s.steps.Offer(call.Button(label, chat.Lasting, call.Travel{ID: j.Leg}).Styled(chat.Primary))
	}
	if j.CanRepair {
		s.button("Stop for repairs", chat.Lasting, call.Travel{ID: j.Leg, Repair: true})
	}
	if j.Invitation != nil {
		s.button(StoryLabels[j.Invitation.Kind], chat.Lasting, call.TellStory{ID: j.Invitation.ID})
	}
}
