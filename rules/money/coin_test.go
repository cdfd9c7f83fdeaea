package money

import (
	"testing"

	"pgregory.net/rapid"
)

func TestCoinAsPeopleWriteIt(t *testing.T) {
	for typed, want := range map[string]Coin{
		"3g 20s": 32000, "3G20S5P": 32005, "20": 2000, "-50p": -50, "+ 2 shillings and 6 pence": 206, "1,500g": 1500 * Guilder, "1g, 5s": 10500,
		"2 gold, 30 silver": 23000,
	} {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("%q: got %d, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "g", "1.5g", "3g 20", "3 20s", "5 gp", "1,5s", "9999999999g", "3g -2s"} {
		if got, err := Parse(typed); err == nil {
			t.Errorf("%q was read as %s", typed, got)
		}
	}
}

func TestCoinReadsBackAndSplitsWhole(t *testing.T) {
	for seed := range 1000 {
		coin, n := Coin(rapid.Int64Range(0, int64(Max)).Example(seed)), 1+seed%9
		if read, err := Parse(coin.String()); read != coin || err != nil {
			t.Fatalf("%d is written %s, which reads %d, %v", coin, coin, read, err)
		}
		shares, sum := coin.Split(n), Coin(0)
		for _, share := range shares {
			sum += share
		}
		if sum != coin || shares[0]-shares[n-1] > Penny {
			t.Fatalf("%s splits into %v", coin, shares)
		}
	}
}
