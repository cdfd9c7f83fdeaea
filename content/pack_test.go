package content

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheTemplateReadsTheSameHoweverItIsSaved(t *testing.T) {
	clean, err := ReadUpload("pack.toml", Template, BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	text := string(Template)
	for name, saved := range map[string]string{
		"Notepad.toml": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"message.txt":  text,
		"fenced.txt":   "```toml\n" + text + "```\n",
		"phone.toml":   strings.Replace(text, `"Soot Hound"`, "“Soot Hound”", 1),
		"SHOUTED.TOML": strings.NewReplacer("[[monster]]", "[[Monster]]", "\nstr =", "\nSTR =", `save = "DEX"`, `save = "dex"`, `"area"`, `"Area"`).Replace(text),
	} {
		got, err := ReadUpload(name, []byte(saved), BuiltIn())
		if diff := cmp.Diff(clean, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAPacksFaultsAreNamed(t *testing.T) {
	const place = "[[site]]\nname = \"S\"\n[[site.place]]\nkey = 1\ntitle = \"Hall\"\n"
	for text, want := range map[string]string{
		"[[monster]]\nname = \"Rat\"\nhp = \"lots\"":                      "Line 1, monster “Rat”: hp: I can't read those dice",
		"[[monster]]\nname = \"Rat\"\nhp = 2\narmour = \"thick\"":         "Line 4, monster “Rat”: monster.armour can't be given",
		"[[item]]\nname = \"A\"\n[[item]]\nname = \"a\"":                  "Line 3, item “a”: An earlier entry has the same name",
		"[[item]]\nname = \"A\nworth = 2":                                 "Line 2, item",
		"[[monsters]]\nname = \"Rat\"":                                    "“monsters” is not something that a pack has",
		"[[arcanum]]\nname = \"A\"\nsummon = { name = \"Gruffalo\" }":     "No monster is called “Gruffalo”",
		"[[table]]\nname = \"T\"\nrows = \"\"\"\n1 a\n3 b\n4 c\"\"\"":     "Line 1, table “T”: in its rows",
		"[[site.place]]\ntitle = \"Hall\"":                                "It needs a [[site]] above it",
		place + "exits = [{ to = 9 }]":                                    "Line 3, place “Hall”: An exit leads to “9”",
		place + "[[site.place]]\nkey = 1\ntitle = \"Cell\"":               "Line 6, place “Cell”: Another place already has the key",
		"[[item]]\nname = \"A\"\nx = " + strings.Repeat("[", 5000):        "nest more than",
		"[[item]]\nname = \"A\"\n" + strings.Repeat("x.", 5000) + "y = 1": "nest more than",
		strings.Repeat("[[item]]\n", 4000):                                "up to 2000 entries",
		"name = \"Empty\"":                                                "no entries",
	} {
		if _, err := ReadUpload("pack.toml", []byte(text), BuiltIn()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q:\n got %.200v\nwant %s", text, err, want)
		}
	}
}

func TestWhatIsSummonedCannotSummon(t *testing.T) {
	const circle = "[[monster]]\nname = \"Witch\"\nhp = 3\ngear = [{ name = \"Broom\", summon = { name = \"Witch\" } }]"
	p, err := ReadUpload("pack.toml", []byte(circle), BuiltIn())
	if err != nil || p.Pack.Monsters[0].Gear[0].Summon.Gear[0].Summon != nil {
		t.Errorf("the witch summons for ever: %v", err)
	}
}

// bigPack has so many monsters, and a site of two rooms for every five of them.
func bigPack(monsters int) []byte {
	var b strings.Builder
	for i := range monsters {
		fmt.Fprintf(&b, "[[monster]]\nname = \"Beast %d\"\nlooks = \"Mostly teeth, and in a hurry.\"\nstr = 12\nhp = \"d6+2\"\nattacks = [{ name = \"bite\", damage = \"d8\" }]\n", i)
	}
	b.WriteString("[[site]]\nname = \"Warren\"\n")
	for i := range monsters * 2 / 5 {
		fmt.Fprintf(&b, "[[site.place]]\nkey = %d\ntitle = \"Room %d\"\nseen = \"Damp stone, and a smell of old fur.\"\nfoes = [{ name = \"Beast %d\" }]\n", i, i, i)
		if i > 0 {
			fmt.Fprintf(&b, "exits = [{ to = %d, via = \"tunnel\" }]\n", i/2)
		}
	}
	return []byte(b.String())
}

func TestALargeBestiaryAndSiteFit(t *testing.T) {
	if p, err := ReadUpload("big.toml", bigPack(500), BuiltIn()); err != nil || len(p.Pack.Monsters) != 500 || len(p.Pack.Sites[0].Places) != 200 {
		t.Errorf("got %s, %v", p.Pack.Summary(), err)
	}
}

func BenchmarkReadPack(b *testing.B) {
	for _, monsters := range []int{150, 1500} {
		file := bigPack(monsters)
		b.Run(fmt.Sprint(monsters, " monsters"), func(b *testing.B) {
			for b.Loop() {
				if _, err := ReadUpload("big.toml", file, BuiltIn()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzReadPack(f *testing.F) {
	f.Add(Template)
	f.Fuzz(func(t *testing.T, file []byte) {
		if p, err := ReadUpload("pack.toml", file, BuiltIn()); err == nil && p.Pack.Validate() != nil {
			t.Errorf("an invalid pack was read: %v", p.Pack.Validate())
		}
	})
}
