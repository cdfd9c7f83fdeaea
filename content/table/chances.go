package table

import (
	"cmp"
	"math"
	"regexp"
	"strconv"

	"oddbot/content/source"
	"oddbot/rules/dice"
)

const oneChance = `\(?\b(\d{1,3}(?:\.\d)?) ?(?:%|(?:-?in[- ]?|/)(\d{1,3})\b)\)?`

// chance starts or ends a row: "90%", "5 in 6".
var chance = regexp.MustCompile(`^` + oneChance + `[\s,;:–-]*(.+)$|^(.+?)[\s,;:–-]*` + oneChance + `$`)

// weighChances numbers rows that each give their chance, if the chances add up.
func (d *draft) weighChances() (dice.Formula, bool) {
	var rows []line
	var tenths, outOf int
	whole := true
	for _, l := range d.rows {
		match := chance.FindStringSubmatch(l.result)
		if match == nil {
			return "", false
		}
		share, _ := strconv.ParseFloat(match[1]+match[5], 64) // the pattern allows nothing else
		weight := int(math.Round(share * 10))
		of := signed(cmp.Or(match[2]+match[6], "100"))
		if of != cmp.Or(outOf, of) {
			return "", false
		}
		outOf = of
		whole = whole && weight%10 == 0
		if weight > 0 {
			rows = append(rows, line{Line: l.Line, result: match[3] + match[4], span: source.Span{From: tenths + 1, To: tenths + weight}})
		}
		tenths += weight
	}
	if off := tenths - 10*outOf; len(rows) == 0 || max(off, -off)*5 > outOf { // thirds do not quite make 100
		return "", false
	}
	if whole {
		for i, l := range rows {
			rows[i].span = source.Span{From: l.span.From/10 + 1, To: l.span.To / 10}
		}
	}
	d.rows = rows
	return dice.Die(rows[len(rows)-1].span.To).Formula(), true
}
