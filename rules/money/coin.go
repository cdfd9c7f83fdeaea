// Package money is guilders, shillings and pennies.
package money

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/words"
)

// Coin is money, counted in pennies.
type Coin int64

// The coins.
const (
	Penny    Coin = 1
	Shilling      = 100 * Penny
	Guilder       = 100 * Shilling

	Max = 1_000_000_000 * Guilder
)

var denominations = []struct {
	worth Coin
	names []string
}{
	{Guilder, []string{"g", "guilder", "guilders", "gold"}},
	{Shilling, []string{"s", "shilling", "shillings", "silver", ""}},
	{Penny, []string{"p", "penny", "pennies", "pence"}},
}

// String reads "3g 20s".
func (c Coin) String() string {
	if c < 0 {
		return "-" + (-c).String()
	} else if c == 0 {
		return "0s"
	}
	var parts []string
	for _, d := range denominations {
		if n := c / d.worth; n > 0 {
			parts = append(parts, strconv.FormatInt(int64(n), 10)+d.names[0])
		}
		c %= d.worth
	}
	return strings.Join(parts, " ")
}

var coins = regexp.MustCompile(`^(\d{1,3}(?:,\d{3}){1,2}|\d{1,10}) ?([a-z]*)(?:,? and |, |,| |)`)

// Parse reads "3g 20s", "-50p" or "1,500 guilders". A bare number is shillings.
func Parse(text string) (Coin, error) {
	const unreadable check.Refusal = "I can't read that as money. Write it like 3g 20s, 50p or -10s."
	text = strings.ToLower(words.OneLine(text))
	rest := strings.TrimLeft(text, "+-−– ")
	var sum Coin
	for first := true; first || rest != ""; first = false {
		m := coins.FindStringSubmatch(rest)
		if m == nil {
			return 0, unreadable
		}
		rest = rest[len(m[0]):]
		n, err := strconv.ParseInt(strings.ReplaceAll(m[1], ",", ""), 10, 64)
		worth := denomination(m[2])
		if err != nil || worth == 0 || m[2] == "" && (!first || rest != "") {
			return 0, unreadable
		}
		sum += Coin(n) * worth
		if sum > Max {
			return 0, errTooRich
		}
	}
	if strings.ContainsAny(text, "-−–") {
		sum = -sum
	}
	return sum, nil
}

var errTooRich = check.Refuse("Money goes up to %s.", Max)

func denomination(name string) Coin {
	for _, d := range denominations {
		if slices.Contains(d.names, name) {
			return d.worth
		}
	}
	return 0
}

// MarshalText writes money as people read it.
func (c Coin) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what Parse does.
func (c *Coin) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// Add puts a sum in a purse, or with a negative one spends it. Nobody goes into debt.
func (c *Coin) Add(sum Coin) error {
	switch after := *c + sum; {
	case after < 0:
		return check.Refuse("That takes %s, and there is only %s.", -sum, *c)
	case after > Max:
		return errTooRich
	}
	*c += sum
	return nil
}

// Split shares the coin among n. The first shares take the odd pennies.
func (c Coin) Split(n int) []Coin {
	shares := make([]Coin, n)
	for i := range shares {
		shares[i] = c / Coin(n)
		if Coin(i) < c%Coin(n) {
			shares[i]++
		}
	}
	return shares
}
