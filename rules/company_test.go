package rules_test

import (
	"testing"

	"oddbot/rules"
	"oddbot/rules/company"
	"oddbot/rules/money"
	"oddbot/rules/odd"
)

func (a *arena) found(founding company.Company) (c *company.Company) {
	a.do(func(s *odd.Scene) (err error) {
		c, err = a.FoundCompany(s, founding, "Toku")
		return err
	})
	return c
}

func TestACompanySpendsAMonthInTheTablesSight(t *testing.T) {
	a := newArena(t)
	firm := a.found(company.Company{Name: "Firm", Members: 3})
	a.do(func(s *odd.Scene) error { return a.SpendMonth(s, firm, company.Funds) })
	if firm.Treasury != 3*money.Shilling || a.Time != odd.Month || firm.Managers[0] != "Toku" || len(toldIn[rules.MonthSpent](a)) != 1 {
		t.Errorf("got %+v on day %d", firm, a.Time.Day())
	}
}

func TestNothingOfAHiddenCompanyIsToldToTheTable(t *testing.T) {
	a := newArena(t)
	cult := a.found(company.Company{Name: "Cult", Members: 10, Hidden: true})
	told := toldIn[odd.Fact](a)
	for _, do := range []deed{
		func(s *odd.Scene) error { return a.SpendMonth(s, cult, company.Growth) },
		func(s *odd.Scene) error { return cult.Edit(s, company.Edit{Name: new("Coven")}) },
	} {
		a.do(do)
		told = append(told, toldIn[odd.Fact](a)...)
	}
	if len(told) > 0 || !cult.Enemy || len(cult.Managers) > 0 || cult.Members != 15 || cult.Name != "Coven" {
		t.Errorf("got %+v, and the table heard %+v", cult, told)
	}
}
