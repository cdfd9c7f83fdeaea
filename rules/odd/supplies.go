package odd

import (
	"regexp"
	"strconv"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/words"
)

// Torches and uses go by an item's name, so that they work wherever the item was written: on a sheet, in a pack or in a stat line.
var (
	usesMark  = regexp.MustCompile(`(?i)[(,] ?(\d{1,4}) (use|dose|charge)s?(?: left)?\)`)
	torchName = regexp.MustCompile(`(?i)^(?:an? )?(?:(?:pitch|tar|reed|wooden|spare) )?torch(?:es)?(?: ?\((\d{1,4})[a-z ]*\))?$`)
)

// Tally is the number in an item's name that counts down.
type Tally struct {
	Left          int
	Unit          string // empty in "Torches (6)"
	before, after string
}

// Tally reads the number in the item's name, if it has one.
func (i Item) Tally() (t Tally, found bool) {
	if !strings.Contains(i.Name, ")") {
		return t, false
	}
	at := usesMark.FindStringSubmatchIndex(i.Name)
	if at != nil {
		t = Tally{Unit: strings.ToLower(i.Name[at[4]:at[5]]), before: i.Name[:at[2]], after: i.Name[at[1]-1:]}
	} else {
		at = torchName.FindStringSubmatchIndex(i.Name)
		if at == nil || at[2] < 0 {
			return t, false
		}
		t = Tally{before: i.Name[:at[2]], after: i.Name[at[3]:]}
	}
	t.Left, _ = strconv.Atoi(i.Name[at[2]:at[3]]) // a few digits
	return t, true
}

// Name is the item's name, with what is Left.
func (t Tally) Name() string {
	if t.Unit == "" {
		return t.before + strconv.Itoa(t.Left) + t.after
	}
	return words.Clip(t.before+words.Count(t.Left, t.Unit)+t.after, check.MaxName)
}

// IsTorch is true of a plain torch, or a bundle of them.
func (i Item) IsTorch() bool { return !i.IsArcanum() && !i.Touches() && torchName.MatchString(i.Name) }

// RunsDown reports whether using an item spends some of it.
func (i Item) RunsDown() bool {
	_, counted := i.Tally()
	return counted || i.IsTorch() || i.Consumable || i.Charges > 0
}
