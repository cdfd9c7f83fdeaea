package command

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

var (
	byOption       = choiceOption("by", "Set out this way; leave it out for the next leg", travel.Modes...)
	goalOption     = nameOption("to", "Where to: a site, or any place").suggesting(siteOption.suggest)
	milesOption    = numberOption("miles", "How far there is to go", 1, travel.MaxMiles)
	daysOption     = numberOption("days", "How far there is to go, in ordinary days", 1, travel.MaxDays)
	routeOption    = choiceOption("way", "The ground underfoot, or what carries the party", travel.Ways...)
	paceOption     = choiceOption("pace", "Careful is slower and makes Challenges easier; the faster ones, harder", travel.Paces...)
	climateOption  = choiceOption("climate", "Where the weather starts from", travel.Climates...)
	seasonOption   = choiceOption("season", "Summer starts hotter, and winter colder", travel.Seasons...)
	intervalOption = diceOption("interval", "Days to each leg and its event: 1, d3, 7")
	ridingOption   = flagOption("mounted", "Everyone rides: twice the speed, except in severe country")
	burdenedOption = flagOption("burdened", "An extreme load: half speed")
	nightOption    = flagOption("night", "Go overland by night: half speed, and harder Challenges")
	oarsOption     = flagOption("oars", "There are oars aboard, to row out of a calm")
	fullOption     = flagOption("full", "Roll weather and events even on a trip of three days or fewer")
	repairOption   = flagOption("repair", "Spend a day on a damaged vessel, in port or on the ground")
	stopOption     = flagOption("stop", "End the journey here")
	askerOption    = carried[odd.ID]("leader")
)

func travelCommands() []Command {
	return []Command{
		{Name: "travel", Help: "Set out on a journey, or run its next leg", Run: travelOn, Options: []AnyOption{
			byOption, goalOption, milesOption, daysOption, routeOption, paceOption, climateOption, intervalOption, eventOption,
			seasonOption, shipOption, ridingOption, burdenedOption, nightOption, oarsOption, fullOption, repairOption, stopOption,
			idOption, askerOption,
		}},
		{Name: "weather", Help: "See the weather; the referee rolls how it shifts", Run: weather, Options: []AnyOption{climateOption, seasonOption}},
	}
}

// trip is the action, as the rules of travel take it.
func (a *Action) trip() *travel.Trip {
	library := a.library()
	return &travel.Trip{
		Scene: a.scene, State: &a.game.Travel, Book: content.Travel(), Terms: a.terms(), Unrefereed: a.open(),
		Own: library.Events(), Arcana: library.Tier(odd.Starting),
		Draw: func(name string) (string, error) {
			table, found := library.Table(name)
			if !found {
				return "", odd.Refuse("This event draws on “%s”, but no pack here has that table. Add it with /pack add.", name)
			}
			drawn, err := table.Draw(a.scene, library.Table)
			return drawn.Text, err
		},
		Read: library.Encounter,
	}
}

func (a *Action) orders() (travel.Orders, error) {
	maybe := func(o Option[bool]) *bool {
		if !o.given(a) {
			return nil
		}
		return new(o.of(a))
	}
	o := travel.Orders{
		By: byOption.of(a), To: goalOption.of(a), Miles: milesOption.of(a), Days: daysOption.of(a), Way: routeOption.of(a),
		Pace: paceOption.of(a), Interval: intervalOption.of(a), Clime: a.clime(), Full: fullOption.of(a),
		Mounted: maybe(ridingOption), Burdened: maybe(burdenedOption), Night: maybe(nightOption), Oars: maybe(oarsOption),
	}
	err := a.embark(&o)
	return o, err
}

func (a *Action) clime() travel.Clime {
	return travel.Clime{Climate: climateOption.of(a), Season: seasonOption.of(a)}
}

// mustBeOnLeg refuses a control that was offered for an earlier leg.
func (a *Action) mustBeOnLeg() error {
	if j := a.game.Travel.Journey; idOption.given(a) && (j == nil || j.Leg.ID != idOption.of(a)) {
		return odd.Refusal("The party has already moved on from there. Use the newest leg’s buttons, or /travel.")
	}
	return nil
}

func travelOn(a *Action) error {
	t := a.trip()
	o, err := a.orders()
	if err := cmp.Or(a.mustBeOnLeg(), err); err != nil {
		return err
	}
	bare := o == travel.Orders{} && !stopOption.of(a) && !repairOption.of(a)
	switch {
	case eventOption.given(a) && !a.referee():
		return a.mustReferee()
	case bare && a.changesEvent():
		return a.travel(func(t *travel.Trip) error { return t.ChangeEvent(eventOption.of(a)) })
	case bare && t.Question() != "":
		a.show(a.questionMessage(""))
		return nil
	case t.Journey == nil && (bare || stopOption.of(a) || repairOption.of(a)):
		return travel.ErrNoJourney
	case !a.referee():
		return a.requestTravel(o)
	}
	switch err := a.leaveFight(); {
	case err != nil:
		return err
	case stopOption.of(a):
		return a.travel((*travel.Trip).Stop)
	case repairOption.of(a):
		return a.travel((*travel.Trip).Repair)
	}
	if err := a.clearToGo(o); err != nil {
		return err
	}
	o.Event, o.Leader = eventOption.of(a), askerOption.of(a)
	o.Full = o.Full || eventOption.given(a)
	return a.travel(func(t *travel.Trip) error { return t.Go(o) })
}

func (a *Action) requestTravel(o travel.Orders) error {
	t, allowed := a.trip(), a.Call
	underWay := t.Journey != nil && !o.SetsOut()
	if underWay {
		allowed = with(allowed, idOption.is(t.Journey.Leg.ID))
	}
	if own := a.game.Character(a.user); own != nil {
		allowed = with(allowed, askerOption.is(own.ID))
	}
	switch route, err := t.Plan(o); {
	case stopOption.of(a):
		return a.request("end the journey here", allowed)
	case repairOption.of(a):
		return a.request("spend a day on repairs", allowed)
	case err != nil:
		return err
	default:
		return a.request(view.TravelWish(route, underWay), allowed)
	}
}

// leaveFight ends any fight, since the next leg or site leaves its foes behind. It asks first, whatever else was confirmed.
func (a *Action) leaveFight() error {
	if !a.game.Fight.On() {
		return nil
	} else if len(a.game.Foes().Able()) > 0 && !pursuedOption.given(a) {
		return warning(with(a.Call, pursuedOption.is(false)), "End it and travel on", "A fight is still on.")
	}
	defer fight.ClearFallen(a.scene)
	return a.game.Fight.End(a.scene)
}

// clearToGo asks before the party travels on in a wreck, or with someone still in a foe's grip, whom that frees.
func (a *Action) clearToGo(o travel.Orders) error {
	var doubts []chat.Text
	foes := a.game.Foes()
	for _, c := range a.game.Party() {
		if hold := c.HoldBy(foes); hold != "" {
			doubts = append(doubts, chat.Textf("%s is %s. To go on frees them; `/char away` leaves them.", c.Name, hold))
			a.scene.LiftNamed(c, hold)
		}
	}
	if wreck := a.wreck(o); wreck != "" {
		doubts = append(doubts, chat.Textf("%s is wrecked. `/company edit` repairs it, `/travel ship:` takes another, and `/travel stop:true` ends the journey.", wreck))
	}
	if len(doubts) == 0 {
		return nil
	}
	return a.confirm("Go on anyway", chat.Lines(doubts...))
}

// travel takes a step of a journey, and offers whatever comes next.
func (a *Action) travel(step func(*travel.Trip) error) error {
	t := a.trip()
	asked := t.Question()
	if err := step(t); err != nil {
		return err
	}
	a.fillIn(asked)
	a.briefOnLeg()
	switch t.Question() {
	case "":
		a.offerOnward()
	case asked:
		a.refill(a.questionMessage(textOption.of(a)))
	default:
		a.putQuestion()
	}
	return nil
}

// offerOnward offers the next steps. They follow from public facts alone, so that they give away no secret.
func (a *Action) offerOnward() {
	t := &a.game.Travel
	if len(a.game.Foes().Able()) > 0 && !a.game.Fight.On() {
		a.offer(startFightButton())
	}
	if j := t.Journey; j != nil {
		if a.offerNextLeg(); j.Leg.Open {
			a.public.Text = view.ProgressBar(j.Progress())
		}
		if j.CanRepair() {
			a.offer(button("Stop for repairs", chat.Lasting, call("travel", idOption.is(j.Leg.ID), repairOption.is(true))))
		}
	}
	for _, arrived := range happened[travel.Arrived](a) {
		if a.offer(a.exploreButtons(arrived.To)...); a.game.Explored.Afield() {
			a.offer(endExpeditionButton())
		}
	}
	if t.Invitation != nil && len(a.public.Buttons) < routineButtons {
		a.offer(storyButton(*t.Invitation))
	}
}

// offerNextLeg leads back to the journey, if one is under way and waits on nothing.
func (a *Action) offerNextLeg() {
	if j := a.game.Travel.Journey; j != nil && a.game.Travel.Question() == "" {
		label := "Next leg"
		if j.Leg.Open {
			label = "Continue"
		}
		a.offer(button(label, chat.Lasting, call("travel", idOption.is(j.Leg.ID))).Styled(chat.Primary))
	}
}

// happened lists the action's events of one type.
func happened[E odd.Event](a *Action) (found []E) {
	for _, e := range a.scene.Events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func weather(a *Action) error {
	t := &a.game.Travel
	// Only the referee changes weather that is already in play.
	if t.Weather != (travel.Weather{}) && !a.referee() && a.table.Running() != "" {
		if a.clime() != (travel.Clime{}) {
			return a.mustReferee()
		}
		a.tell("%s", view.Event(travel.Forecast{Weather: t.Weather}))
		return nil
	}
	t.TurnWeather(a.scene, a.clime())
	return nil
}
