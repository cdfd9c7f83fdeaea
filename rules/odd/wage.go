package odd

import "oddbot/rules/money"

// Wage is what a hireling is paid. The first day is paid on hiring, and each later one as it begins.
type Wage struct {
	Daily  money.Coin `json:"daily,omitempty"`
	Worked Minutes    `json:"worked,omitempty"` // of the day that was last charged for
	Owed   money.Coin `json:"owed,omitempty"`
}

// CoinChanged is money gained or spent.
type CoinChanged struct {
	Public
	Who     string
	By, Has money.Coin
}
