package practice

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// Audience is who can see a Post.
type Audience string

// The audiences, as the step "expect" names them.
const (
	Public  Audience = "public"
	Private Audience = "private"
	DM      Audience = "dm"
)

// Post is a message, a form or a list of suggestions on someone's screen.
type Post struct {
	Audience Audience
	Reader   odd.Player // unless it is public
	Channel  chat.ChannelID
	chat.Message
	// Shown is all of it as plain text.
	Shown string
	// Typed is the command that it answers, which Discord shows to whoever can see it.
	Typed string
}

// control is a button, or one choice of a menu.
type control struct {
	post     *Post
	label    string
	customID string
	value    string // of a choice
	menu     string // the hint of a choice's menu
}

func (p *Post) controls() (controls []control) {
	for _, m := range p.Menus {
		for _, c := range m.Choices {
			controls = append(controls, control{p, c.Label, m.CustomID, c.Value, m.Hint})
		}
	}
	for _, b := range p.Buttons {
		controls = append(controls, control{post: p, label: b.Label, customID: b.CustomID})
	}
	return controls
}

var (
	mention = regexp.MustCompile(`(^|[^\\])<([@#])([^>]+)>`)
	moment  = regexp.MustCompile(`<t:(\d+):R>`)
	heading = regexp.MustCompile(`(?m)^### `)
)

func (t *Table) plain(text chat.Text) string {
	text = chat.Text(mention.ReplaceAllStringFunc(heading.ReplaceAllString(string(text), ""), func(whole string) string {
		m := mention.FindStringSubmatch(whole)
		if name, known := t.names[chat.Text(m[3]).Plain()]; known {
			return m[1] + m[2] + name
		}
		return whole
	}))
	return moment.ReplaceAllStringFunc(text.Plain(), func(whole string) string {
		seconds, _ := strconv.ParseInt(moment.FindStringSubmatch(whole)[1], 10, 64)
		return fmt.Sprintf("in %.0f hours", (time.Until(time.Unix(seconds, 0)) - t.skipped).Hours())
	})
}

// show puts a post on the screen, and numbers its controls.
func (t *Table) show(p *Post, verb string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !slices.Contains(t.posts, p) {
		t.posts = append(t.posts, p)
	}
	t.latest = append(t.latest, p)

	var lines []string
	if p.Text != "" {
		lines = append(lines, t.plain(p.Text))
	}
	if c := p.Card; c != nil {
		card := t.plain(chat.Lines(c.Title, c.Text, chat.Escape(c.Footer), chat.Escape(c.Thumbnail)))
		lines = append(lines, "│ "+strings.ReplaceAll(card, "\n", "\n│ "))
	}
	for _, f := range p.Files {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("(file %s, %d bytes) %s", f.Name, len(f.Data), f.Alt)))
	}
	number := len(t.numbered)
	t.numbered = append(t.numbered, p.controls()...)
	for _, m := range p.Menus {
		lines = append(lines, m.Hint)
		for _, c := range m.Choices {
			number++
			lines = append(lines, strings.TrimSuffix(fmt.Sprintf("  [%d] %s — %s", number, c.Label, c.Note), " — "))
		}
	}
	var buttons []string
	for _, b := range p.Buttons {
		number++
		buttons = append(buttons, fmt.Sprintf("[%d %s]", number, b.Label))
	}
	if len(buttons) > 0 {
		lines = append(lines, strings.Join(buttons, " "))
	}
	p.Shown = strings.Join(lines, "\n")

	mark := map[Audience]string{
		Public:  "#" + t.names[string(p.Channel)],
		Private: "PRIVATE, only " + t.names[string(p.Reader)] + " sees this",
		DM:      "DM to " + t.names[string(p.Reader)],
	}[p.Audience]
	fmt.Fprintf(t.out, "── %s%s\n   %s\n", mark, verb, strings.ReplaceAll(p.Shown, "\n", "\n   "))
}

type responder struct {
	table  *Table
	req    chat.Request
	source *Post
	added  *Post
}

func (r *responder) Reply(_ context.Context, m chat.Message, private bool) error {
	p := &Post{Audience: Public, Channel: r.req.Channel, Message: m}
	if r.req.Kind == chat.Command {
		p.Typed = fmt.Sprint(r.req.Call)
	}
	if private {
		p.Audience, p.Reader = Private, r.req.User.ID
	} else if r.req.Guild == "" {
		p.Audience, p.Reader = DM, r.req.User.ID
	}
	r.table.show(p, "")
	r.added = p
	return nil
}

func (r *responder) Added() chat.MessageID { return r.table.idOf(r.added) }

func (r *responder) SetControls(_ context.Context, m chat.Message) error {
	r.table.setControls(r.source, m)
	return nil
}

func (t *Table) idOf(p *Post) chat.MessageID {
	t.mu.Lock()
	defer t.mu.Unlock()
	return chat.MessageID(strconv.Itoa(slices.Index(t.posts, p)))
}

// postWith is nil for a message that has been deleted.
func (t *Table) postWith(id chat.MessageID) *Post {
	t.mu.Lock()
	defer t.mu.Unlock()
	if n, _ := strconv.Atoi(string(id)); n < len(t.posts) && !t.posts[n].Empty() {
		return t.posts[n]
	}
	return nil
}

// setControls shows nothing, since a terminal cannot take back what it has printed.
func (t *Table) setControls(p *Post, m chat.Message) {
	t.mu.Lock()
	defer t.mu.Unlock()
	p.Menus, p.Buttons = m.Menus, m.Buttons
}

func (r *responder) Replace(ctx context.Context, m chat.Message) error {
	if r.source == nil {
		return r.Reply(ctx, m, true)
	}
	r.source.Message = m
	r.table.show(r.source, " (edited)")
	return nil
}

func (r *responder) Ask(ctx context.Context, f chat.Form) error {
	r.table.form = &f
	r.table.formOver = r.source
	text := chat.Lines(chat.Textf("Form: %s", f.Title), f.Text)
	for _, field := range f.Fields {
		text += "\n" + showField(field)
	}
	return r.Reply(ctx, chat.Message{Text: text + chat.Textf("\nFill it in with: form \"%s\"=\"…\"", f.Fields[0].Label)}, true)
}

func (r *responder) Suggest(ctx context.Context, choices []chat.Choice) error {
	text := chat.Text("Suggestions:")
	for _, c := range choices {
		text += chat.Textf("\n  %s", c.Label)
	}
	return r.Reply(ctx, chat.Message{Text: text}, true)
}

type courier struct{ *Table }

func (c courier) Post(_ context.Context, to chat.ChannelID, m chat.Message, _ string) (chat.MessageID, error) {
	p := &Post{Audience: Public, Channel: to, Message: m}
	if reader, direct := strings.CutPrefix(string(to), string(dmChannel(""))); direct {
		p.Audience, p.Reader = DM, odd.Player(reader)
		c.show(p, "")
	} else if c.noPosts {
		return "", chat.ErrForbidden
	} else {
		c.show(p, " (posted)")
	}
	return c.idOf(p), nil
}

func (c courier) DM(ctx context.Context, to odd.Player, m chat.Message, nonce string) (chat.Posted, error) {
	if c.closedDMs[to] {
		return chat.Posted{}, chat.ErrForbidden
	}
	id, err := c.Post(ctx, dmChannel(to), m, nonce)
	return chat.Posted{Channel: dmChannel(to), Message: id}, err
}

func (courier) Deleted(context.Context, chat.ChannelID) bool { return false }

func (c courier) Edit(_ context.Context, at chat.Posted, m chat.Message) error {
	p := c.postWith(at.Message)
	if p == nil {
		return chat.ErrNoMessage
	}
	p.Message = m
	c.show(p, " (edited)")
	return nil
}

func (c courier) SetControls(_ context.Context, at chat.Posted, m chat.Message) error {
	p := c.postWith(at.Message)
	if p == nil {
		return chat.ErrNoMessage
	}
	c.setControls(p, m)
	return nil
}

func (courier) Pin(context.Context, chat.ChannelID, chat.MessageID) error { return nil }
func (courier) Answered(context.Context, string, bool) bool               { return false }
