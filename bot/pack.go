package bot

import (
	"cmp"
	"crypto/rand"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/store"
	"oddbot/store/disk"
)

// letterBody is the body of a letter in the outbox.
type letterBody struct {
	To      action.Audience `json:"to,omitempty"`
	User    odd.Player      `json:"user,omitempty"`
	Channel chat.ChannelID  `json:"channel,omitempty"`
	Message chat.Message    `json:"message,omitzero"`
	// Receipt is set on a request's first answer, so that after a crash it is not shown twice.
	Receipt  string         `json:"receipt,omitempty"`
	Rewrites bool           `json:"rewrites,omitempty"` // that answer takes the place of the message that was tapped
	Errand   *action.Errand `json:"errand,omitempty"`
	Live     action.Live    `json:"live,omitzero"`
	Urgent   bool           `json:"urgent,omitempty"`
}

// readLetter reads a letter, whose own checksum has passed. One that still makes no sense is empty, and is dropped.
func readLetter(l store.Letter) (e letterBody) {
	if disk.Decode(l.Body, &e) != nil {
		return letterBody{}
	}
	return e
}

// outgoing is a reply that is ready to send, with the letter that stands for it if it is owed.
type outgoing struct {
	action.Reply
	letter *store.Letter
	direct bool // it goes as an answer to the request
}

// pack readies the outcome's replies, and puts those that are owed in the draft's outbox.
// used is the press that set the action off, if any, and was is the live messages that the action found.
func (h *handling) pack(d *store.Draft, used *press, was []store.LiveMessage) {
	o := &h.outcome
	h.replies = h.replies[:0]
	if o.Form != nil {
		h.packForm(d)
	}
	receipt := h.req.Receipt
	if h.settles { // the first answer then only takes the question's controls off, and is no sign that more got through
		receipt = ""
	}
	for n, r := range h.withLive(d, used, was) {
		r.Message = h.issueControls(d, r, o.Step)
		p := outgoing{Reply: r, direct: h.canAnswerWith(r, n == 0 && !h.answered)}
		if o.Durable || !p.direct || r.ByDM || r.Live.Amends() {
			body := letterBody{To: r.To, User: cmp.Or(r.Reader, h.req.User.ID), Channel: chat.ChannelID(o.Venue.Channel), Message: r.Message, Live: r.Live, Urgent: r.Urgent}
			if p.direct && !r.ByDM && !h.answered {
				body.Receipt = receipt
				body.Rewrites = r.Replaces
				receipt = ""
			}
			p.letter = new(d.Post(disk.Encode(body)))
		}
		h.replies = append(h.replies, p)
		h.copyToScreen(d, r)
	}
	for _, errand := range o.Errands {
		h.replies = append(h.replies, outgoing{letter: new(d.Post(disk.Encode(letterBody{Errand: &errand})))})
	}
}

// canAnswerWith reports whether a reply can go as an answer to the request.
func (h *handling) canAnswerWith(r action.Reply, first bool) bool {
	switch {
	case h.responder == nil, r.Reader != "":
		return false
	case r.Live.Amends():
		return r.Replaces && first
	case r.To == action.ForTable && h.tapped.panel != action.Panel{} && h.req.CanPost():
		return false // to everyone else, an answer would show as a reply to a message that is not there
	case r.To == action.ForTable:
		return h.atVenue() && !h.outcome.Discreet
	case r.To == action.ForReferee:
		return r.Here
	}
	return true
}

func (h *handling) atVenue() bool { return string(h.req.Channel) == h.outcome.Venue.Channel }

func (h *handling) packForm(d *store.Draft) {
	o := &h.outcome
	if h.answered { // a form can only be a first answer, so it takes one more press
		m := chat.Message{Text: "Press the button to open the form."}
		m.Offer(chat.NewButton(o.Form.Title, chat.Again, h.call))
		o.Form = nil
		o.Replies = []action.Reply{{To: action.ForUser, Message: m}}
		return
	}
	// A phone shows whatever was first sent under a form's id, so each opening has its own.
	i := issuer{draft: d, offer: offer{Venue: o.Venue}, mark: markOf(action.Live{}, h.tapped.panel) + rand.Text()[:6] + "."}
	*o.Form = o.Form.Fit()
	i.issue(&o.Form.Control, "")
	i.save(nil)
}

// issueControls fits a reply within Discord's limits, and gives its controls their custom ids.
func (h *handling) issueControls(d *store.Draft, r action.Reply, step *store.Step) chat.Message {
	i := issuer{draft: d, offer: offer{Venue: h.outcome.Venue, Remains: r.Remains}, mayLeave: r.To == action.ForReferee, mark: markOf(r.Live, r.Panel)}
	i.offer.Question = h.outcome.Asked && r.To == action.ForUser && r.Panel == action.Panel{}
	i.id = r.Shared.Offer // a request that someone has joined keeps its own, since a copy on a screen has the same controls
	m := r.Fit()
	for n := range m.Menus {
		i.issue(&m.Menus[n].Control, m.Menus[n].Option)
	}
	for n := range m.Buttons {
		i.issue(&m.Buttons[n].Control, "")
	}
	i.watch(&d.Table.Live, r.Live.Number, m)
	i.save(step)
	return m
}
