package bot

import (
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
	"oddbot/store/disk"
)

// A custom id begins with its table, because a press in a DM tells nothing of that. Then it holds either
//
//	table|offer|mark.n               the nth control of an offer: a stored record of what one message's controls do
//	table|mark.n|command|args|option a Lasting control's own call, with the option that a menu fills
//
// The mark is b and its number on a board, m and its number on another live message, p and what draws it on a panel,
// or else absent. That of a form has something random in it too.
const separator = "|"

type offer struct {
	Venue    prompt.Venue `json:"venue"`
	Controls []offered    `json:"controls"`
	// Shown is a live message's controls, of which some may go and leave the rest.
	Shown   *chat.Message `json:"shown,omitempty"`
	Remains chat.Text     `json:"remains,omitempty"` // the message's
	// Question is set if the message only asks its reader how to go on, and is done with at the first answer.
	Question bool `json:"question,omitempty"`
}

type offered struct {
	Call   chat.Call `json:"call"`
	Option string    `json:"option,omitempty"`
	Life   chat.Life `json:"life,omitempty"`
	Spent  bool      `json:"spent,omitempty"`
}

// issuer gives one message's controls their custom ids.
type issuer struct {
	draft    *store.Draft
	id       string
	offer    offer
	issued   int
	mark     string // with its dot
	mayLeave bool   // the message may go by DM, where only a stored offer remembers its thread
}

func (i *issuer) issue(c *chat.Control, option string) {
	if c.CustomID != "" { // the message is being shown again
		return
	}
	i.issued++
	if c.Life == chat.Lasting && (!i.mayLeave || i.offer.Venue.Channel == string(i.draft.ID)) {
		args := url.Values{}
		for name, value := range c.Call.Args {
			args.Set(name, value)
		}
		// The count keeps two controls with the same call apart, as Discord requires.
		c.CustomID = strings.Join([]string{string(i.draft.ID), i.mark + strconv.Itoa(i.issued), c.Call.Command, args.Encode(), option}, separator)
		if len(c.CustomID) <= chat.MaxCustomID {
			return
		}
	}
	c.CustomID = strings.Join([]string{string(i.draft.ID), i.offerID(), i.mark + strconv.Itoa(len(i.offer.Controls))}, separator)
	i.offer.Controls = append(i.offer.Controls, offered{Call: c.Call, Option: option, Life: c.Life})
}

// offerID names the offer, which is from then on to be stored.
func (i *issuer) offerID() string {
	if i.id == "" {
		i.id = i.draft.NewOffer()
	}
	return i.id
}

// save stores the offer, if any control needed one. The offer goes if its step is undone.
func (i *issuer) save(step *store.Step) {
	if i.id == "" {
		return
	}
	i.draft.PutOffer(i.id, disk.Encode(i.offer))
	if step != nil {
		step.Offers = append(step.Offers, i.id)
	}
}

func tableOf(customID string) store.TableID {
	table, _, _ := strings.Cut(customID, separator)
	return store.TableID(table)
}

// press is a control being used.
type press struct {
	call  chat.Call
	venue prompt.Venue

	offerID string
	record  []byte
	offer   offer
	index   int
}

const errSpent check.Refusal = "That was already rolled or answered."

func readPress(d *store.Draft, req chat.Request) (*press, error) {
	p := &press{venue: prompt.Venue{Channel: string(d.ID)}}
	if req.Guild == "" && string(req.Channel) != string(d.ID) && !d.Exists() {
		return nil, action.ErrPassed
	}
	if parts := strings.Split(req.CustomID, separator); len(parts) == 3 {
		p.offerID = parts[1]
		p.record = d.Offer(p.offerID)
		if p.record == nil || disk.Decode(p.record, &p.offer) != nil {
			return nil, action.ErrPassed
		}
		p.venue = p.offer.Venue
	}
	var control offered
	control, p.index = p.offer.control(req.CustomID)
	if control.Call.Command == "" && !control.Spent {
		return nil, action.ErrPassed
	}
	if control.Spent {
		return nil, errSpent
	}

	// A form adds its fields to the call, and a menu its picks to whatever that option already had.
	p.call = chat.Call{Command: control.Call.Command, Args: chat.Args{}}
	maps.Copy(p.call.Args, control.Call.Args)
	maps.Copy(p.call.Args, req.Call.Args)
	if control.Option != "" {
		p.call.Args[control.Option] = strings.Join(append(slices.DeleteFunc([]string{p.call.Args[control.Option]}, isEmpty), req.Picked...), ",")
	}
	return p, nil
}

func isEmpty(s string) bool { return s == "" }

// verdict is what a request reads once this press has answered it. It is empty for any other press, or none.
func (p *press) verdict() chat.Text {
	switch {
	case p == nil || p.offer.Remains == "":
	case action.Allows(p.call):
		return chat.Lines(p.offer.Remains, "-# Allowed.")
	case p.call.Command == call.Name(call.Decline{}):
		return chat.Lines(p.offer.Remains, "-# Not allowed.")
	}
	return ""
}

// spend uses up a control that works once. Undoing its step gives it back.
func (p *press) spend(d *store.Draft, step *store.Step) {
	if p.record == nil {
		return
	}
	life := p.offer.Controls[p.index].Life
	if life != chat.Once && life != chat.Either {
		return
	}
	for i := range p.offer.Controls {
		if c := &p.offer.Controls[i]; i == p.index || life == chat.Either && c.Life == chat.Either {
			*c = offered{Life: c.Life, Spent: true}
		}
	}
	d.PutOffer(p.offerID, disk.Encode(p.offer))
	if step != nil {
		step.Pressed = map[string][]byte{p.offerID: p.record}
	}
}

// tap is the live message or the panel whose control was used. The zero value is none.
type tap struct {
	number  uint64
	onBoard bool
	panel   action.Panel
}

func markOf(live action.Live, panel action.Panel) string {
	switch {
	case panel != action.Panel{}:
		return fmt.Sprintf("p%s:%s.", panel.Command, panel.Who)
	case live.Number == 0:
		return ""
	case live.Board:
		return fmt.Sprintf("b%d.", live.Number)
	}
	return fmt.Sprintf("m%d.", live.Number)
}

var (
	liveMark  = regexp.MustCompile(`^[^|]*\|(?:[^|]*\|)??([bm])(\d+)\.\d+(?:\||$)`)
	panelMark = regexp.MustCompile(`^[^|]*\|(?:[^|]*\|)??p([a-z ]+):([^|.]*)\.`)
)

func tapOf(customID string) tap {
	if m := panelMark.FindStringSubmatch(customID); m != nil {
		return tap{panel: action.Panel{Command: m[1], Who: odd.ID(m[2])}}
	}
	m := liveMark.FindStringSubmatch(customID)
	if m == nil {
		return tap{}
	}
	number, _ := strconv.ParseUint(m[2], 10, 64)
	return tap{number: number, onBoard: m[1] == "b"}
}

// numberOf is the live message that a message's controls were issued for, or 0.
func numberOf(m chat.Message) uint64 {
	if len(m.Buttons) > 0 {
		return tapOf(m.Buttons[0].CustomID).number
	} else if len(m.Menus) > 0 {
		return tapOf(m.Menus[0].CustomID).number
	}
	return 0
}
