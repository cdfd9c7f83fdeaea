package practice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddbot/bot/chat"
)

const help = `Type commands as in Discord: /newchar, /save ability:STR, /roll 2d6, /help. Tab completes them.
  3                        press the button or menu choice numbered 3
  click "Label"            or by its label; pick "One" "Two" chooses from a menu
  pick "One" on "Menu…"    choose from one menu, where several have that choice
  stale "Label"            press one that has since been taken off its message
  form "Label"="text"      fill in the form that has just opened
  complete /attack target: list what Discord would suggest
  say "text"               send a chat message; app "Keep in journal" on "text" uses its menu
  as Ben [admin]           be someone else
  in #tavern               go elsewhere: #channel, #channel/thread [private], or dm
  dice 14 3                load the next dice
  wait 2h                  let real time pass
  dms closed | dms open    refuse or accept DMs
  posts off | posts on     refuse or accept posts that answer no command
  delete "text"            delete the bot's newest message with this text
  restart                  stop the bot and start it again
  expect [no] [public|#channel|private|dm NAME] "text"    check what the last step showed
  quit`

// Do takes one step: a command, or one of those that "help" lists.
func (t *Table) Do(line string) error {
	words := split(line)
	if len(words) == 0 || strings.HasPrefix(words[0].text, "#") {
		return nil
	}
	verb, rest := words[0].text, words[1:]
	if n, err := strconv.Atoi(verb); err == nil {
		return t.pressNumber(n)
	}
	switch {
	case strings.HasPrefix(verb, "/"):
		return t.command(chat.Command, words)
	case verb == "help":
		_, err := fmt.Fprintln(t.out, help)
		return err
	case verb == "restart":
		return errors.Join(t.Store.Close(), t.start())
	case len(rest) == 0:
		return errors.New(`commands start with a slash, and "help" lists the other steps`)
	}
	step := map[string]func([]word) error{
		"complete": func(w []word) error { return t.command(chat.Completion, w) },
		"click":    t.click, "pick": t.click, "stale": t.clickStale, "form": t.fill, "as": t.become, "in": t.goTo, "dice": t.load,
		"wait": t.wait, "dms": t.setDMs, "posts": t.setPosts, "delete": t.delete, "expect": t.expect, "say": t.say, "app": t.useApp,
	}[verb]
	if step == nil {
		return fmt.Errorf(`"%s" is no step: commands start with a slash, and "help" lists the rest`, verb)
	}
	return step(rest)
}

func (t *Table) command(kind chat.Kind, words []word) error {
	req, err := t.typed(kind, words)
	if err == nil {
		t.send(req, nil)
	}
	return err
}

func (t *Table) become(words []word) error {
	t.person = strings.TrimPrefix(words[0].text, "@")
	t.managers[t.person] = len(words) > 1 && words[1].text == "admin"
	return nil
}

func (t *Table) goTo(words []word) error {
	t.place = place{name: strings.TrimPrefix(words[0].text, "#"), private: len(words) > 1 && words[1].text == "private"}
	if parent, _, threaded := strings.Cut(t.place.name, "/"); threaded {
		t.place.parent = parent
	}
	return nil
}

func (t *Table) load(words []word) error {
	t.Dice.Faces = nil
	for _, w := range words {
		face, err := strconv.Atoi(w.text)
		if err != nil {
			return errors.New("dice takes numbers")
		}
		t.Dice.Faces = append(t.Dice.Faces, face)
	}
	return nil
}

func (t *Table) wait(words []word) error {
	span, err := time.ParseDuration(words[0].text)
	if err != nil || span < 0 {
		return errors.New("wait takes a time such as 30s, 10m or 24h")
	}
	t.begin()
	t.skipped += span
	t.bot.Settle(context.Background())
	return nil
}

func (t *Table) setDMs(words []word) error {
	t.closedDMs[t.user(t.person).ID] = words[0].text == "closed"
	return nil
}

func (t *Table) setPosts(words []word) error {
	t.noPosts = words[0].text == "off"
	return nil
}

func (t *Table) delete(words []word) error {
	for _, p := range slices.Backward(t.posts) {
		if t.sees(p) && contains(p.Shown, words[0].text) {
			p.Message, p.Shown = chat.Message{}, ""
			return nil
		}
	}
	return errors.New("no message has that text")
}

// sees reports whether a post is on the current person's screen: here, or in their DMs.
func (t *Table) sees(p *Post) bool {
	me := t.user(t.person).ID
	return (p.Audience == Public || p.Reader == me) && (p.Channel == t.Channel() || p.Channel == dmChannel(me))
}

func contains(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}

func (t *Table) pressNumber(n int) error {
	if n < 1 || n > len(t.numbered) || !t.sees(t.numbered[n-1].post) {
		return fmt.Errorf(`%s sees no [%d] from here: "as NAME" changes person`, t.person, n)
	}
	t.press(t.numbered[n-1 : n])
	return nil
}

// click finds its labels on the newest message that has them all, preferring whole labels to parts.
func (t *Table) click(labels []word) error {
	var menu string
	if n := len(labels); n > 2 && labels[0].quoted && !labels[n-2].quoted && labels[n-2].text == "on" {
		menu = labels[n-1].text
		labels = labels[:n-2]
	}
	if !labels[0].quoted { // typed without quotes, it is all one label
		for _, more := range labels[1:] {
			labels[0].text += " " + more.text
		}
		labels = labels[:1]
	}
	for _, fits := range []func(label, typed string) bool{strings.EqualFold, contains} {
		for _, p := range slices.Backward(t.posts) {
			var chosen []control
			controls := p.controls()
			for _, label := range labels {
				if i := slices.IndexFunc(controls, func(c control) bool { return fits(c.label, label.text) && contains(c.menu, menu) }); i >= 0 {
					chosen = append(chosen, controls[i])
				}
			}
			if len(chosen) == len(labels) && t.sees(p) {
				t.press(chosen)
				return nil
			}
		}
	}
	return fmt.Errorf("%s sees no %q to press", t.person, labels[0].text)
}

// clickStale is a tap from a screen that has not caught up.
func (t *Table) clickStale(labels []word) error {
	for _, c := range slices.Backward(t.numbered) {
		if t.sees(c.post) && contains(c.label, labels[0].text) {
			t.press([]control{c})
			return nil
		}
	}
	return fmt.Errorf("%s never saw %q", t.person, labels[0].text)
}

func (t *Table) press(chosen []control) {
	req := t.request(chat.Press, chosen[0].post.Channel)
	req.CustomID = chosen[0].customID
	for _, c := range chosen {
		if c.value != "" {
			req.Picked = append(req.Picked, c.value)
		}
	}
	t.send(req, chosen[0].post)
}

func (t *Table) expect(words []word) error {
	wanted, text := true, ""
	var audience Audience
	var reader, channel string
	for _, w := range words {
		switch {
		case w.quoted:
			text = w.text
		case w.text == "no":
			wanted = false
		case strings.HasPrefix(w.text, "#"):
			audience = Public
			channel = t.id("c-", w.text[1:])
		case audience == DM:
			reader = w.text
		case slices.Contains([]Audience{Public, Private, DM}, Audience(w.text)):
			audience = Audience(w.text)
		default:
			return errors.New(`write it as: expect [no] [public|#channel|private|dm NAME] "text"`)
		}
	}
	found := slices.ContainsFunc(t.latest, func(p *Post) bool {
		if channel != "" && string(p.Channel) != channel {
			return false
		}
		leaked := !wanted && audience == Public && contains(p.Typed, text)
		return (audience == "" || p.Audience == audience) && (reader == "" || p.Reader == t.user(reader).ID) && (leaked || contains(p.Shown, text))
	})
	if found == wanted {
		return nil
	} else if found {
		return fmt.Errorf("expected no %s %q, but it was shown", audience, text)
	}
	return fmt.Errorf("expected %s %q, but it was not shown", audience, text)
}
