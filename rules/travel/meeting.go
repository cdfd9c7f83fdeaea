package travel

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Meeting is someone or something on the route. At a table with a referee, it is secret until it is brought on.
type Meeting struct {
	ID     odd.ID      `json:"id"`
	Name   string      `json:"name"`
	Text   string      `json:"text,omitempty"`
	Clock  string      `json:"clock,omitempty"`
	Foes   []odd.ID    `json:"foes,omitempty"`
	Effect *odd.Effect `json:"effect,omitempty"`
	// Reaction is how travellers take to the party. With none, whoever is in front makes a WIL Save.
	Reaction     string      `json:"reaction,omitempty"`
	ReactionRoll dice.Result `json:"reaction_roll"`
	Appeared     bool        `json:"appeared,omitempty"`
}

func (g *Guide) foesOf(m Meeting) odd.Creatures {
	return g.Creatures.Where(func(c *odd.Creature) bool { return c.IsFoe() && slices.Contains(m.Foes, c.ID) })
}

// spawn rolls up hidden foes. Where the table has no room for them, the meeting goes on as words alone.
func (g *Guide) spawn(groups ...odd.Group) (foes []odd.ID) {
	for _, group := range groups {
		spawned, err := g.Spawn(group)
		if err != nil {
			g.Whisper(odd.Aside{Fact: odd.Told{Text: err.Error()}})
			break
		}
		foes = append(foes, spawned.IDs()...)
	}
	return foes
}

func (g *Guide) wanderers(name string) Meeting {
	met := dice.Pick(g, g.country().Encounters)
	return Meeting{Name: name, Text: met.Looks, Foes: g.spawn(met.Group)}
}

func (g *Guide) encounter() { g.waylay(g.wanderers(g.entry(RandomEncounter).Name)) }

func (g *Guide) travellers(e Entry) {
	country := g.country()
	face := g.Roll(dice.D8)
	for g.Unrefereed && face > len(country.Travellers) {
		face = g.Roll(dice.D8)
	}
	m := Meeting{Name: e.Name}
	if face > len(country.Travellers) {
		g.Whisper(odd.Aside{Fact: odd.AddFoes.Advise("These travellers are yours to invent.")})
	} else {
		met := country.Travellers[face-1]
		m.Text = met.Looks
		m.Foes = g.spawn(met)
	}
	m.ReactionRoll = dice.Formula("2d6").Roll(g)
	m.Reaction = band(country.Reactions, m.ReactionRoll.Total)
	g.waylay(m)
}

// waylay makes a meeting the event of the day. While it is secret, the day looks quiet and ends like any other.
func (g *Guide) waylay(m Meeting) {
	m.Clock = g.clock()
	g.today().Halted = g.Unrefereed
	if !g.Unrefereed {
		g.quiet()
	}
	g.meet(m)
}

func (g *Guide) meet(m Meeting) {
	m.ID = odd.NewID()
	g.Meetings = append(g.Meetings, m)
	if g.Unrefereed {
		g.appear(&g.Meetings[len(g.Meetings)-1])
	} else {
		g.Whisper(Lurking{Meeting: m, Foes: g.foesOf(m)})
	}
}

func (g *Guide) lurking(id odd.ID) (int, error) {
	i := slices.IndexFunc(g.Meetings, func(m Meeting) bool { return m.ID == id && !m.Appeared })
	if i < 0 {
		return 0, check.Refusal("That meeting has been brought on or left behind.")
	}
	return i, nil
}

// BringOn shows the party a meeting that was secret.
func (g *Guide) BringOn(id odd.ID) error {
	i, err := g.lurking(id)
	if err != nil {
		return err
	}
	g.Invitation = nil
	if g.Journey != nil {
		g.Journey.Leg.Quiet = false
	}
	g.appear(&g.Meetings[i])
	return nil
}

// Dismiss drops a secret meeting, and the party is none the wiser.
func (g *Guide) Dismiss(id odd.ID) error {
	i, err := g.lurking(id)
	if err == nil {
		g.dismiss(g.Meetings[i])
	}
	return err
}

// DismissAll drops every meeting that is still secret.
func (t *State) DismissAll(s *odd.Scene) { (&Guide{Scene: s, State: t}).dismiss(t.unseen()...) }

func (g *Guide) dismiss(meetings ...Meeting) {
	for _, m := range meetings {
		g.Remove(g.foesOf(m).Hidden()...)
		g.confide("%s is skipped. The table never hears of it.", m.Name)
		g.Meetings = slices.DeleteFunc(g.Meetings, func(other Meeting) bool { return other.ID == m.ID })
	}
}

func (t *State) unseen() []Meeting {
	return slices.DeleteFunc(slices.Clone(t.Meetings), func(m Meeting) bool { return m.Appeared })
}

func (g *Guide) appear(m *Meeting) {
	m.Appeared = true
	g.Tell(Happened{Name: m.Name, Text: m.Text, Clock: m.Clock})
	g.Reveal(g.foesOf(*m))
	g.befall(m.Name, m.Effect)
	if m.Reaction != "" {
		g.Tell(Consulted{Roll: m.ReactionRoll, Text: m.Reaction})
		return
	}
	for _, front := range g.fortune().Some(1, g.able()) {
		if g.SaveTo("make a good impression", front, odd.WIL, 0) {
			g.Narrate("%s is in front, and makes a fair first impression.", front.Name)
		} else {
			done := g.Failed(front, odd.WIL, odd.Stake{Prize: odd.Impression})
			g.Narrate("%s is in front, and makes a bad first impression.", front.Name)
			done()
		}
	}
}

// confront puts foes straight in front of the party, with no doubt as to their mood.
func (g *Guide) confront(group odd.Group) {
	m := Meeting{ID: odd.NewID(), Name: group.Name, Foes: g.spawn(group), Appeared: true}
	g.Meetings = append(g.Meetings, m)
	g.Reveal(g.foesOf(m))
}

// wakeGuardian makes a Boss Monster of one of the three worst encounters.
func (g *Guide) wakeGuardian() {
	encounters := g.country().Encounters
	boss := dice.Pick(g, encounters[len(encounters)/2:]).Monster
	hp, _ := boss.HP.Range()
	boss.Name = "Guardian " + boss.Name
	boss.Looks = ""
	boss.HP = dice.Fixed(2 * hp)
	boss.Attacks = slices.Clone(boss.Attacks)
	for i, attack := range boss.Attacks {
		boss.Attacks[i].Damage = min(attack.Damage.Largest()+2, dice.D12).Formula()
	}
	g.confront(odd.Group{Monster: boss})
	g.ask(Guardian, g.able(), g.entry(Guardian).Dilemma)
}

// stand faces the Overwhelming Forces that caught the party.
func (g *Guide) stand() {
	hosts := g.entry(Forces).Hosts
	g.confront(hosts[g.variant(len(hosts))])
	g.today().Halted = true
}
