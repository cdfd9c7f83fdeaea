package practice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"oddbot/bot/chat"
	"oddbot/content"
	"oddbot/rules/site"
)

// onAnasScreen is what the last step showed to a player, less the numbers of buttons, which count everyone's.
func onAnasScreen(table *Table) (seen []string) {
	for _, p := range table.latest {
		if p.Audience != Public && p.Reader != table.user("Ana").ID || p.Audience == Public && p.Channel == "c-desk" { // a screen that she cannot read
			continue
		}
		seen = append(seen, string(p.Text), p.Typed)
		if p.Card != nil {
			seen = append(seen, fmt.Sprint(*p.Card))
		}
		for _, m := range p.Menus {
			for _, c := range m.Choices {
				seen = append(seen, c.Label+" "+c.Note)
			}
		}
		for _, b := range p.Buttons {
			seen = append(seen, b.Label)
		}
		for _, f := range p.Files {
			seen = append(seen, f.Alt)
			if !strings.HasSuffix(f.Name, ".json") { // which holds random ids
				seen = append(seen, string(f.Data))
			}
		}
	}
	return seen
}

// pry is everything that a player can learn without changing the game, the suggestions of every option included.
func pry(t *testing.T, table *Table, guesses ...string) (seen []string) {
	steps := []string{
		"/sheet", "/table status", "/expedition status", "/expedition map", "/journal", "/journal recap:true", "/undo",
		"/item stash", "/item list", "/site show", "/site list", "/clock list", "/table calendar", "/company show", "/char export", "/lore",
	}
	for _, guess := range guesses {
		for _, command := range []string{"/sheet who:", "/journal find:", "/lookup name:", "/odds target:", "/arcana info name:", "/draw table:", "/company show company:"} {
			steps = append(steps, command+guess)
		}
	}
	var walk func(path string, specs []chat.Spec)
	walk = func(path string, specs []chat.Spec) {
		for _, spec := range specs {
			walk(path+spec.Name+" ", spec.Subs)
			for _, o := range spec.Options {
				if o.Completes {
					steps = append(steps, "complete "+path+spec.Name+" "+o.Name+":")
				}
			}
		}
	}
	walk("/", table.specs)
	play(t, table, "as Ana")
	for _, step := range steps {
		play(t, table, step)
		seen = append(append(seen, step), onAnasScreen(table)...)
	}
	play(t, table, "as Ref")
	return seen
}

// Each case is played at two tables, which differ only in a secret: the words before or after the bar.
func TestNoPlayersViewChangesWhenOnlyASecretDoes(t *testing.T) {
	for name, script := range map[string]string{
		"a foe's numbers":               "/foe add name:Ogre stats:{STR 18, 20hp, Armour 2|STR 5, 9hp}\nas Ana\n/attack target:Ogre rolled:4",
		"a foe's immunity":              "/foe add name:Ogre stats:9hp, Armour 3\n/foe edit who:Ogre immune:{true|false}\nas Ana\n/attack target:Ogre rolled:2",
		"a hidden foe":                  "{/foe add name:Rat stats:2hp count:3 hidden:true|}\n/foe add name:Rat stats:2hp",
		"a disguise":                    "/foe add name:{Jaw Beast|Huge Worm} looks:Ogre",
		"a Luck roll":                   "{/luck question:Ogre?|/note text:Ogre}",
		"a posted recap":                "/foe add name:Rat stats:2hp\n{/note text:Ogre\n/foe add name:Ogre stats:2hp hidden:true\n/item add name:mitten who:Ogre\n/damage who:Ogre amount:30|}\n/journal recap:true\nclick Post",
		"a secret that is kept":         "{/note text:Ogre\napp \"Keep in journal\" on Ogre|}",
		"a note that is undone":         "as Ana\n/note text:rope\nas Ref\n{/note text:Ogre|}\nas Ana\n/undo\nclick Undo",
		"an Arcanum":                    "/arcana give name:{Wither Glove|Death Hand} who:Toku looks:mitten",
		"a pack":                        "/pack template\n{/pack add file:@last|}",
		"a check on arriving":           "/expedition start site:Iron Coral\ndice {1 9 6|6}\n/move to:1",
		"a check on lingering":          "/expedition start site:Iron Coral\ndice {2 4|6}\nas Ana\n/noise",
		"a hex's encounter":             "dice {1|20}\n/expedition start site:Fallen Marsh",
		"an enemy's numbers":            "/company found name:Horde members:900 enemy:true\n/company unit name:Ogres size:{800 hp:7|40 hp:3}",
		"a foe's typed stats":           "/foe add name:Ogre stats:9hp\n/foe edit who:Ogre name:Troll hp:{9|30}",
		"a typed list of wanderers":     "/expedition start encounters:{d4 rats 2hp|a ghost}",
		"a typed title":                 "/expedition start site:Iron Coral\ndice 6\n/move to:{Jaw T|Jaw Trap}",
		"an enemy's typed size":         "/company found name:Horde enemy:true members:{90|9000}",
		"a hidden victim":               "/foe add name:Lurker stats:7hp hidden:true\n/damage amount:1 who:{Ana|Toku, Lurker}",
		"another's hidden roll":         "as Ben\n/roll dice:d20 hidden:true reason:{lying|praying}",
		"another's notes":               "as Ben\n/char edit notes:{a traitor|a friend}",
		"a step above a player's":       "as Ana\n/item add name:rope\nas Ref\n{/foe add name:Rat stats:2hp hidden:true|}",
		"a site being written":          "{/site new name:Lair|}\n/site show site:Iron Coral",
		"a place not yet seen":          "/expedition start site:Iron Coral\n/site edit place:2 {title:Ogre seen:Bones foes:\"Ogre 9hp\" loot:30s|referee:Empty}",
		"what waits here":               "/expedition start site:Iron Coral\n{/site edit referee:Ogre foes:\"Ogre 9hp\" loot:mitten hazard:d6|}",
		"a secret exit":                 "/expedition start site:Iron Coral\n{/site add title:Ogre way:east secret:true|}",
		"a place removed":               "/expedition start site:Iron Coral\n/site remove place:{9|17}\nclick Remove",
		"a foe left in a place":         "/expedition start site:Iron Coral\n/foe add name:Ogre stats:9hp hidden:true\n/site edit leave:Ogre place:{0|9}",
		"an encounter on demand":        "/expedition start site:Iron Coral\n{/site encounter|}",
		"a place's picture":             "/expedition start site:Iron Coral\n/site edit place:2 picture:@testdata/pictures/{red|blue}.png",
		"a clock":                       "{/clock add name:Ogre in:1h|}",
		"a clock that rings":            "/clock add name:Ogre in:{5|500}\nas Ana\n/rest kind:short",
		"a hidden Save":                 "dice {1|20}\n/save ability:WIL who:Toku hidden:true reason:lying",
		"a player's hidden Save":        "as Ana\ndice {1|20}\n/save ability:WIL hidden:true",
		"a kept handout":                "{/show keep:Ogre file:@testdata/pictures/red.png|}",
		"a handout's name":              "/show keep:{Ogre|Horde} text:Run\nclick Show the table",
		"another's handout":             "{/show text:Ogre to:@Ben|}",
		"a person not yet met":          "{/foe person name:Ogre looks:Tall drive:Gold|}\nas Ana\n/say text:Hello as:Ogre",
		"a person's drive":              "/foe person name:Ogre drive:{Gold|Sleep}\n/say text:Hello as:Ogre\nclick Come to blows",
		"a hidden speaker":              "/foe add name:Rat stats:2hp hidden:true looks:{Ogre Rat|Horde Rat}\n/say text:Hello as:Rat\nclick A voice",
		"a screen":                      "{in #desk\n/table screen\nclick Use this channel\n/foe add name:Rat stats:2hp hidden:true\n/luck|}\nin #general",
		"what is on a screen":           "in #desk\n/table screen\nclick Use this channel\n/foe add name:Ogre stats:{9hp|20hp}\nas Ana\n/foe list\ncomplete /sheet who:\nin #general\n/attack target:Ogre rolled:1",
		"a foe's weapon, numbers shown": "/table settings foe_numbers:true\n/foe add name:Ogre stats:9hp, {axe (d8)|club (d6)}",
		"a hidden foe, numbers shown":   "/table settings foe_numbers:true\n/foe add name:Rat hidden:true stats:{9hp|3hp}\n/damage amount:1 who:Rat",
		"a hidden enemy":                "{/company found name:Horde hidden:true|}",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			before, rest, _ := strings.Cut(script, "{")
			either, after, _ := strings.Cut(rest, "}")
			var views [2][]string
			for i, secret := range strings.Split(either, "|") {
				table := newTable(t)
				play(t, table, seated+"/table status pin:true")
				for line := range strings.Lines(before + secret + after) {
					table.begin()
					play(t, table, line)
					views[i] = append(views[i], onAnasScreen(table)...)
				}
				play(t, table, "wait 5s")
				views[i] = slices.Concat(views[i], onAnasScreen(table),
					pry(t, table, "Ogre", "Rat 2", "Jaw Beast", "mitten", "Death Hand", "Looter", "Horde", "Dumb Bell", "Foundry", "Soot Hound"))
			}
			if diff := cmp.Diff(views[0], views[1]); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// secretsOf is the words of a site that are for its referee.
func secretsOf(s *site.Site) (secrets []string) {
	secrets = append(secrets, s.Referee)
	for _, e := range s.Encounters {
		secrets = append(secrets, e.Text, e.Sign)
		for _, g := range e.Foes {
			secrets = append(secrets, g.Name)
		}
	}
	for _, p := range s.Places {
		secrets = append(secrets, p.SecretTitle, p.Referee)
		for _, d := range p.Details {
			secrets = append(secrets, d.Text)
		}
		for _, g := range p.Foes {
			secrets = append(secrets, g.Name, g.Drive, g.Lore)
		}
		for _, h := range p.Hazards {
			secrets = append(secrets, h.Name+":")
		}
		for _, item := range p.Loot {
			secrets = append(secrets, item.Name)
		}
		for _, e := range p.Exits {
			if secrets = append(secrets, e.Lock); e.Secret {
				secrets = append(secrets, e.Via)
			}
		}
	}
	return slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" })
}

func TestNoSecretOfAnySiteReachesAPlayer(t *testing.T) {
	for _, entry := range content.BuiltIn().Sites.Entries {
		t.Run(entry.Name, func(t *testing.T) {
			t.Parallel()
			s, table := entry.Thing, newTable(t)
			play(t, table, seated)
			// Some words, such as Musket, are in every player's price list, and some in what everyone is meant to read.
			common := strings.Join(pry(t, table), "\n")
			for _, p := range s.Places {
				common += p.Title + " " + p.Seen
			}
			play(t, table, "/expedition start site:"+s.Name)
			seen := onAnasScreen(table)
			// Last to first, so that no secret door is walked through.
			for i, p := range slices.Backward(s.Places) {
				play(t, table, "/move to:"+string(p.Key))
				seen = append(seen, onAnasScreen(table)...)
				play(t, table, "as Ana\n/search")
				text := strings.Join(slices.Concat(seen, onAnasScreen(table), pry(t, table)), "\n")
				if seen = nil; !strings.Contains(text, p.Title) {
					t.Fatalf("the player never saw %s", p.Title)
				}
				for _, secret := range secretsOf(s) {
					if strings.Contains(text, secret) && !strings.Contains(common, secret) {
						t.Errorf("at %s, a player saw %q", p.Key, secret)
					}
				}
				for _, unseen := range s.Places[1:max(i, 1)] {
					signed := slices.ContainsFunc(s.Places, func(other site.Place) bool { return mentions(other, unseen.Title) })
					if strings.Contains(text, unseen.Seen) || strings.Contains(text, unseen.Title) && !signed {
						t.Errorf("at %s, a player saw ahead to %s", p.Key, unseen.Title)
					}
				}
			}
		})
	}
}

// mentions reports whether a place's own signs name another.
func mentions(p site.Place, title string) bool {
	return slices.ContainsFunc(p.Exits, func(e site.Exit) bool { return strings.Contains(e.Via, title) })
}
