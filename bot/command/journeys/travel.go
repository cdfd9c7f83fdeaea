package journeys

import (
	"cmp"

	"oddbot/rules/travel"

	"oddbot/bot/action"
	"oddbot/bot/command/expeditions"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/odd"
)

var (
	byOption        = action.ChoiceOption("by", "Set out this way; leave it out for the next leg", travel.Modes...).Public()
	goalOption      = action.NameOption("to", "Where to: a site, or any place").Public().Suggesting(expeditions.SiteOption.Suggest)
	milesOption     = action.NumberOption("miles", "How far there is to go", 1, travel.MaxMiles).Public()
	daysOption      = action.NumberOption("days", "How far there is to go, in ordinary days", 1, travel.MaxDays).Public()
	routeOption     = action.ChoiceOption("way", "The ground underfoot, or what carries the party", travel.Ways...).Public()
	paceOption      = action.ChoiceOption("pace", "Careful is slower and makes Challenges easier; the faster ones, harder", travel.Paces...).Public()
	climateOption   = action.ChoiceOption("climate", "Where the weather starts from", travel.Climates...).Public()
	seasonOption    = action.ChoiceOption("season", "Summer starts hotter, and winter colder", travel.Seasons...).Public()
	intervalOption  = action.DiceOption("interval", "Days to each leg and its event: 1, d3, 7").Public()
	ridingOption    = action.FlagOption("mounted", "Everyone rides: twice the speed, except in severe country").Public()
	burdenedOption  = action.FlagOption("burdened", "An extreme load: half speed").Public()
	nightOption     = action.FlagOption("night", "Go overland by night: half speed, and harder Challenges").Public()
	oarsOption      = action.FlagOption("oars", "There are oars aboard, to row out of a calm").Public()
	fullOption      = action.FlagOption("full", "Roll weather and events even on a trip of three days or fewer").Public()
	repairOption    = action.FlagOption("repair", "Spend a day on a damaged vessel, in port or on the ground").Public()
	stopOption      = action.FlagOption("stop", "End the journey here").Public()
	travellerOption = action.CarriedOption[odd.ID]("leader")
)

func travelCommands() []action.Command {
	return []action.Command{
		{Name: "travel", InScene: true, Help: "Set out on a journey, or run its next leg", Run: travelOn, Options: []action.AnyOption{
			byOption, goalOption, milesOption, daysOption, routeOption, paceOption, climateOption, intervalOption, eventOption,
			seasonOption, shipOption, ridingOption, burdenedOption, nightOption, oarsOption, fullOption, repairOption, stopOption,
			action.IDOption, travellerOption, expeditions.PursuedOption,
		}},
		{Name: "weather", For: action.Anyone, Help: "See the weather; the referee rolls how it shifts", Run: weather, Options: []action.AnyOption{climateOption, seasonOption}},
	}
}

// trip is the action, as the rules of travel take it.
func trip(a *action.Action) *travel.Trip {
	library := a.Library()
	return &travel.Trip{
		Scene: a.Scene, State: &a.Game.Travel, Book: content.Travel(), Terms: a.Terms(), Unrefereed: a.IsOpen(),
		Own: library.Events(), Arcana: library.Tier(odd.Starting),
		Draw: func(name string) (string, error) {
			table, found := library.Table(name)
			if !found {
				return "", odd.Refuse("This event draws on “%s”, but no pack here has that table. Add it with /pack add.", name)
			}
			drawn, err := table.Draw(a.Scene, library.Table)
			return drawn.Text, err
		},
		Read: library.Encounter,
	}
}

func orders(a *action.Action) (travel.Orders, error) {
	maybe := func(o action.Option[bool]) *bool {
		if !o.Given(a) {
			return nil
		}
		return new(o.Of(a))
	}
	o := travel.Orders{
		By: byOption.Of(a), To: goalOption.Of(a), Miles: milesOption.Of(a), Days: daysOption.Of(a), Way: routeOption.Of(a),
		Pace: paceOption.Of(a), Interval: intervalOption.Of(a), Clime: clime(a), Full: fullOption.Of(a),
		Mounted: maybe(ridingOption), Burdened: maybe(burdenedOption), Night: maybe(nightOption), Oars: maybe(oarsOption),
	}
	err := embark(a, &o)
	return o, err
}

func clime(a *action.Action) travel.Clime {
	return travel.Clime{Climate: climateOption.Of(a), Season: seasonOption.Of(a)}
}

// mustBeOnLeg refuses a control that was offered for an earlier leg.
func mustBeOnLeg(a *action.Action) error {
	if j := a.Game.Travel.Journey; action.IDOption.Given(a) && (j == nil || j.Leg.ID != action.IDOption.Of(a)) {
		return odd.Refusal("The party has already moved on from there. Use the newest leg’s buttons, or /travel.")
	}
	return nil
}

func travelOn(a *action.Action) error {
	t := trip(a)
	o, err := orders(a)
	if err := cmp.Or(mustBeOnLeg(a), err); err != nil {
		return err
	}
	bare := o == travel.Orders{} && !stopOption.Of(a) && !repairOption.Of(a)
	switch {
	case eventOption.Given(a) && !a.IsReferee():
		return a.Must(action.Referees)
	case bare && changesEvent(a):
		return takeStep(a, func(t *travel.Trip) error { return t.ChangeEvent(eventOption.Of(a)) })
	case bare && t.Question() != "":
		a.ShowTable(questionMessage(a, ""))
		return nil
	case t.Journey == nil && (bare || stopOption.Of(a) || repairOption.Of(a)):
		return travel.ErrNoJourney
	case !a.IsReferee():
		return requestTravel(a, o)
	}
	switch err := expeditions.LeaveFight(a); {
	case err != nil:
		return err
	case stopOption.Of(a):
		return takeStep(a, (*travel.Trip).Stop)
	case repairOption.Of(a):
		return takeStep(a, (*travel.Trip).Repair)
	}
	if err := clearToGo(a, o); err != nil {
		return err
	}
	o.Event, o.Leader = eventOption.Of(a), travellerOption.Of(a)
	o.Full = o.Full || eventOption.Given(a)
	return takeStep(a, func(t *travel.Trip) error { return t.Go(o) })
}

func requestTravel(a *action.Action, o travel.Orders) error {
	t := trip(a)
	underWay := t.Journey != nil && !o.SetsOut()
	if underWay {
		a.Call = a.Again(action.IDOption.Is(t.Journey.Leg.ID))
	}
	if own := a.Game.Character(a.User); own != nil {
		a.Call = a.Again(travellerOption.Is(own.ID))
	}
	switch route, err := t.Plan(o); {
	case stopOption.Of(a):
		return a.AskReferee("end the journey here", a.Call)
	case repairOption.Of(a):
		return a.AskReferee("spend a day on repairs", a.Call)
	case err != nil:
		return err
	default:
		return a.AskReferee(view.TravelWish(route, underWay), a.Call)
	}
}

// clearToGo asks before the party travels on in a wreck, or with someone still in a foe's grip, whom that frees.
func clearToGo(a *action.Action, o travel.Orders) error {
	var doubts []chat.Text
	foes := a.Game.Foes()
	for _, c := range a.Game.Party() {
		if hold := c.HoldBy(foes); hold != "" {
			doubts = append(doubts, chat.Textf("%s is %s. To go on frees them; `/char away` leaves them.", c.Name, hold))
			a.Scene.LiftNamed(c, hold)
		}
	}
	if wreck := wreck(a, o); wreck != "" {
		doubts = append(doubts, chat.Textf("%s is wrecked. `/company edit` repairs it, `/travel ship:` takes another, and `/travel stop:true` ends the journey.", wreck))
	}
	if len(doubts) == 0 {
		return nil
	}
	return a.Confirm("Go on anyway", chat.Lines(doubts...))
}

// takeStep takes a step of a journey, and offers whatever comes next.
func takeStep(a *action.Action, step func(*travel.Trip) error) error {
	t := trip(a)
	a.InScene = true
	asked := t.Question()
	if err := step(t); err != nil {
		return err
	}
	fillIn(a, asked)
	briefOnLeg(a)
	switch t.Question() {
	case "":
		offerOnward(a)
	case asked:
		a.Refill(questionMessage(a, textOption.Of(a)))
	default:
		PutQuestion(a)
	}
	return nil
}

// offerOnward shows how far the party has come, and leads from a journey's end to its site.
func offerOnward(a *action.Action) {
	if j := a.Game.Travel.Journey; j != nil && j.Leg.Open {
		a.Public.Text = view.ProgressBar(j.Progress())
	}
	for _, arrived := range action.Happened[travel.Arrived](a) {
		a.Offer(expeditions.ExploreButtons(a, arrived.To)...)
		if a.Game.Explored.Afield() {
			a.Offer(expeditions.EndExpeditionButton())
		}
	}
}

func weather(a *action.Action) error {
	t := &a.Game.Travel
	// Only the referee changes weather that is already in play.
	if t.Weather != (travel.Weather{}) && a.MustDecideOrBeAlone() != nil {
		if clime(a) != (travel.Clime{}) {
			return a.Must(action.Referees)
		}
		a.ToUser("%s", view.Event(travel.Forecast{Weather: t.Weather}))
		return nil
	}
	if err := a.MustDecideOrBeAlone(); err != nil {
		return err
	}
	t.TurnWeather(a.Scene, clime(a))
	return nil
}
