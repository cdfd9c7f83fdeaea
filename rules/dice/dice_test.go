package dice

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNotationFromOtherBots(t *testing.T) {
	for _, c := range []struct{ typed, formulas, comment string }{
		{"d20 duck under the beam", "d20", "duck under the beam"},
		{"d20 kick the door", "d20", "kick the door"},
		{"d20 plead", "d20", "plead"},
		{"d20 disarm it", "d20", "disarm it"},
		{"D12", "d12", ""},
		{"3 d6", "3d6", ""},
		{"3d6 + 5", "3d6+5", ""},
		{"2d6+5 + d8", "2d6+5+d8", ""},
		{"d6 − 1", "d6-1", ""},
		{"d%", "d100", ""},
		{"d250", "d250", ""},
		{"4d6kh3", "4d6kh3", ""},
		{"4d6 k3", "4d6kh3", ""},
		{"2d20 kl1", "2d20kl1", ""},
		{"4d6d1", "4d6kh3", ""},
		{"4d6pl1", "4d6kh3", ""},
		{"4d6dh1", "4d6kl3", ""},
		{"(1d6,1d8)kh1", "{d6,d8}kh1", ""},
		{"{d6, d8}kh", "{d6,d8}kh1", ""},
		{"3d6!", "3d6!", ""},
		{"3d6 * 10", "3d6×10", ""},
		{"3#3d6", "3d6 3d6 3d6", ""},
		{"2 3d6", "3d6 3d6", ""},
		{"d6 ; d8", "d6 d8", ""},
		{"d6 ! for luck", "d6", "for luck"},
		{"d6[fire]", "d6", "[fire]"},
		{"1d8 [slashing] + 1d6 [fire]", "d8+d6", "[slashing] [fire]"},
		{"d8[fire]+2 at it", "d8+2", "[fire] at it"},
		{"d20 - jump the gap", "d20", "jump the gap"},
		{"(the door) d6", "d6", "the door"},
		{"d8 axe + d4 poison", "d8+d4", "axe poison"},
		{"d8 (axe) + 2", "d8+2", "(axe)"},
		{"d20 jump the 10-20 ft gap", "d20", "jump the 10-20 ft gap"},
		{"d20 (again)", "d20", "(again)"},
		{"d20 xylophone", "d20", "xylophone"},
		{"d6 / 2", "d6/2", ""},
		{"2 * ( d6 + 1 ) damage", "2×(d6+1)", "damage"},
		{"((d6+d4)÷2 - 1)x(3)", "((d6+d4)/2-1)×3", ""},
		{"3#(2d6+6)*5", "(2d6+6)×5 (2d6+6)×5 (2d6+6)×5", ""},
	} {
		got, err := ParseRequest(c.typed)
		var want []Formula
		for f := range strings.FieldsSeq(c.formulas) {
			want = append(want, Formula(f))
		}
		if err != nil || !slices.Equal(got.Formulas, want) || got.Comment != c.comment {
			t.Errorf("%q: got %+v, %v", c.typed, got, err)
		}
	}
}

func TestWhatCannotBeReadWholeIsRefused(t *testing.T) {
	for _, typed := range []string{
		"", "d", "7", "d1!", "0d6", "d0", "1d6+", "4d6 d1", "d6 and d8", "1d20 adv", "2d6e6", "2d6 e6",
		"d4#2d6", "d4 # 2d6", "d4#2", "d8 axe + 2", "d8 axe - 1", "d8 axe-1", "d8 axe + STR", "d8 axe, d4 poison", "d8 axe; d4", "d8 axe plus 2", "d8 axe x2",
		"d8 axe *2", "d8 axe / 2", "d8 (+2)", "d8 [axe] * 2", "d8 (2 hands) + 2", "d20 with my +1 sword", "d20 adv + d4", "2(d6+1)", "(d6+1))", "(d6+1)kh1",
		"d6/0", "d6/(d4-2)", "d6/", "d6*1000000*1000000*1000000*1000000", strings.Repeat("(1+", 11) + "d6" + strings.Repeat(")", 11),
		"2d6kh3", "d6d1", "1001d6", "20#100d6", "21#d6", "0#d6", "d6>3", "d20 - dex", "d20 + str", "d6.5", "(d6", "d" + strings.Repeat("9", 30),
		strings.Repeat("1", 5000),
	} {
		if got, err := ParseRequest(typed); err == nil {
			t.Errorf("%.20q was read as %+v", typed, got)
		}
	}
}

func TestRolls(t *testing.T) {
	for _, c := range []struct {
		formula Formula
		faces   []int
		total   int
	}{
		{"2d6+1", []int{3, 4}, 8},
		{"4d6kh3", []int{1, 6, 2, 5}, 13},
		{"2d20kl1", []int{17, 4}, 4},
		{"d6!", []int{6, 6, 2}, 14},
		{"d66", []int{3, 5}, 35},
		{"d44", []int{3, 4}, 34},
		{"d666", []int{2, 6, 1}, 261},
		{"d6/2", []int{5}, 2},
		{"(d4-4)/2", []int{1}, -2},
		{"1+(d6+1)×d4/3", []int{4, 2}, 4},
		{"d6×5-d4", []int{3, 2}, 13},
		{Formula("d8+d6+1").Highest(), []int{3, 5}, 6},
		{"", nil, 0},
	} {
		if got := c.formula.Roll(Scripted(c.faces...)).Total; got != c.total {
			t.Errorf("%s on %v: got %d, want %d", c.formula, c.faces, got, c.total)
		}
	}
}

func TestChancesFollowDiceThatDependOnOthers(t *testing.T) {
	chances, ok := Chances(func(r Roller) bool { return r.Roll(D6) == 6 && r.Roll(D4) > 1 })
	if !ok || math.Abs(chances[true]-0.125) > 1e-12 {
		t.Errorf("got %v, want 1 in 8", chances)
	}
}

func TestChancesGiveUpAtOnceOnAHandfulOfDice(t *testing.T) {
	plays := 0
	_, ok := Chances(func(r Roller) int {
		plays++
		return Formula("999d2kh1").Roll(r).Total
	})
	if ok || plays != 1 {
		t.Errorf("answered: %v, after %d plays", ok, plays)
	}
}

func TestOnlyARequestTakesArithmetic(t *testing.T) {
	if f, rest, err := Cut("d6/d8 sword"); f != "d6" || rest != "/d8 sword" || err != nil {
		t.Errorf("got %q, %q, %v", f, rest, err)
	}
}

// readsBack fails unless whatever was read from text is canonical and rolls within its range.
func readsBack(t interface{ Fatalf(string, ...any) }, text string) {
	request, err := ParseRequest(text)
	if err != nil {
		return
	}
	for _, f := range request.Formulas {
		if again := f.sum().formula(); again != f {
			t.Fatalf("%q became %q, then %q", text, f, again)
		}
		least, most := f.Range()
		if total := f.Roll(Seeded(1)).Total; !strings.Contains(string(f), "!") && (total < least || total > most) {
			t.Fatalf("%s rolled %d, outside %d to %d", f, total, least, most)
		}
	}
}

func TestFormulasReadBack(t *testing.T) {
	notation := rapid.StringMatching(`([1-3]#)?[0-9]?d[0-9]{1,2}!?( ?k[hl]?[0-3]?)?(x[0-9])?( ?[-+] ?[0-9]?(d[0-9])?){0,3}([*/]\(d[0-9][-+][0-9]\))?`)
	for seed := range 2000 {
		readsBack(t, notation.Example(seed))
	}
}

func FuzzParseRequest(f *testing.F) {
	f.Add("3#4d6kh3+{d6,d8}kl×2-1 words")
	f.Add("(d8 axe + d4)/(2-d1*3)")
	f.Fuzz(func(t *testing.T, text string) { readsBack(t, text) })
}
