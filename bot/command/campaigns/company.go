package campaigns

import (
	"cmp"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var (
	companyOption = action.LineOption("company", "Which Company; yours if left out").PublicFromPlayers().Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return companies(a).Suggest(typed)
	})
	companyNameOption = action.NameOption("name", "A new name, or that of one of the rulebook's Companies").PublicFromPlayers().Suggesting(func(_ *action.Action, typed string) []chat.Choice {
		return bookCompanies().Suggest(typed)
	})
	membersOption  = action.NumberOption("members", "How many belong to it", 0, company.MaxMembers)
	enemyOption    = action.FlagOption("enemy", "The referee runs it, and its numbers are secret")
	militaryOption = action.FlagOption("military", "Every member can fight")
	pursuitOption  = action.ChoiceOption("pursuit", "Funds raises 1 shilling a member. Growth adds 50% more members, up to 100 of them", company.Funds, company.Growth).Public()
	unitNameOption = action.NameOption("name", "What the Unit is called").PublicFromPlayers()
	unitSizeOption = action.NumberOption("size", "How many are in it", 1, company.MaxMembers).PublicFromPlayers()
	unitHPOption   = action.NumberOption("hp", "7 for soldiers, 3 for conscripts", 1, odd.MaxHP).PublicFromPlayers()
	assetOption    = action.LineOption("what", "A ship, a building or a cannon").PublicFromPlayers().Suggesting(func(_ *action.Action, typed string) []chat.Choice { return assets().Suggest(typed) })
)

func companyCommands() []action.Command {
	return []action.Command{
		{Name: "company found", Help: "Found a Company, or bring in one from the rulebook", Run: foundCompany,
			Options: []action.AnyOption{companyNameOption.Required(), membersOption, enemyOption, action.HiddenOption.About("An enemy that the players have not heard of"), militaryOption, managerOption.Unlisted()}},
		{Name: "company show", For: action.Anyone, Help: "See a Company's members, treasury and forces", Options: []action.AnyOption{companyOption}, Run: showCompany},
		{Name: "company month", Help: "Spend a month on funds or growth", Options: []action.AnyOption{pursuitOption.Required(), companyOption}, Run: spendMonth},
		{Name: "company unit", Help: "Raise a Unit from the members", Run: raiseUnit, Options: []action.AnyOption{
			unitNameOption.Required(), unitSizeOption.Required(), unitHPOption.Required(), action.AttackOption.About("Its damage dice; d6 if left out"), action.ArmourOption, companyOption}},
		{Name: "company buy", Help: "Buy a ship, a building or a cannon", Options: []action.AnyOption{assetOption.Required(), action.NewNameOption.About("A name for it"), companyOption, action.CountOption}, Run: buyAsset},
		{Name: "company regroup", Help: "Rest a Company's Units after a battle", Options: []action.AnyOption{companyOption}, Run: func(a *action.Action) error {
			c, err := managed(a)
			if err == nil {
				c.Regroup(a.Scene)
			}
			return err
		}},
	}
}

func companies(a *action.Action) action.Picker[*company.Company] {
	return action.Picker[*company.Company]{
		Things: a.Game.Companies.Companies, Unknown: "There is no Company called “%s”.",
		Name: func(c *company.Company) string { return c.Name }, ID: func(c *company.Company) odd.ID { return c.ID },
	}.Where(func(c *company.Company) bool { return !c.Hidden || a.IsReferee() })
}

func bookCompanies() action.Picker[company.Company] {
	return action.Picker[company.Company]{Things: content.TheBook().Companies, Name: func(c company.Company) string { return c.Name }}
}

func assets() action.Picker[company.Force] {
	return action.Picker[company.Force]{
		Things: content.TheBook().Assets, Unknown: "A Company can't buy “%s”. Pick from the list.",
		Name: func(f company.Force) string { return f.Name },
		Note: func(f company.Force) string {
			if f.Price == 0 {
				return "the referee’s to grant"
			}
			return f.Price.String()
		},
	}
}

const errNoCompany check.Refusal = "There is no Company yet. /company found starts one."

// chosenCompany is the one named, or else the user's own, or else the only one.
func chosenCompany(a *action.Action) (*company.Company, error) {
	p := companies(a)
	own := p.Where(func(c *company.Company) bool { return a.Manages(c) && !c.Enemy })
	if len(own.Things) > 0 && !companyOption.Given(a) {
		p = own
	}
	return p.OrOnly(a, companyOption, errNoCompany)
}

func managed(a *action.Action) (*company.Company, error) {
	c, err := chosenCompany(a)
	if err != nil {
		return nil, err
	}
	return c, a.MustManage(c)
}

func foundCompany(a *action.Action) error {
	founding := company.Company{Name: companyNameOption.Of(a), Members: max(len(a.Game.Party()), 1)}
	// A few letters that happen to begin one of the book's names are a name of their own.
	book := bookCompanies().Match(founding.Name)
	fromBook := len(book) == 1 && len(founding.Name) >= len("Hopesend")
	if fromBook {
		founding = book[0]
	}
	membersOption.Set(a, &founding.Members)
	founding.Enemy = enemyOption.Of(a)
	founding.Hidden = action.HiddenOption.Of(a)
	founding.Military = militaryOption.Of(a)
	if founding.Enemy || founding.Hidden {
		if err := a.Must(action.Referees); err != nil {
			return err
		}
	}
	if !a.IsReferee() && (fromBook || !a.Game.IsModest(founding)) {
		wish := chat.Textf("found %s, with %s", founding.Name, words.Count(founding.Members, "member"))
		if founding.Military {
			wish += " who can all fight"
		}
		if fromBook {
			wish += " and all the forces that the book gives it"
		}
		return a.AskReferee(wish, a.Call)
	}
	c, err := a.Game.FoundCompany(a.Scene, founding, cmp.Or(managerOption.Of(a), a.Asker()))
	switch {
	case err != nil:
	case c.Enemy:
		a.Secret.Card = view.Referee.CompanyCard(c)
	default:
		a.Public.Card = view.CompanyCard(odd.Know(c))
	}
	return err
}

func showCompany(a *action.Action) error {
	c, err := chosenCompany(a)
	switch {
	case err != nil:
	case !c.Enemy:
		a.ShowTable(chat.Message{Card: view.CompanyCard(odd.Know(c)), Buttons: view.MonthButtons(c.ID)})
	case a.IsReferee():
		a.Private.Card = view.Referee.CompanyCard(c)
	default:
		a.Private.Card = view.EnemyCard(c.Name, c.Sightings())
	}
	return err
}

func spendMonth(a *action.Action) error {
	c, err := managed(a)
	if err != nil {
		return err
	} else if !a.IsReferee() { // it would move everyone's clock
		return a.AskReferee(chat.Textf("have %s spend a month on %s", c.Name, pursuitOption.Of(a)), a.Again(companyOption.Is(call.Ref(c.ID))))
	}
	return a.Game.SpendMonth(a.Scene, c, pursuitOption.Of(a))
}

func raiseUnit(a *action.Action) error {
	c, err := managed(a)
	if err != nil {
		return err
	}
	unit := company.Force{
		Name: unitNameOption.Of(a), Size: odd.Full(unitSizeOption.Of(a)), HP: odd.Full(unitHPOption.Of(a)),
		Damage: action.AttackOption.Of(a), Armour: action.ArmourOption.Of(a),
	}
	a.TrustReferee()
	return c.Raise(a.Scene, unit)
}

func buyAsset(a *action.Action) error {
	c, err := managed(a)
	if err != nil {
		return err
	}
	asset, count, err := assets().Counted(a, assetOption)
	if err != nil {
		return err
	}
	a.TrustReferee()
	action.NewNameOption.Set(a, &asset.Name)
	return c.Buy(a.Scene, asset, count)
}
