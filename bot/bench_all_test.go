package bot

import (
	"slices"
	"testing"

	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/rules"
	"oddbot/rules/dice"
	"oddbot/store"
	"oddbot/store/disk"
)

// BenchmarkEverything times every command, the suggestions of each of its options, and the controls that it offers.
func BenchmarkEverything(b *testing.B) {
	atEverySize(b, func(b *testing.B, w *world) {
		w.do("ana", "money", "amount", "500g")
		w.do("ref", "table referee", "user", "ana", "action", "add")
		for _, spec := range command.Specs() {
			for _, sub := range spec.Subs {
				timeCommand(b, w, spec.Name+" "+sub.Name, sub.Options)
			}
			if len(spec.Subs) == 0 {
				timeCommand(b, w, spec.Name, spec.Options)
			}
		}
	})
}

// usualOptions is for the commands that do little with only their required ones.
var usualOptions = map[string][]string{
	"travel": {"by", "overland", "miles", "200"}, "foe add": {"name", "Looter"}, "attack": {"target", "Ogre"}, "odds": {"target", "Ogre"},
	"arcana use": {"name", "locket"}, "arcana bend": {"name", "locket"}, "char edit": {"hp", "1"}, "foe edit": {"hp", "1"},
	"shop": {"buy", "Musket"}, "battle": {"attacker", "Toku"}, "expedition end": {"dangerous", "true"}, "fight start": {"first", "foes"},
}

// erasing is the commands whose buttons would leave no table to go on with.
var erasing = []string{"table delete", "table import", "forgetme", "pack remove"}

func timeCommand(b *testing.B, w *world, name string, options []chat.OptionSpec) {
	args := usualOptions[name]
	for _, o := range options {
		if o.Required && !slices.Contains(args, o.Name) {
			values := append(slices.Clone(o.Choices), "1")
			if suggested := w.handle(w.typing("ana", name, o.Name, "")).choices; len(suggested) > 0 {
				values[0] = suggested[0].Value
			}
			args = append(args, o.Name, values[0])
		}
	}
	upload := w.uploadFor(name)
	typed := func() chat.Request {
		if name == "undo" { // or its steps would run out
			w.do("ana", "money", "amount", "1s")
		}
		req := w.request("ana", name, args...)
		req.Upload = upload
		return req
	}
	restore := w.checkpoint()
	timeEach := func(label string, prepare func() chat.Request) {
		b.Run(label, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				req := prepare()
				b.StartTimer()
				a := w.handle(req)
				b.StopTimer()
				if restore(); a.says("Sorry") {
					b.Fatalf("got %+v", a)
				}
				b.StartTimer()
			}
		})
	}

	timeEach(name, typed)
	for _, o := range options {
		if o.Completes {
			timeEach("complete "+name+" "+o.Name, func() chat.Request { return w.typing("ana", name, o.Name, "") })
		}
	}
	if slices.Contains(erasing, name) {
		return
	}
	offered := w.presses(w.handle(typed()))
	restore()
	for i, first := range offered {
		timeEach("press "+name+" "+first.label, func() chat.Request { return w.presses(w.handle(typed()))[i].Request })
	}
}

// uploadFor is the file that a command takes, if any.
func (w *world) uploadFor(command string) *chat.Upload {
	switch export := map[string]string{"char import": "char export", "table import": "table export"}[command]; {
	case export != "":
		file := w.do("ana", export).private[0].Files[0]
		return &chat.Upload{Name: file.Name, Data: file.Data}
	case command == "pack add":
		return &chat.Upload{Name: "more.txt", Data: bestiary(50).Data}
	}
	return nil
}

// checkpoint returns a function that puts the game back as it is now, with dice that will fall the same way again.
func (w *world) checkpoint() (restore func()) {
	start, err := w.Store.Begin("general", 0, w.Now())
	if err != nil {
		w.Fatal(err)
	}
	record := disk.Encode(start.Game) // each restoring needs a copy of its own
	restore = func() {
		var game rules.Game
		if err := disk.Decode(record, &game); err != nil {
			w.Fatal(err)
		}
		for i, v := range game.Explored.Visits {
			v.Site = start.Game.Explored.Visits[i].Site
		}
		w.change("general", func(d *store.Draft) { d.Game = game; d.KeepGame() })
		w.rolling(dice.Seeded(1))
	}
	restore()
	return restore
}

type labelledPress struct {
	label string
	chat.Request
}

// presses is Ana pressing each button of some answers, and picking the first line of each menu.
func (w *world) presses(a *answers) (all []labelledPress) {
	for _, m := range slices.Concat(a.public, a.private) {
		for _, button := range m.Buttons {
			all = append(all, labelledPress{button.Label, w.press("ana", button)})
		}
		for _, menu := range m.Menus {
			req := w.press("ana", chat.Button{Control: menu.Control})
			req.Picked = []string{menu.Choices[0].Value}
			all = append(all, labelledPress{menu.Hint, req})
		}
	}
	return all
}
