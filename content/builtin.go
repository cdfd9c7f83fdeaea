package content

import (
	"cmp"
	"embed"
	"fmt"
	"sync"

	"oddbot/content/pack"
	"oddbot/rules/career"
	"oddbot/rules/company"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
	"oddbot/rules/words"
)

//go:embed data/packs/*.toml data/book.toml data/lookup.toml data/travel.toml
var data embed.FS

// Template is a commented pack with one of everything.
//
//go:embed data/template.toml
var Template []byte

// builtInPacks is in the order that their references need.
var builtInPacks = []string{"gear", "arcana", "bestiary", "hopesend", "fallen-marsh", "iron-coral", "oracle"}

// Book is the parts of the rulebook that no pack can replace.
type Book struct {
	Starter career.Starter `toml:"-"`
	Lookup  []Entry[*Rule] `toml:"-"` // under each of its names

	Names     []string          `toml:"names"` // for characters who are given none
	Packages  []packageRow      `toml:"packages"`
	Shop      []Aisle           `toml:"shop"`
	Assets    []company.Force   `toml:"asset"`
	Companies []company.Company `toml:"company"`
}

type packageRow struct {
	ByHP [6]struct {
		Items     []odd.Item `toml:"items"`
		Traits    []string   `toml:"traits"`
		Followers []string   `toml:"followers"`
		Arcanum   bool       `toml:"arcanum"`
	} `toml:"by_hp"`
}

// Aisle is one part of the price list.
type Aisle struct {
	Name  string     `toml:"name"`
	Wares []odd.Ware `toml:"wares"`
}

// Rule is a rule in a few lines, for looking up.
type Rule struct {
	Name    string   `toml:"name"`
	Also    []string `toml:"also"` // other names for it
	Text    string   `toml:"text"`
	Referee string   `toml:"referee"` // added for them alone
}

type stock struct {
	packs   []Pack
	library *Library
	book    *Book
}

// builtIn panics on a fault in the embedded files, which any test finds.
var builtIn = sync.OnceValue(func() *stock {
	s := &stock{}
	for _, name := range builtInPacks {
		p, err := pack.Read(name, embedded("packs/"+name), s.packs)
		if err != nil {
			panic(fmt.Errorf("the built-in pack %s: %w", name, err))
		}
		s.packs = append(s.packs, p)
	}
	s.library = &Library{Shelves: pack.Shelve(s.packs)}
	s.book = decodeEmbedded[Book]("book")
	s.book.Lookup = readLookup()
	s.book.link(s.library)
	return s
})

func readLookup() (entries []Entry[*Rule]) {
	file := decodeEmbedded[struct {
		Rules []Rule `toml:"rule"`
	}]("lookup")
	for _, rule := range file.Rules {
		for _, name := range append([]string{rule.Name}, rule.Also...) {
			entries = append(entries, Entry[*Rule]{Name: name, Key: words.Fold(name), Thing: &rule})
		}
	}
	return entries
}

func embedded(name string) string {
	text, err := data.ReadFile("data/" + name + ".toml")
	if err != nil {
		panic(err)
	}
	return string(text)
}

func decodeEmbedded[T any](name string) *T {
	file, err := pack.DecodeStrictly[T](embedded(name))
	if err != nil {
		panic(fmt.Errorf("the built-in %s.toml: %w", name, err))
	}
	return &file
}

// Travel is the event tables of journeys. It is shared, and never changed.
var Travel = sync.OnceValue(func() *travel.Book {
	book := decodeEmbedded[travel.Book]("travel")
	if err := book.Link(BuiltIn().Monsters.Find); err != nil {
		panic(fmt.Errorf("the built-in travel.toml: %w", err))
	}
	return book
})

// BuiltIn is the library of a table with no packs.
func BuiltIn() *Library { return builtIn().library }

// TheBook is shared, and never changed.
func TheBook() *Book { return builtIn().book }

func (b *Book) link(l *Library) {
	b.Starter.Arcana = l.Tier(odd.Starting)
	b.Starter.Sword, _ = l.Items.Find("Sword")
	prices := map[string]money.Coin{}
	for _, aisle := range b.Shop {
		for i := range aisle.Wares {
			w := &aisle.Wares[i]
			if follower, found := l.Monsters.Find(w.Name); found {
				w.Follower = &follower
			}
			w.Item, _ = l.Items.Find(w.Name)
			w.Item.Name = w.Name
			w.Item.Worth = w.Price
			prices[w.Name] = w.Price
		}
	}
	for row, packages := range b.Packages {
		for column, written := range packages.ByHP {
			if err := l.LinkItems(written.Items); err != nil {
				panic(err)
			}
			for i, item := range written.Items {
				written.Items[i].Worth = cmp.Or(item.Worth, prices[item.Name])
			}
			p := career.Package{Items: written.Items, Traits: written.Traits, Arcanum: written.Arcanum}
			for _, name := range written.Followers {
				follower, _ := l.Monsters.Find(name)
				p.Followers = append(p.Followers, follower)
			}
			b.Starter.Packages[row][column] = p
		}
	}
}
