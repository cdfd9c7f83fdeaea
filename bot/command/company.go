package command

import (
	"cmp"
	"slices"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

var (
	companyOption = lineOption("company", "Which; your own if left out").suggesting(func(a *Action, typed string) []chat.Choice {
		return a.companies().suggest(typed)
	})
	companyNameOption = nameOption("name", "What it is called, or one of the book's").suggesting(func(_ *Action, typed string) []chat.Choice {
		return bookCompanies().suggest(typed)
	})
	membersOption  = numberOption("members", "How many belong to it", 0, company.MaxMembers)
	enemyOption    = flagOption("enemy", "The referee's own: its numbers are secret")
	militaryOption = flagOption("military", "Every member can fight")
	pursuitOption  = choiceOption("pursuit", "Funds is 1s a member; growth is half as many again, up to 100", company.Funds, company.Growth)
	unitNameOption = nameOption("name", "What the Unit is called")
	unitSizeOption = numberOption("size", "How many are in it", 1, company.MaxMembers)
	unitHPOption   = numberOption("hp", "7 for soldiers, 3 for conscripts", 1, odd.MaxHP)
	assetOption    = lineOption("what", "A ship, a building or a cannon").suggesting(func(_ *Action, typed string) []chat.Choice { return assets().suggest(typed) })
)

func companyCommands() []Command {
	return []Command{
		{Name: "company found", Help: "Found a Company, or bring in one of the book's", Run: foundCompany,
			Options: []AnyOption{companyNameOption.required(), membersOption, enemyOption, hiddenOption.about("An enemy that the players have not heard of"), militaryOption}},
		{Name: "company show", Help: "A Company's members, treasury and forces", Options: []AnyOption{companyOption}, Run: showCompany},
		{Name: "company month", Help: "Spend a month on funds or growth", Options: []AnyOption{pursuitOption.required(), companyOption}, Run: spendMonth},
		{Name: "company unit", Help: "Raise a Unit from the members", Run: raiseUnit, Options: []AnyOption{
			unitNameOption.required(), unitSizeOption.required(), unitHPOption.required(), attackOption.about("Its dice; d6 if left out"), armourOption, companyOption}},
		{Name: "company buy", Help: "Buy a ship, a building or a cannon", Options: []AnyOption{assetOption.required(), newNameOption.about("A name for it"), companyOption, countOption}, Run: buyAsset},
		{Name: "company regroup", Help: "Rest a Company's Units after a battle", Options: []AnyOption{companyOption}, Run: func(a *Action) error {
			c, err := a.managed()
			if err == nil {
				c.Regroup(a.scene)
			}
			return err
		}},
	}
}

func (a *Action) companies() picker[*company.Company] {
	return picker[*company.Company]{
		things: a.game.Companies.Companies, unknown: "There is no Company called “%s”.",
		name: func(c *company.Company) string { return c.Name }, id: func(c *company.Company) odd.ID { return c.ID },
	}.where(func(c *company.Company) bool { return !c.Hidden || a.referee() })
}

func bookCompanies() picker[company.Company] {
	return picker[company.Company]{things: content.TheBook().Companies, name: func(c company.Company) string { return c.Name }}
}

func assets() picker[company.Force] {
	return picker[company.Force]{
		things: content.TheBook().Assets, unknown: "A Company can't buy “%s”. Pick from the list.",
		name: func(f company.Force) string { return f.Name },
		note: func(f company.Force) string {
			if f.Price == 0 {
				return "the referee’s to grant"
			}
			return f.Price.String()
		},
	}
}

func (a *Action) manages(c *company.Company) bool {
	return a.referee() || !c.Enemy && slices.Contains(c.Managers, a.user)
}

func (a *Action) mustManage(c *company.Company) error {
	switch {
	case a.manages(c):
		return nil
	case c.Enemy:
		return odd.Refuse("Only the referee acts for %s.", c.Name)
	}
	return odd.Refuse("You don't run %s. One who does can add you with /company edit manager.", c.Name)
}

const errNoCompany odd.Refusal = "There is no Company yet. /company found starts one."

// company is the one named, or else the user's own, or else the only one.
func (a *Action) company() (*company.Company, error) {
	p := a.companies()
	if own := p.where(func(c *company.Company) bool { return a.manages(c) && !c.Enemy }); len(own.things) > 0 && !companyOption.given(a) {
		p = own
	}
	return p.orOnly(a, companyOption, errNoCompany)
}

func (a *Action) managed() (*company.Company, error) {
	c, err := a.company()
	if err != nil {
		return nil, err
	}
	return c, a.mustManage(c)
}

func foundCompany(a *Action) error {
	founding := company.Company{Name: companyNameOption.of(a), Members: max(len(a.game.Party()), 1)}
	// A few letters that happen to begin one of the book's names are a name of their own.
	if book := bookCompanies().match(founding.Name); len(book) == 1 && len(founding.Name) >= len("Hopesend") {
		founding = book[0]
	}
	membersOption.set(a, &founding.Members)
	founding.Hidden, founding.Military = hiddenOption.of(a), militaryOption.of(a)
	founder := cmp.Or(managerOption.of(a), a.user)
	if founding.Enemy = enemyOption.of(a) || founding.Hidden; founding.Enemy {
		if err := a.mustReferee(); err != nil {
			return err
		}
	} else if founding.Managers = []odd.Player{founder}; !a.referee() && (founding.Members > len(a.game.Party())+1 || founding.Military) {
		wish := chat.Textf("found %s, with %s", founding.Name, words.Count(founding.Members, "member"))
		if founding.Military {
			wish += " who can all fight"
		}
		return a.request(wish, with(a.Call, managerOption.is(a.user)))
	}
	c, err := a.game.Companies.Found(a.scene, founding)
	if err != nil {
		return err
	}
	if c.Enemy {
		if a.secret.Card = view.CompanyCard(c); !c.Hidden {
			a.say("Enter **%s**.", c.Name)
		}
		return nil
	}
	a.say("A new Company: **%s**.", c.Name)
	a.public.Card = view.CompanyCard(c)
	a.offer(monthButtons(c)...)
	return nil
}

func monthButtons(c *company.Company) []chat.Button {
	month := call("company month", companyOption.is(ref(c.ID)))
	return []chat.Button{
		button("A month of funds", chat.Either, with(month, pursuitOption.is(company.Funds))),
		button("A month of growth", chat.Either, with(month, pursuitOption.is(company.Growth))),
	}
}

func showCompany(a *Action) error {
	c, err := a.company()
	switch {
	case err != nil:
	case !c.Enemy:
		a.show(chat.Message{Card: view.CompanyCard(c), Buttons: monthButtons(c)})
	case a.referee():
		a.private.Card = view.CompanyCard(c)
	default:
		a.private.Card = view.EnemyCard(c.Name, c.Sightings())
	}
	return err
}

func spendMonth(a *Action) error {
	c, err := a.managed()
	if err != nil {
		return err
	} else if !a.referee() && (a.game.Explored.Expedition != nil || a.game.Fight.On()) { // it would move everyone's clock
		return a.request(chat.Textf("spend a month on %s", c.Name), with(a.Call, companyOption.is(ref(c.ID))))
	}
	if err := c.Month(a.scene, pursuitOption.of(a)); err != nil {
		return err
	}
	if a.sayOfCompany(c, "%s", view.Small(view.Date(a.game.Time))); !c.Enemy {
		a.offer(monthButtons(c)...)
	}
	return nil
}

func raiseUnit(a *Action) error {
	c, err := a.managed()
	if err != nil {
		return err
	}
	unit := company.Force{
		Name: unitNameOption.of(a), Size: odd.Full(unitSizeOption.of(a)), HP: odd.Full(unitHPOption.of(a)),
		Damage: attackOption.of(a), Armour: armourOption.of(a), Kind: company.Unit,
	}
	if err := unit.Validate(); err != nil {
		return err
	}
	return c.Raise(a.scene, unit, a.referee())
}

func buyAsset(a *Action) error {
	c, err := a.managed()
	if err != nil {
		return err
	}
	asset, count, err := assets().counted(a, assetOption)
	if err != nil {
		return err
	} else if asset.Price == 0 && !a.referee() {
		return odd.Refuse("The book puts no price on a %s, so only the referee can grant one.", asset.Name)
	}
	newNameOption.set(a, &asset.Name)
	return c.Buy(a.scene, asset, count)
}
