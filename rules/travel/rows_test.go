package travel_test

import (
	"fmt"
	"testing"

	"oddbot/content"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	. "oddbot/rules/travel"
)

// rows has the four tables, by face and in the order of Modes. One name stands for all four.
var rows = [Rows + 1][]string{
	1:  {"Freak Weather", "Dangerous Terrain", "Weather Change", "Weather Change"},
	2:  {"Off Course"},
	3:  {"Random Encounter"},
	4:  {"Vagaries of Adventure"},
	5:  {"Ancient Ruins", "Ancient Ruins", "Lost Ruins", "Lost Ruins"},
	6:  {"Overwhelming Forces", "Overwhelming Forces", "Chance Salvage", "Un-natural Wonder"},
	7:  {"Random Encounter"},
	8:  {"World Building"},
	9:  {"Natural Wonder"},
	10: {"Other Travellers", "Other Travellers", "Other Sailors", "Other Sky Travellers"},
	11: {"Random Encounter"},
	12: {"Party Bonds"},
	13: {"Short Cut"},
	14: {"Low Supplies"},
	15: {"Random Encounter"},
	16: {"Inspiring Tale"},
	17: {"Unfortunate Injury"},
	18: {"Taxing Terrain", "Taxing Terrain", "Strange Waters", "Hurricane Winds"},
	19: {"Random Encounter"},
	20: {"Perfect Campsite", "Perfect Campsite", "Safe Harbour", "Safe Harbour"},
}

// outcomes plays one row through each of its ends, by name.
type outcomes map[string]func(tb *table, row int)

var outcomesOf = map[Kind]outcomes{
	FreakWeather: freakWeather, Danger: danger, WeatherChange: weatherChange, OffCourse: offCourse, RandomEncounter: encounters(),
	Vagaries: vagaries, Ruins: ruins, Forces: forces, Salvage: salvage, AlienWonder: alienWonder, WorldBuilding: worldBuilding,
	Wonder: wonder, Travellers: travellers(), Bonds: bonds, ShortCut: shortCut, Supplies: supplies, Tale: tale, Injury: injury,
	Taxing: taxing, Camp: camp,
}

func TestEveryRowThroughEachOfItsOutcomes(t *testing.T) {
	for i, by := range Modes {
		for face := 1; face <= Rows; face++ {
			entry := content.Travel().Row(by, face)
			if want := rows[face][i%len(rows[face])]; entry.Name != want || len(outcomesOf[entry.Kind]) == 0 {
				t.Errorf("%s %d is %q, of kind %q; want %q", by, face, entry.Name, entry.Kind, want)
			}
			for name, play := range outcomesOf[entry.Kind] {
				t.Run(fmt.Sprint(by, " ", face, ": ", name), func(t *testing.T) { play(newTable(t, by), face) })
			}
		}
	}
}

func (tb *table) aboard() bool { return tb.by == Voyage || tb.by == Flight }

var offCourse = outcomes{
	"found again, a day late": func(tb *table, row int) {
		tb.setOut(row)
		tb.win()
		tb.went(0)
		tb.is("Lost", tb.Journey.Lost, 0)
	},
	"Lost, until a WIL Save passes": func(tb *table, row int) {
		tb.setOut(row)
		tb.lose()
		tb.next(Orders{Event: Skipped, Interval: "3"}, tb.weather(fail)...)
		tb.went(0)
		tb.next(Orders{Event: Skipped}, tb.weather(pass)...)
		tb.went(1)
		tb.is("Lost", tb.Journey.Lost, 0)
	},
	"Lost for three days at most, with no Off Course or Short Cut meanwhile": func(tb *table, row int) {
		tb.setOut(row)
		tb.lose()
		for range 3 {
			tb.next(Orders{}, tb.weather(fail, 2, 13, 8, yes, 1)...)
		}
		tb.next(Orders{Event: Skipped}, tb.weather()...)
		tb.went(1)
		tb.is("days", tb.Journey.Days, 5)
	},
}

// weather puts a shift that changes nothing before the faces, where there is weather.
func (tb *table) weather(faces ...int) []int {
	if tb.by == Underground {
		return faces
	}
	return append([]int{6}, faces...)
}

var shortCut = outcomes{
	"doubles the day":  func(tb *table, row int) { tb.setOut(row); tb.win(); tb.went(2) },
	"comes to nothing": func(tb *table, row int) { tb.setOut(row); tb.lose(); tb.went(1) },
}

var taxing = outcomes{
	"no loss": func(tb *table, row int) { tb.setOut(row); tb.win(); tb.str(10, 10, 10); tb.went(1) },
	"all lose STR but never the last, and one an item but never an Arcanum": func(tb *table, row int) {
		tb.who("Cy").STR.Now = 1
		tb.must(tb.who("Bo").Add(tb.Arcana[0]))
		tb.setOut(row)
		tb.lose(2)
		tb.str(9, 9, 1)
		tb.is("what Bo keeps", tb.who("Bo").Items[0].Name, "Heat Ray")
		tb.items(1, 1, 1)
	},
}

var danger = outcomes{
	"going round loses the day": func(tb *table, row int) { tb.setOut(row); tb.expire(); tb.went(0) },
	"crossed unhurt":            func(tb *table, row int) { tb.setOut(row); tb.rule("Cross it"); tb.win(); tb.went(1) },
	"d6 damage each": func(tb *table, row int) {
		tb.setOut(row)
		tb.rule("Cross it")
		tb.lose(3, 5, pass, 1)
		tb.str(10, 8, 10)
		tb.went(1)
	},
	"the fallen are tended, lose the day and never die": func(tb *table, row int) {
		tb.who("Ann").STR.Now = 2
		tb.setOut(row)
		tb.rule("Cross it")
		tb.attempt(fail, fail, fail, 6, fail, 6, fail, 6, fail)
		tb.str(1, 7, 7)
		tb.went(0)
		tb.is("up by morning", len(tb.Characters().Able()), 3)
	},
}

var vagaries = outcomes{
	"d4 gain a Reroll": func(tb *table, row int) { tb.setOut(row, good, 2, 3, 1); tb.rerolls(1, 0, 1) },
	"no more than the party gain one, and none holds three": func(tb *table, row int) {
		tb.who("Bo").Rerolls = 2
		tb.setOut(row, good, 4)
		tb.rerolls(1, 2, 1)
	},
	"disease, whose points are withheld": func(tb *table, row int) {
		tb.setOut(row, bad, 1, 3, pass, fail, 1, 3, 2, pass)
		bo := tb.who("Bo")
		tb.is("Bo", []any{bo.Has("Ill with Pinkscab Palsy"), bo.STR.Now, bo.DEX.Now, bo.Recoverable(odd.STR)}, []any{true, 7, 8, 0})
	},
	"a disease that is already held": func(tb *table, row int) {
		tb.who("Ann").Conditions = []odd.Condition{{Name: "Ill with Lemon Rot"}}
		tb.setOut(row, bad, 1, 1, 1, fail, 2)
		tb.str(10, 10, 10)
	},
	"a follower falls sick": func(tb *table, row int) {
		mule := tb.join("Mule", odd.Beast)
		mule.Nature.Mount = true
		tb.setOut(row, bad, 2, 1, 11, 4)
		tb.is("lame", mule.Has("Unable to walk"), true)
		tb.is("the party must carry or leave it", tb.Choice != nil, !tb.aboard())
	},
	"no follower to fall sick": func(tb *table, row int) { tb.setOut(row, bad, 2); tb.looksQuiet() },
	"items lost, broken and spent": func(tb *table, row int) {
		tb.setOut(row, bad, 3, 3, 1, 2, 3)
		tb.items(0, 1, 0)
		tb.is("Bo's", tb.who("Bo").Items[0].Name, "Broken Rope")
	},
	"a betrayal is the referee's alone": func(tb *table, row int) {
		tb.join("Grub", odd.Hireling)
		tb.setOut(row, bad, 4)
		tb.looksQuiet()
		tb.is("the referee hears", contains(tb.heard(true), "Grub has sold the party out"), true)
	},
	"no betrayal without a referee": func(tb *table, row int) {
		tb.Unrefereed = true
		tb.join("Grub", odd.Hireling)
		tb.setOut(row, bad, 4)
		tb.is("anyone hears", contains(tb.heard(true)+tb.heard(false), "sold"), false)
	},
	"a theft averted":          func(tb *table, row int) { tb.setOut(row, bad, 5, 1, good); tb.shillings(10, 10, 10) },
	"a theft of half the coin": func(tb *table, row int) { tb.setOut(row, bad, 5, 1, bad); tb.shillings(5, 10, 10) },
	"nothing to steal": func(tb *table, row int) {
		tb.who("Ann").Coin = 0
		tb.setOut(row, bad, 5, 1)
		tb.said("Ann has nothing worth stealing.")
	},
	"a theft of a Valuable": func(tb *table, row int) {
		tb.must(tb.who("Ann").Add(odd.Item{Name: "Idol", Worth: money.Guilder}))
		tb.setOut(row, bad, 5, 1, bad)
		tb.said("Ann’s Idol is gone")
		tb.items(1, 1, 1)
		tb.shillings(10, 10, 10)
	},
	"an encounter": func(tb *table, row int) {
		tb.setOut(row, bad, 6, 6)
		tb.looksQuiet()
		tb.is("meetings", len(tb.Meetings), 1)
	},
}

var supplies = outcomes{
	"there is enough": func(tb *table, row int) { tb.setOut(row, good); tb.went(1) },
	"restocked": func(tb *table, row int) {
		tb.setOut(row, bad, map[Mode]int{Overland: 50, Underground: 50, Voyage: 60, Flight: 40}[tb.by])
		tb.said("The food is")
		tb.win()
		tb.str(10, 10, 10)
	},
	"each goes hungry or risks disease": func(tb *table, row int) {
		tb.setOut(row, bad, map[Mode]int{Overland: 51, Underground: 80, Voyage: 61, Flight: 41}[tb.by])
		tb.said("The water has")
		tb.lose()
		tb.choose("Ann", "Eat it anyway")
		tb.choose("Bo", "Eat it anyway")
		tb.expire(pass, fail, 4, 8)
		tb.str(10, 2, 9)
		tb.went(1)
	},
	"a forced march cannot restock": func(tb *table, row int) {
		tb.route = Orders{Pace: Forced, Way: map[Mode]Way{Voyage: Oars, Flight: FlyingMount}[tb.by]}
		tb.setOut(row, bad, 81)
		tb.said("both spoiled")
		tb.expire(pass, pass, pass, good)
		tb.str(9, 9, 9)
	},
}

var injury = outcomes{
	"no lasting harm": func(tb *table, row int) {
		grub := tb.join("Grub", odd.Hireling)
		tb.setOut(row)
		tb.win()
		tb.is("conditions", len(grub.Conditions), 0)
	},
	"carried, which slows no vessel": func(tb *table, row int) {
		grub := tb.join("Grub", odd.Hireling)
		tb.setOut(row)
		if tb.lose(); tb.aboard() {
			tb.went(1)
		} else {
			tb.expire()
			tb.went(0.5)
		}
		tb.is("lame", grub.Has("Unable to walk"), true)
	},
	"a small animal is no burden": func(tb *table, row int) {
		tb.join("Canary", odd.Beast)
		tb.setOut(row)
		tb.lose()
		tb.went(1)
	},
	"left behind": func(tb *table, row int) {
		grub := tb.join("Grub", odd.Hireling)
		tb.route.Way = map[Mode]Way{Flight: FlyingMount}[tb.by]
		tb.setOut(row)
		if tb.lose(); tb.by != Voyage {
			tb.rule("Leave behind")
		}
		tb.is("away", grub.Away, tb.by != Voyage)
		tb.went(1)
	},
	"a mount or a hand with no sheet, or else nobody": func(tb *table, row int) {
		if tb.by == Underground {
			tb.next(Orders{By: tb.by, Miles: 100}, row, 8, yes, 1)
			tb.said("World Building")
			return
		}
		tb.route.Mounted = new(tb.by == Overland)
		tb.setOut(row)
		tb.lose()
		tb.went(1)
	},
}
