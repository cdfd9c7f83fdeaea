package bot

import (
	"crypto/rand"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
)

// A custom id begins with its table, because a press in a DM tells nothing of that. Then it holds either
//
//	table|offer|n               the nth control of an offer: a stored record of what one message's controls do
//	table|n|command|args|option a Lasting control's own call, with the option that a menu fills
const separator = "|"

type offer struct {
	Venue    prompt.Venue `json:"venue"`
	Controls []offered    `json:"controls"`
}

type offered struct {
	Call   chat.Call `json:"call"`
	Option string    `json:"option,omitempty"`
	Life   chat.Life `json:"life,omitempty"`
	Spent  bool      `json:"spent,omitempty"`
}

// issuer gives one message's controls their custom ids.
type issuer struct {
	table    store.TableID
	id       string
	offer    offer
	issued   int
	salt     string // sets its ids apart from those of another message with the same calls
	mayLeave bool   // the message may go by DM, where only a stored offer remembers its thread
}

func (i *issuer) issue(c *chat.Control, option string) {
	if c.CustomID != "" { // the message is being shown again
		return
	}
	i.issued++
	if c.Life == chat.Lasting && (!i.mayLeave || i.offer.Venue.Channel == string(i.table)) {
		args := url.Values{}
		for name, value := range c.Call.Args {
			args.Set(name, value)
		}
		// The count keeps two controls with the same call apart, as Discord requires.
		c.CustomID = strings.Join([]string{string(i.table), i.salt + strconv.Itoa(i.issued), c.Call.Command, args.Encode(), option}, separator)
		if len(c.CustomID) <= chat.MaxCustomID {
			return
		}
	}
	if i.id == "" {
		i.id = rand.Text()[:16]
	}
	c.CustomID = strings.Join([]string{string(i.table), i.id, strconv.Itoa(len(i.offer.Controls))}, separator)
	i.offer.Controls = append(i.offer.Controls, offered{Call: c.Call, Option: option, Life: c.Life})
}

// save stores the offer, if any control needed one. The offer goes if its step is undone.
func (i *issuer) save(d *store.Draft, step *store.Step) {
	if i.id == "" {
		return
	}
	d.PutOffer(i.id, store.Encode(i.offer))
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

const errSpent odd.Refusal = "That was already rolled or answered."

func readPress(d *store.Draft, req chat.Request) (*press, error) {
	p := &press{venue: prompt.Venue{Channel: string(d.ID)}}
	var control offered
	switch parts := strings.Split(req.CustomID, separator); {
	case req.Guild == "" && string(req.Channel) != string(d.ID) && !d.Exists():
		return nil, action.ErrPassed
	case len(parts) == 5:
		args, _ := url.ParseQuery(parts[3])
		control = offered{Call: chat.Call{Command: parts[2], Args: chat.Args{}}, Option: parts[4]}
		for name := range args {
			control.Call.Args[name] = args.Get(name)
		}
	case len(parts) == 3:
		p.offerID, p.record = parts[1], d.Offer(parts[1])
		n, err := strconv.Atoi(parts[2])
		if p.record == nil || store.Decode(p.record, &p.offer) != nil || err != nil || n < 0 || n >= len(p.offer.Controls) {
			return nil, action.ErrPassed
		}
		p.index, p.venue, control = n, p.offer.Venue, p.offer.Controls[n]
	default:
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
	d.PutOffer(p.offerID, store.Encode(p.offer))
	if step != nil {
		step.Pressed = map[string][]byte{p.offerID: p.record}
	}
}
