package view

import (
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/umpire"
	"oddbot/rules/words"
)

// umpiredSteps is the controls of a scene that the bot referees. What matters most comes first, as the last may not fit.
func (s scene) umpiredSteps() chat.Message {
	o := s.umpire
	switch {
	case s.Journey.Asking:
	case !slices.ContainsFunc(s.Party, isLiveCharacter) && (s.Here != nil || len(s.foes) > 0):
		s.succession()
		if s.steps.WordsAlone() {
			s.steps.Offer(call.NewCharacterButton().Styled(chat.Primary))
		}
		return *s.steps
	case s.Round > 0:
		s.playersSteps()
		s.choiceButtons(umpire.Fate, umpire.Run, umpire.Talk, umpire.Bribe)
		if s.steps.WordsAlone() || len(s.foes) == 0 {
			s.steps.Offer(s.refereesSteps()...)
		}
		return *s.steps
	case o.Stuck:
		s.choiceButtons(umpire.Fate, umpire.Help)
	case o.Barred:
		s.attack()
		s.ways()
		s.tending()
		s.choiceButtons(umpire.Help, umpire.Talk, umpire.Bribe, umpire.GoHome)
		s.journey()
		s.peek()
		if s.Here == nil && s.Journey.Leg == "" { // foes that a player has put there
			s.button("Start fight", chat.Lasting, call.StartFight{})
		}
	case o.InTown:
		s.town()
	default:
		s.exploring()
	}
	s.succession()
	return *s.steps
}

// foesHeading does not call those foes who mean no harm.
func (s scene) foesHeading() chat.Text {
	if s.umpire != nil && s.Round == 0 && !s.umpire.Barred {
		return "**Also here**\n"
	}
	return "**Foes**\n"
}

// barredHint says what passing a wary foe costs.
func (s scene) barredHint() chat.Text {
	barred := s.umpire != nil && s.umpire.Barred && s.Round == 0 && s.Here != nil
	return chat.When(barred, "\n-# To go on past takes a DEX Save. Going back is safe.")
}

func isLiveCharacter(c *odd.Creature) bool { return c.IsCharacter() && c.InPlay() }

func (s scene) exploring() {
	s.choiceMenu("Examine…", umpire.Examine)
	s.choiceButtons(umpire.Help, umpire.Act, umpire.Force, umpire.Talk, umpire.Invite, umpire.SellAll)
	s.landfall()
	s.loot()
	if len(s.foes) > 0 { // Attack… takes the room of the stash's menu
		s.Stash = odd.Bag{}
	}
	s.lull()
	s.attack()
	s.choiceButtons(umpire.GoHome)
	s.peek()
}

func (s scene) town() {
	s.choiceMenu("Set out for…", umpire.SetOut)
	s.choiceMenu("Hire, buy or sell…", umpire.Sell, umpire.Buy)
	s.choiceMenu("Examine…", umpire.Talk, umpire.Examine, umpire.Act, umpire.Force)
	s.ways()
	s.tending()
	if s.umpire.Advance {
		s.steps.Offer(call.Button("Advance", chat.Lasting, call.Advance{}).Styled(chat.Primary))
	}
	s.choiceButtons(umpire.Help, umpire.SellAll, umpire.Befriend)
	if s.umpire.Ailing {
		s.button("Full Rest", chat.Lasting, call.Rest{Kind: "full"})
	}
	s.choiceButtons(umpire.GoHome)
	s.journey()
	s.button("Search", lifeAt(s.Here.Spot), call.Search{At: s.Here.Spot})
	s.peek()
}

func (s scene) choicesOf(kinds []umpire.Kind) (choices []umpire.Choice) {
	for _, kind := range kinds {
		for _, c := range s.umpire.Choices {
			if c.Kind == kind {
				choices = append(choices, c)
			}
		}
	}
	return choices
}

// mostButtons of the umpire's at a time leaves room for those that every scene has.
const mostButtons = 6

func (s scene) choiceButtons(kinds ...umpire.Kind) {
	choices := s.choicesOf(kinds)
	for _, c := range choices[:min(len(choices), mostButtons)] {
		b := call.Button(c.Label, chat.Again, call.Choose{Scene: s.umpire.Scene, Choice: c.ID()})
		if c.Kind == umpire.Act || c.Kind == umpire.Fate {
			b = b.Styled(chat.Primary)
		}
		s.steps.Offer(b)
	}
}

func (s scene) choiceMenu(hint string, kinds ...umpire.Kind) {
	var listed []chat.Choice
	for _, c := range s.choicesOf(kinds) {
		listed = append(listed, chat.Choice{Label: c.Label, Value: c.ID(), Note: c.Note})
	}
	if len(listed) > 0 {
		s.steps.Menus = append(s.steps.Menus, call.Menu(hint, chat.Again, call.Choose{Scene: s.umpire.Scene, Choice: call.Picked}, listed))
	}
}

// stances words each manner, for one creature and for several.
var stances = map[odd.Manner][2]chat.Text{
	odd.Hostile:  {"**%s turns on you!**", "**%s turn on you!**"},
	odd.Wary:     {"%s warns you off.", "%s warn you off."},
	odd.Friendly: {"%s seems friendly.", "%s seem friendly."},
	odd.Trade:    {"%s is open to trade.", "%s are open to trade."},
	odd.Aloof:    {"%s leaves you be.", "%s leave you be."},
}

func umpireEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case umpire.Examined:
		return chat.Textf("**%s:** %s", e.Name, chat.Prose(e.Text)), true
	case umpire.Did:
		return chat.Textf("**%s** (%s)", e.Deed, e.Who), true
	case umpire.Turned:
		stance := stances[e.Manner]
		return chat.Textf(words.Agree(e.Several, stance[0], stance[1]), e.Who), true
	case umpire.Rumoured:
		return chat.Textf("**A rumour (%s):** %s", e.Site, chat.Prose(e.Text)), true
	case umpire.Departed:
		return chat.Lines(chat.Textf("You set out for **%s**, %s away.", e.Site, Span(e.Span)), chat.Prose(e.Sight)), true
	case umpire.SoldAll:
		return chat.Textf("You sell %s for **%s**. The stash has %s.", Names(e.What), e.Price, e.Has), true
	}
	return "", false
}
