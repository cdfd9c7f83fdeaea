package journeys

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/expeditions"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
	"oddbot/rules/weather"
)

var (
	byOption       = action.ChoiceOption("by", "How to travel; leave it out to go on with the next leg", travel.Modes...).Public()
	goalOption     = action.NameOption("to", "Where to: a site, or any place").Public().Suggesting(expeditions.SiteOption.Suggest)
	milesOption    = action.NumberOption("miles", "The distance, in miles", 1, travel.MaxMiles).Public()
	daysOption     = action.NumberOption("days", "The distance, in days at a normal pace", 1, travel.MaxDays).Public()
	routeOption    = action.ChoiceOption("way", "The kind of ground, or the kind of vessel", travel.Ways...).Public()
	paceOption     = action.ChoiceOption("pace", "A slower pace makes Party Challenges easier, and a faster one makes them harder", travel.Paces...).Public()
	climateOption  = action.ChoiceOption("climate", "The region, which sets the weather", weather.Climates...).Public()
	seasonOption   = action.ChoiceOption("season", "The season, which makes the weather hotter or colder", weather.Seasons...).Public()
	intervalOption = action.DiceOption("interval", "How many days each leg lasts, such as 1, d3 or 7. Each leg has one event").Public()
	ridingOption   = action.FlagOption("mounted", "Everyone rides: twice the speed, except in severe country").Public()
	burdenedOption = action.FlagOption("burdened", "The party carries a very heavy load: half speed").Public()
	nightOption    = action.FlagOption("night", "Go overland by night: half speed, and harder Challenges").Public()
	oarsOption     = action.FlagOption("oars", "There are oars aboard, to row out of a calm").Public()
	fullOption     = action.FlagOption("full", "Roll weather and events even on a trip of three days or fewer").Public()
	repairOption   = action.FlagOption("repair", "Spend a day on a damaged vessel, in port or on the ground").Public()
	stopOption     = action.FlagOption("stop", "End the journey here").Public()
	shipOption     = action.LineOption("ship", "A Company's ship to sail in").Public().Suggesting(suggestShips)
	leaderOption   = action.CarriedOption[odd.ID]("leader")
)

func travelCommands() []action.Command {
	return []action.Command{
		{Name: "travel", InScene: true, Help: "Set out on a journey, or run its next leg", Run: travelOn, Options: []action.AnyOption{
			byOption, goalOption, milesOption, daysOption, routeOption, paceOption, climateOption, intervalOption, eventOption,
			seasonOption, shipOption, ridingOption, burdenedOption, nightOption, oarsOption, fullOption, repairOption, stopOption,
			action.IDOption, leaderOption,
		}},
		{Name: "weather", For: action.Anyone, Help: "See the weather. For a referee, this rolls how it changes", Run: showWeather, Options: []action.AnyOption{climateOption, seasonOption}},
	}
}

func setting(a *action.Action) rules.Setting {
	return rules.Setting{Atlas: a.Library(), Book: content.Travel(), Terms: a.Terms()}
}

func guide(a *action.Action) *travel.Guide { return a.Game.Guide(a.Scene, setting(a)) }

func voice(a *action.Action) rules.Voice { return rules.Voice{Player: a.User, Referee: a.IsReferee()} }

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
	if shipOption.Given(a) {
		ship, err := ships(a).One(a, shipOption)
		if err != nil {
			return o, err
		}
		o.Ship = ship.ID()
	}
	return o, nil
}

func ships(a *action.Action) action.Picker[company.Combatant] {
	return a.Forces().Where(func(c company.Combatant) bool { return a.Game.Ship(c.ID()) != nil }).
		OrElse("No Company has a ship called “%s”. /company buy gets one.")
}

func suggestShips(a *action.Action, typed string) []chat.Choice { return ships(a).Suggest(typed) }

func clime(a *action.Action) weather.Clime {
	return weather.Clime{Climate: climateOption.Of(a), Season: seasonOption.Of(a)}
}

// mustBeOnLeg refuses a control that was offered for an earlier leg.
func mustBeOnLeg(a *action.Action, leg odd.ID) error {
	j := a.Game.Travel.Journey
	if leg != "" && (j == nil || j.Leg.ID != leg) {
		return check.Refusal("The party has already moved on from there. Use the newest leg’s buttons, or /travel.")
	}
	return nil
}

func travelOn(a *action.Action) error {
	o, err := orders(a)
	if err := cmp.Or(mustBeOnLeg(a, action.IDOption.Of(a)), err); err != nil {
		return err
	}
	state := &a.Game.Travel
	stop := stopOption.Of(a)
	repair := repairOption.Of(a)
	picks := eventOption.Given(a)
	steers := o != travel.Orders{}
	switch {
	case picks && !a.IsReferee():
		return a.Must(action.Referees)
	case stop && (repair || steers || picks):
		return check.Refusal("The option “stop” ends the journey, so the other options would do nothing. Send it by itself.")
	case repair && (steers || picks):
		return check.Refusal("The option “repair” takes the whole day, so the other options would do nothing. Send it by itself, and give the others with the next leg.")
	case picks && !steers && state.AwaitsEvent(eventOption.Of(a)):
		return takeStep(a, func() error { return guide(a).ChangeEvent(eventOption.Of(a)) })
	case !steers && !stop && !repair && state.Question() != "":
		a.ShowTable(view.Question(a.Game.View(), ""))
		return nil
	case !steers && state.Journey == nil:
		return travel.ErrNoJourney
	case !a.IsReferee():
		return requestTravel(a, o)
	case stop:
		return takeStep(a, func() error { return a.Game.StopJourney(a.Scene, setting(a)) })
	case repair:
		return takeStep(a, func() error { return a.Game.RepairVessel(a.Scene, setting(a)) })
	}
	o.Event = eventOption.Of(a)
	o.Leader = leaderOption.Of(a)
	o.Full = o.Full || picks
	return takeStep(a, func() error { return a.Game.TravelOn(a.Scene, setting(a), o) })
}

func requestTravel(a *action.Action, o travel.Orders) error {
	j := a.Game.Travel.Journey
	underWay := j != nil && !o.SetsOut()
	if underWay {
		a.Call = a.Again(action.IDOption.Is(j.Leg.ID))
	}
	own := a.Game.Character(a.User)
	if own != nil {
		a.Call = a.Again(leaderOption.Is(own.ID))
	}
	switch {
	case stopOption.Of(a):
		return a.AskReferee("end the journey here", a.Call)
	case repairOption.Of(a):
		return a.AskReferee("spend a day on repairs", a.Call)
	}
	route, err := a.Game.PlanLeg(a.Scene, setting(a), o)
	if err != nil {
		return err
	}
	return a.AskTogether(view.TravelWish(route, underWay), a.Call)
}

// takeStep takes a step of a journey, and shows the question or the controls that it leaves.
func takeStep(a *action.Action, step func() error) error {
	state := &a.Game.Travel
	asked := state.Question()
	if err := step(); err != nil {
		return err
	}
	a.InScene = true
	fillIn(a, asked)
	a.Secret = view.Referee.LegControls(a.Scene.Events, guide(a))
	if reached := state.Landfall; reached != nil {
		reached.Site = expeditions.SiteCalled(a, reached.Name)
	}
	switch state.Question() {
	case "":
		showProgress(a)
	case asked:
		a.Refill(view.Question(a.Game.View(), wordsOption.Of(a)))
	default:
		PutQuestion(a)
		a.Summon(state.Awaited(&a.Game.World), "Over to you: %s")
	}
	return nil
}

// showProgress shows how far the party has come in a leg that has halted.
func showProgress(a *action.Action) {
	j := a.Game.Travel.Journey
	if j != nil && j.Leg.Open {
		a.Public.Text = view.ProgressBar(j.Progress())
	}
}

func showWeather(a *action.Action) error {
	t := &a.Game.Travel
	// Only the referee changes weather that is already in play.
	if t.Weather != (weather.Weather{}) && a.MustDecideOrBeAlone() != nil {
		if clime(a) != (weather.Clime{}) {
			return a.Must(action.Referees)
		}
		a.ToUser("%s", view.Weather(t.Weather))
		return nil
	}
	if err := a.MustDecideOrBeAlone(); err != nil {
		return err
	}
	t.TurnWeather(a.Scene, clime(a))
	return nil
}
