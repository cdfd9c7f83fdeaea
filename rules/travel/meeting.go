package travel

import (
	"slices"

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

func (t *Trip) foesOf(m Meeting) odd.Creatures {
	return t.Creatures.Where(func(c *odd.Creature) bool { return c.IsFoe() && slices.Contains(m.Foes, c.ID) })
}

// spawn rolls up hidden foes. Where the table has no room for them, the meeting goes on as words alone.
func (t *Trip) spawn(groups ...odd.Group) (foes []odd.ID) {
	for _, g := range groups {
		spawned, err := t.Spawn(g)
		if err != nil {
			t.Whisper(odd.Aside{Fact: odd.Told{Text: err.Error()}})
			break
		}
		foes = append(foes, spawned.IDs()...)
	}
	return foes
}

func (t *Trip) wanderers(name string) Meeting {
	met := dice.Pick(t, t.country().Encounters)
	return Meeting{Name: name, Text: met.Looks, Foes: t.spawn(met.Group)}
}

func (t *Trip) encounter() { t.waylay(t.wanderers(t.entry(RandomEncounter).Name)) }

func (t *Trip) travellers(e Entry) {
	country := t.country()
	face := t.Roll(dice.D8)
	for t.Unrefereed && face > len(country.Travellers) {
		face = t.Roll(dice.D8)
	}
	m := Meeting{Name: e.Name}
	if face > len(country.Travellers) {
		t.Whisper(odd.Aside{Fact: odd.AddFoes.Advise("These travellers are yours to invent.")})
	} else {
		met := country.Travellers[face-1]
		m.Text, m.Foes = met.Looks, t.spawn(met)
	}
	m.ReactionRoll = dice.Formula("2d6").Roll(t)
	m.Reaction = band(country.Reactions, m.ReactionRoll.Total)
	t.waylay(m)
}

// waylay makes a meeting the event of the day. While it is secret, the day looks quiet and ends like any other.
func (t *Trip) waylay(m Meeting) {
	m.Clock = t.clock()
	if t.today().Halted = t.Unrefereed; !t.Unrefereed {
		t.quiet()
	}
	t.meet(m)
}

func (t *Trip) meet(m Meeting) {
	m.ID = odd.NewID()
	t.Meetings = append(t.Meetings, m)
	if t.Unrefereed {
		t.appear(&t.Meetings[len(t.Meetings)-1])
	} else {
		t.Whisper(Lurking{Meeting: m, Foes: t.foesOf(m)})
	}
}

func (t *Trip) lurking(id odd.ID) (int, error) {
	i := slices.IndexFunc(t.Meetings, func(m Meeting) bool { return m.ID == id && !m.Appeared })
	if i < 0 {
		return 0, odd.Refusal("That meeting has been brought on or left behind.")
	}
	return i, nil
}

// BringOn shows the party a meeting that was secret.
func (t *Trip) BringOn(id odd.ID) error {
	i, err := t.lurking(id)
	if err != nil {
		return err
	}
	if t.Invitation = nil; t.Journey != nil {
		t.Journey.Leg.Quiet = false
	}
	t.appear(&t.Meetings[i])
	return nil
}

// Dismiss drops a secret meeting, and the party is none the wiser.
func (t *Trip) Dismiss(id odd.ID) error {
	i, err := t.lurking(id)
	if err != nil {
		return err
	}
	t.Remove(t.foesOf(t.Meetings[i]).Hidden()...)
	t.confide("%s is skipped. The day stays quiet.", t.Meetings[i].Name)
	t.Meetings = slices.Delete(t.Meetings, i, i+1)
	return nil
}

func (t *Trip) appear(m *Meeting) {
	m.Appeared = true
	t.Tell(Happened{Name: m.Name, Text: m.Text, Clock: m.Clock})
	t.Reveal(t.foesOf(*m))
	t.befall(m.Name, m.Effect)
	if m.Reaction != "" {
		t.Tell(Consulted{Roll: m.ReactionRoll, Text: m.Reaction})
		return
	}
	for _, front := range t.some(1, t.able()) {
		if t.Save(front, odd.WIL, 0) {
			t.Narrate("%s is in front, and makes no enemies yet.", front.Name)
		} else {
			t.Narrate("%s is in front, and the first reaction is a bad one.", front.Name)
		}
	}
}

// confront puts foes straight in front of the party, with no doubt as to their mood.
func (t *Trip) confront(g odd.Group) {
	m := Meeting{ID: odd.NewID(), Name: g.Name, Foes: t.spawn(g), Appeared: true}
	t.Meetings = append(t.Meetings, m)
	t.Reveal(t.foesOf(m))
}

// wakeGuardian makes a Boss Monster of one of the three worst encounters.
func (t *Trip) wakeGuardian() {
	encounters := t.country().Encounters
	boss := dice.Pick(t, encounters[len(encounters)/2:]).Monster
	hp, _ := boss.HP.Range()
	boss.Name, boss.Looks, boss.HP = "Guardian "+boss.Name, "", dice.Fixed(2*hp)
	boss.Attacks = slices.Clone(boss.Attacks)
	for i, attack := range boss.Attacks {
		boss.Attacks[i].Damage = min(attack.Damage.Largest()+2, dice.D12).Formula()
	}
	t.confront(odd.Group{Monster: boss})
	t.ask(Guardian, t.able(), t.entry(Guardian).Dilemma)
}

// stand faces the Overwhelming Forces that caught the party.
func (t *Trip) stand() {
	hosts := t.entry(Forces).Hosts
	t.confront(hosts[t.variant(len(hosts))])
	t.today().Halted = true
}
