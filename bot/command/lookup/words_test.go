package lookup

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"oddbot/content"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// isExplained reports whether a player who types a word into /lookup is offered a rule or something to buy.
func isExplained(word string) bool {
	book := content.TheBook()
	var names []string
	for _, e := range book.Lookup {
		if e.Thing.Text != "" {
			names = append(names, e.Key)
		}
	}
	for _, asset := range book.Assets {
		names = append(names, words.Fold(asset.Name))
	}
	whole := regexp.MustCompile(`\b` + regexp.QuoteMeta(strings.TrimSuffix(words.Fold(word), "s")) + `s?\b`)
	return slices.ContainsFunc(names, whole.MatchString)
}

// eachNode visits all the code that can put words before a player.
func eachNode(t *testing.T, visit func(path string, node ast.Node)) {
	for _, root := range []string{"../../view", "../../action", "..", "../../../rules"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				visit(path, node)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func stringOf(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return ""
	}
	text, _ := strconv.Unquote(literal.Value) // the parser has accepted it
	return text
}

// ordinary words have a capital for some other reason than that they are terms of the game.
var ordinary = strings.Fields(`Chris CSV DM DMs Discord False Fantasy Foundry Into Manage McDowall Odd Older Parse Pit Resolve Set Stephen TOML Watabou Way`)

// The game's terms are written with a capital, even in the middle of a sentence.
func TestEveryTermOfTheGameCanBeLookedUp(t *testing.T) {
	term := regexp.MustCompile(`[a-z,] (?:\*\*)?([A-Z][A-Za-z]+)`)
	seen := map[string]bool{}
	eachNode(t, func(path string, node ast.Node) {
		for _, match := range term.FindAllStringSubmatch(stringOf(node), -1) {
			word := match[1]
			if !seen[word] && !slices.Contains(ordinary, word) && !isExplained(word) {
				t.Errorf("%s prints %q: add it to content/data/lookup.toml, or to the ordinary words here", path, word)
			}
			seen[word] = true
		}
	})
	if !seen["Save"] {
		t.Error("the code was not read")
	}
}

func TestEveryWordForHowSomeoneStandsCanBeLookedUp(t *testing.T) {
	ailing := &odd.Creature{Critical: &odd.Critical{}, Away: true, Retired: true, Fled: true, Hidden: true, Mounted: true}
	printed := slices.Concat(ailing.State()[1:], strings.Fields("tended untended blast stash routed wrecked burdened leg"), []string{"by hand", "wiped out"})
	for level := odd.Novice; level <= odd.Master; level++ {
		printed = append(printed, level.String())
	}
	types := []string{"Look", "Plight", "Mode", "Manner", "Tier", "Pace", "Ability", "HarmType"}
	eachNode(t, func(path string, node ast.Node) {
		constant, ok := node.(*ast.ValueSpec)
		if !ok || len(constant.Values) != 1 || !strings.Contains(path, "rules") {
			return
		}
		kind, ok := constant.Type.(*ast.Ident)
		if ok && (slices.Contains(types, kind.Name) || kind.Name == "Kind" && filepath.Base(path) == "creature.go") {
			printed = append(printed, stringOf(constant.Values[0]))
		}
	})
	if !slices.Contains(printed, "winded") {
		t.Error("the code was not read")
	}
	for _, word := range printed {
		if word != "" && !isExplained(word) {
			t.Errorf("players cannot look up %q", word)
		}
	}
}
