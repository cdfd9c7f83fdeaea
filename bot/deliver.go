package bot

import (
	"context"

	"oddbot/bot/action"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/store"
)

// envelope is the body of a letter in the outbox.
type envelope struct {
	To      action.Audience `json:"to,omitempty"`
	User    odd.Player      `json:"user,omitempty"`
	Channel chat.ChannelID  `json:"channel,omitempty"`
	Message chat.Message    `json:"message,omitzero"`
	// Receipt is set on a request's first answer, so that after a crash it is not shown twice.
	Receipt string         `json:"receipt,omitempty"`
	Errand  *action.Errand `json:"errand,omitempty"`
}

// parcel is a reply that is ready to send, with the letter that stands for it if it is owed.
type parcel struct {
	action.Reply
	letter *store.Letter
	direct bool // it goes as an answer to the request
}

// pack readies the outcome's replies, and puts those that are owed in the draft's outbox.
func (t *trip) pack(d *store.Draft) {
	o := &t.outcome
	t.parcels = t.parcels[:0]
	if o.Form != nil && t.answered { // a form can only be a first answer, so it takes one more press
		open := chat.Button{Label: o.Form.Title, Control: chat.Control{Call: t.call}}
		o.Form, o.Replies = nil, []action.Reply{{To: action.ForUser, Message: chat.Message{Text: "Now for the form.", Buttons: []chat.Button{open}}}}
	} else if o.Form != nil {
		i := issuer{table: t.table, offer: offer{Venue: o.Venue}}
		*o.Form = o.Form.Fit()
		i.issue(&o.Form.Control, "")
		i.save(d, nil)
	}
	receipt := t.req.Receipt
	for _, r := range o.Replies {
		i := issuer{table: t.table, offer: offer{Venue: o.Venue}, mayLeave: r.To == action.ForReferee}
		r.Message = r.Fit()
		for n := range r.Menus {
			i.issue(&r.Menus[n].Control, r.Menus[n].Option)
		}
		for n := range r.Buttons {
			i.issue(&r.Buttons[n].Control, "")
		}
		i.save(d, o.Step)

		p := parcel{Reply: r, direct: t.responder != nil}
		switch r.To {
		case action.ForTable:
			p.direct = p.direct && string(t.req.Channel) == o.Venue.Channel
		case action.ForReferee:
			p.direct = p.direct && r.Here
		}
		if o.Durable || !p.direct {
			e := envelope{To: r.To, User: t.req.User.ID, Channel: chat.ChannelID(o.Venue.Channel), Message: r.Message}
			if p.direct && !r.ByDM && !t.answered {
				e.Receipt, receipt = receipt, ""
			}
			p.letter = new(d.Post(store.Encode(e)))
		}
		t.parcels = append(t.parcels, p)
	}
	for _, errand := range o.Errands {
		t.parcels = append(t.parcels, parcel{letter: new(d.Post(store.Encode(envelope{Errand: &errand})))})
	}
}

// deliver says what was committed. Whatever it cannot say as an answer is left to the outbox.
func (t *trip) deliver(ctx context.Context) {
	if form := t.outcome.Form; form != nil {
		t.answered = true
		t.noteFailure(t.responder.Ask(ctx, *form))
		return
	}
	acknowledgement := chat.Text("Done.")
	for _, p := range t.parcels {
		switch {
		case !p.direct && p.To == action.ForTable && t.responder != nil:
			acknowledgement = t.postElsewhere(ctx, p)
		case !p.direct:
			t.leave(*p.letter)
		case p.ByDM && t.req.Guild != "" && t.sendDM(ctx, p):
			acknowledgement = "Sent to you by DM."
		default:
			t.answer(ctx, p)
		}
	}
	if t.responder == nil {
		return
	}
	if !t.answered && t.outcome.Next == nil {
		t.answer(ctx, parcel{Reply: action.Reply{To: action.ForUser, Message: chat.Message{Text: acknowledgement}.Fit()}})
	}
	if t.seats.hasHeld && t.outcome.Next == nil {
		t.handOverHeld(ctx)
	}
}

func (t *trip) answer(ctx context.Context, p parcel) {
	var err error
	if p.Replaces && !t.answered {
		err = t.responder.Replace(ctx, p.Message)
	} else {
		err = t.responder.Reply(ctx, p.Message, p.To != action.ForTable)
	}
	t.answered = true
	if t.noteFailure(err); p.letter == nil {
		return
	} else if err != nil {
		t.leave(*p.letter)
	} else {
		t.Store.Delivered(*p.letter)
	}
}

// postElsewhere takes a message to the table from a DM, and says how that went.
func (t *trip) postElsewhere(ctx context.Context, p parcel) chat.Text {
	ctx, cancel := context.WithTimeout(ctx, dmPatience)
	defer cancel()
	channel := chat.ChannelID(t.outcome.Venue.Channel)
	_, err := t.Courier.Post(ctx, channel, p.Message, nonce(*p.letter))
	if err != nil && !hopeless(err) {
		t.leave(*p.letter)
		return chat.Textf("Discord is slow. I’ll post it in %s as soon as I can.", chat.Link(channel))
	} else if t.Store.Delivered(*p.letter); err != nil {
		return chat.Lines(cannotPost(channel), p.Text)
	}
	return chat.Textf("Posted in %s.", chat.Link(channel))
}

func cannotPost(channel chat.ChannelID) chat.Text {
	return chat.Textf("I couldn’t post this in %s: I need View Channel and Send Messages there. It is in the journal.", chat.Link(channel))
}

// sendDM reports whether the DM arrived. If not, the secret can still come as a private answer.
func (t *trip) sendDM(ctx context.Context, p parcel) bool {
	ctx, cancel := context.WithTimeout(ctx, dmPatience)
	defer cancel()
	err := t.Courier.DM(ctx, t.req.User.ID, fromTable(p.Message, chat.ChannelID(t.outcome.Venue.Channel)), nonce(*p.letter))
	if err == nil {
		t.Store.Delivered(*p.letter)
	}
	return err == nil
}

// handOverHeld gives the user, privately, what could not be sent to them by DM.
func (t *trip) handOverHeld(ctx context.Context) {
	letters, err := t.Store.Held(t.table, func(l store.Letter) bool {
		e := open(l)
		return e.To != action.ForUser && t.seats.referee || (e.To == action.ForUser || t.seats.open) && e.User == t.req.User.ID
	})
	t.noteFailure(err)
	// The newest few are enough at one go. The rest are in the journal.
	const most = 5
	for i, l := range letters {
		if i < len(letters)-most {
			t.Store.Delivered(l)
			continue
		}
		m := open(l).Message
		m.Text = chat.Lines(m.Text, "-# I couldn’t send you this by DM. `/table secrets` shows the recent ones.")
		if err := t.responder.Reply(ctx, m.Fit(), true); err != nil {
			t.Store.Release(l)
		} else {
			t.Store.Delivered(l)
		}
	}
}

// open reads a letter, whose own checksum has passed. One that still makes no sense is empty, and is dropped.
func open(l store.Letter) (e envelope) {
	if store.Decode(l.Body, &e) != nil {
		return envelope{}
	}
	return e
}

// fromTable adds a way back to the table to a message that goes by DM.
func fromTable(m chat.Message, channel chat.ChannelID) chat.Message {
	m.Text = chat.Lines(m.Text, "-# From "+chat.Link(channel))
	return m.Fit()
}
