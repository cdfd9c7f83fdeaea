package arcana

import (
	"cmp"
	"slices"
	"strconv"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// looks is what unidentified Arcana go by. The list is oddbot's own. None of it suggests a power or a size,
// so that any Arcanum can be any of them.
var looks = []string{
	"barnacled lump", "oilcloth bundle", "tar-sealed drum", "green brass knot", "chalky spindle", "dimpled ingot",
	"pewter gourd", "lacquered cone", "stitched leather pod", "ribbed porcelain coil", "mossy cylinder", "wax-dipped parcel",
	"five-sided tin", "speckled wedge", "tasselled prong", "salt-crusted hoop", "wicker tangle", "enamelled crescent",
	"felt-covered block", "lopsided urn", "riveted acorn", "striped ceramic loop", "cork obelisk", "beaded lattice",
	"rubbery trefoil", "soapstone whorl", "numbered peg", "hollow zinc pear", "quilted tube", "varnished burl",
	"notched slate oval", "tortoiseshell hinge", "perforated dome", "plaited copper mat", "amber pyramid", "chequered spool",
	"mottled horn bracket", "paper-wrapped crank", "fluted plaster boss", "velvet pincushion", "verdigris thistle", "scalloped lead dish",
	"knobbled teak ladle", "mother-of-pearl rhombus", "twine-bound sheaf", "glazed artichoke", "sooty finial", "jointed bamboo zigzag",
	"dented nickel funnel", "marbled doorknob", "tin pine cone", "embroidered bolster", "pitted granite egg", "ochre corkscrew",
	"studded canvas roll", "lilac glass stopper", "three-legged trivet", "ebony turnip", "crinkled foil rosette", "terracotta snail",
}

// Disguise hides an Arcanum behind the looks given, or else those that its pack gave it, or else looks that are dealt for it.
func Disguise(s *odd.Scene, arcanum odd.Item, given string) odd.Item {
	name := cmp.Or(given, arcanum.Looks)
	if name == "" {
		name = dealLooks(s)
	}
	if !slices.Contains(s.Shown, words.Fold(name)) {
		s.Shown = append(s.Shown, words.Fold(name))
	}
	return odd.Item{Name: name, Truth: &arcanum}
}

// dealLooks picks looks that this table has never seen. Once it has seen them all, they come round again with a number.
func dealLooks(s *odd.Scene) string {
	taken := takenLooks(s.World)
	for round := 1; ; round++ {
		var fresh []string
		for _, name := range looks {
			if round > 1 {
				name += " no. " + strconv.Itoa(round)
			}
			if !taken[words.Fold(name)] {
				fresh = append(fresh, name)
			}
		}
		if len(fresh) > 0 {
			return dice.Pick(s.Flavour, fresh)
		}
	}
}

// takenLooks is those that have been shown here, and the name of whatever anyone carries, which may have come from elsewhere.
func takenLooks(w *odd.World) map[string]bool {
	taken := map[string]bool{}
	for _, name := range w.Shown {
		taken[name] = true
	}
	items := slices.Clone(w.Stash.Items)
	for _, c := range w.Creatures {
		items = append(items, c.Items...)
	}
	for _, item := range items {
		taken[words.Fold(item.Name)] = true
	}
	return taken
}
