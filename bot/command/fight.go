package command

import (
	"strconv"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

var (
	firstOption = choiceOption("first", "Who clearly acts first; if left out, the leader makes a DEX Save", fight.Party, fight.Foes)
	turnOption  = carried[string]("turn")
)

func fightCommands() []Command {
	return []Command{
		{Name: "fight start", Help: "Begin a fight, and settle who goes first", Referee: true, Run: startFight,
			Options: []AnyOption{firstOption, whoOption.about("Who leads the party; the best DEX if left out"), d20RolledOption}},
		{Name: "fight next", Help: "Hand the turn to the other side", Referee: true, Run: nextTurn},
		{Name: "fight morale", Help: "See whether foes or hirelings break", Referee: true, Run: morale,
			Options: []AnyOption{whoOption.about("Any one of the band; the foes if left out"), d20RolledOption}},
		{Name: "fight flee", Help: "Try to get clear of pursuers", Options: []AnyOption{saversOption.about("Your own character if left out"), d20RolledOption}, Run: flee},
		{Name: "fight end", Help: "End the fight", Referee: true, Run: endFight},
	}
}

func startFightButton() chat.Button { return button("Start fight", chat.Lasting, call("fight start")) }

// thisTurn ties a control to the turn in which it was offered.
func (a *Action) thisTurn() arg {
	return turnOption.is(string(a.game.Fight.ID) + strconv.Itoa(a.game.Fight.Turns))
}

func (a *Action) mustBeThisTurn() error {
	if turnOption.given(a) && turnOption.kept(a) != a.thisTurn() {
		return odd.Refusal("That turn is over. Use the newest buttons, or /fight next.")
	}
	return nil
}

func startFight(a *Action) (err error) {
	opening := fight.Opening{First: firstOption.of(a), SaveRolled: d20RolledOption.of(a)}
	if opening.First == "" {
		if opening.Leader, err = a.leader(odd.DEX); err != nil {
			return err
		}
	}
	if err := a.game.Fight.Start(a.scene, opening); err != nil {
		return err
	}
	a.showTurn()
	return nil
}

func nextTurn(a *Action) error {
	if err := a.mustBeThisTurn(); err != nil {
		return err
	}
	return a.passTurn()
}

func (a *Action) passTurn() error {
	if err := a.game.Fight.Next(a.scene); err != nil {
		return err
	}
	a.showTurn()
	return nil
}

// showTurn follows the start of a turn: the party sees whom it faces, or the referee gets the foes' card.
func (a *Action) showTurn() {
	if a.game.Fight.Acting() == fight.Party {
		a.say("%s", view.Small(view.Sightings(a.game.View().Foes)))
	} else if len(a.game.Foes().Able()) > 0 {
		a.brief(a.foesCard())
		return
	}
	a.offerFightSteps()
}

// attackMenu is for whoever presses it, unless it names an attacker.
func (a *Action) attackMenu(hint string, attacker ...arg) chat.Menu {
	return menu(hint, chat.Lasting, call("attack", append(attacker, standingOption.is(true))...), targetOption, a.creatures().choices(a.game.Foes().Where((*odd.Creature).Stands)))
}

// offerFightSteps puts the fight's next moves under whatever has just happened, so that they are at the foot of the screen.
func (a *Action) offerFightSteps() {
	standing := a.game.Foes().Where((*odd.Creature).Stands)
	if !a.game.PartyDown() {
		a.public.Menus = append(a.public.Menus, a.attackMenu("Attack…"))
	}
	switch f := &a.game.Fight; {
	case !f.On():
	case len(standing) == 0 || len(a.game.Party().Able()) == 0:
		a.offer(button("End fight", chat.Lasting, call("fight end", a.thisTurn())))
	case f.Acting() == fight.Party && a.open(): // with no referee to choose for them, they just attack
		a.offer(button("Foes’ turn", chat.Lasting, call("volley", a.thisTurn())))
	case f.Acting() == fight.Party:
		a.offer(button("Foes’ turn", chat.Lasting, call("fight next", a.thisTurn())))
	default:
		a.offer(button("Party’s turn", chat.Lasting, call("fight next", a.thisTurn())))
	}
	if len(standing) == 0 && !a.game.PartyDown() {
		a.offerLoot()
	}
}

func morale(a *Action) (err error) {
	var member *odd.Creature
	if foes := a.game.Foes().Able(); whoOption.given(a) {
		member, err = a.who()
	} else if len(foes) > 0 {
		member = foes[0]
	} else {
		err = odd.Refusal("No foe is standing. For hirelings, name one with who.")
	}
	if err != nil {
		return err
	}
	defer a.offerFightSteps()
	return a.game.Fight.Morale(a.scene, member, d20RolledOption.of(a))
}

func flee(a *Action) error {
	runners, err := a.severalOrOwn(saversOption)
	if err != nil {
		return err
	}
	if able := runners.Able(); len(runners) > 1 && len(able) > 0 {
		runners = able
	}
	for _, c := range runners {
		if err := a.game.Fight.Flee(a.scene, c, d20RolledOption.of(a)); err != nil {
			return err
		}
	}
	if a.game.Fight.On() && !runners[0].Hidden {
		a.offerFightSteps()
	}
	return nil
}

func endFight(a *Action) error {
	if err := a.mustBeThisTurn(); err != nil {
		return err
	} else if err := a.game.Fight.End(a.scene); err != nil {
		return err
	}
	hurt := a.game.Party().Where(func(c *odd.Creature) bool { return c.HP.Lost() > 0 || c.Critical != nil })
	a.say("%s", chat.Lines(view.Each(hurt, view.Summary)...))
	if untended := hurt.Where(func(c *odd.Creature) bool { return c.Critical != nil && !c.Critical.Tended }); len(untended) > 0 {
		a.public.Menus = []chat.Menu{menu("Tend…", chat.Lasting, call("tend"), patientOption, a.creatures().choices(untended))}
	}
	if e := a.game.Explored.Expedition; e != nil {
		a.public.Menus = append(a.public.Menus, a.waysMenu(e.At))
	}
	if len(hurt) > 0 {
		a.offer(shortRestButton())
	}
	a.offerLoot()
	a.offerNextLeg()
	a.offerDismissal()
	return nil
}

// offerDismissal reminds the referee of whatever was summoned, since how long that stays is their call.
func (a *Action) offerDismissal() {
	for _, c := range a.game.Creatures.Where(func(c *odd.Creature) bool { return c.Kind == odd.Summoned && c.InPlay() }) {
		a.confide("**%s** is still here. %s", c.Name, c.Nature.Lore)
		a.secret.Buttons = append(a.secret.Buttons, button("Dismiss "+c.Name, chat.Once, call("char retire", whoOption.is(ref(c.ID)), eraseOption.is(true))))
	}
}
