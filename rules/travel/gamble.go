package travel

import (
	"cmp"

	"oddbot/rules/odd"
)

// Gamble is one Save or Luck roll on which a day turns. If it fails, the journey waits for anyone whose Reroll could redo it.
type Gamble struct {
	Kind Kind   `json:"kind"`
	Who  odd.ID `json:"who,omitempty"`  // whose Save or luck it is; none for the whole party's luck
	Then Pick   `json:"then,omitempty"` // the event that is to follow a Save at daybreak
}

// The kinds of Gamble that no event shares its name with.
const (
	bearings Kind = "bearings" // while Lost
	turning  Kind = "turning"  // on a short trip
	march    Kind = "march"
	heading  Kind = "heading" // of an ordinary storm
	gale     Kind = "gale"
	storm    Kind = "storm"
	pocket   Kind = "pocket"
)

// gambles has the Save that each kind takes, or else what its Luck roll is for, and what hangs on it.
var gambles = map[Kind]struct {
	save   odd.Ability
	luck   string
	stakes string
}{
	bearings: {save: odd.WIL, stakes: "The party is about to spend the day Lost."},
	turning:  {save: odd.WIL, stakes: "The party is about to waste the day on a wrong turning."},
	march:    {save: odd.STR, stakes: "One more pass would keep up the forced march."},
	Camp:     {save: odd.DEX, stakes: "The party is about to miss a safe place to stop."},
	Solace:   {save: odd.WIL, stakes: "The day is about to bring no peace of mind."},
	Tale:     {save: odd.WIL, stakes: "The tale is about to fall flat."},
	heading:  {luck: "the storm’s heading", stakes: "Bad luck: the storm is against the party."},
	gale:     {luck: "the gale", stakes: "Bad luck: the gale is about to damage the vessel."},
	storm:    {luck: "the storm", stakes: "Bad luck: the storm is about to damage the vessel."},
	Supplies: {luck: "the stores", stakes: "Bad luck: the stores are giving out."},
	Salvage:  {luck: "the salvage", stakes: "Bad luck: there seems to be nothing worth taking."},
	pocket:   {luck: "a theft", stakes: "Bad luck: something of value is missing."},
}

// redo is the option of a SecondChance that spends a Reroll.
const redo = 1

// gamble rolls for a character, or with nil for the party, and plays out the result unless a Reroll could change it.
func (g *Guide) gamble(kind Kind, who *odd.Creature) {
	gamble := Gamble{Kind: kind}
	rollers := g.Characters()
	if who != nil {
		gamble.Who = who.ID
		rollers = odd.Creatures{who}
	}
	won := g.throw(kind, who)
	if won || who == nil && gambles[kind].save != "" || !g.offerReroll(gamble, rollers) {
		g.payOut(kind, who, won)
	}
}

// gambleOnBest has the party's best make the Save.
func (g *Guide) gambleOnBest(kind Kind) { g.gamble(kind, g.able().Best(gambles[kind].save)) }

func (g *Guide) throw(kind Kind, who *odd.Creature) (won bool) {
	terms := gambles[kind]
	switch {
	case terms.save == "":
		return g.fortune().Lucky(terms.luck)
	case who == nil:
		return false
	case kind == Solace:
		return g.fortune().SaveAgainst(who, odd.WIL, who.WIL.Max)
	}
	return g.Save(who, terms.save, 0)
}

// offerReroll asks those of some characters who hold one, and reports whether any do.
func (g *Guide) offerReroll(gamble Gamble, among odd.Creatures) bool {
	holders := among.Where(func(c *odd.Creature) bool { return c.Rerolls > 0 })
	if len(holders) == 0 {
		return false
	}
	words := g.entry(SecondChance).Dilemma
	words.Ask = gambles[gamble.Kind].stakes + " " + words.Ask
	g.ask(SecondChance, holders, words)
	g.Choice.Gamble = gamble
	return true
}

// settleGamble rolls again for whoever has spent a Reroll, if anyone has, and plays out the result.
func (g *Guide) settleGamble(c *Choice) {
	who := g.Characters().Find(c.Gamble.Who)
	var won bool
	for _, spender := range g.Characters() {
		if c.Answers[spender.ID] == redo && spender.Rerolls > 0 {
			spender.Rerolls--
			g.Narrate("%s spends a Reroll.", spender.Name)
			won = g.throw(c.Gamble.Kind, cmp.Or(who, spender))
			break
		}
	}
	g.payOut(c.Gamble.Kind, who, won)
	if c.Gamble.Kind != bearings && c.Gamble.Kind != turning {
		return
	}
	// A question closes at its deadline too, when there is nobody to refuse.
	if err := g.playDay(c.Gamble.Then); err != nil {
		g.confide("%s", err)
		g.quiet()
	}
}

func (g *Guide) payOut(kind Kind, who *odd.Creature, won bool) {
	switch kind {
	case bearings:
		g.seekTheWay(won)
	case turning:
		g.keepToTheWay(won)
	case march:
		g.keepUpThePace(won)
	case Camp:
		g.pitchCamp(won)
	case Solace:
		g.ease(who, won)
	case Tale:
		g.inspire(won)
	case heading:
		g.runWithStorm(won)
	case gale:
		g.runWithGale(won)
	case storm:
		g.rideOutStorm(won)
	case Supplies:
		g.countStores(won)
	case Salvage:
		g.fortune().Salvage(won)
	case pocket:
		g.rob(who, won)
	}
}
