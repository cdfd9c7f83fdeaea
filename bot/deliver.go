package bot

import (
	"cmp"
	"context"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/store"
	"oddbot/store/disk"
)

// deliver says what was committed. Whatever it cannot say as an answer is left to the outbox.
func (h *handling) deliver(ctx context.Context) {
	if form := h.outcome.Form; form != nil {
		h.answered = true
		h.noteFailure(h.responder.Ask(ctx, *form))
		return
	}
	acknowledgement := h.outcome.Acknowledgement
	for _, p := range h.replies {
		switch {
		case !p.direct && p.To == action.ForTable && h.responder != nil && !p.Live.Amends():
			acknowledgement = h.post(ctx, p)
		case !p.direct:
			h.leave(*p.letter)
		case p.ByDM && h.req.Guild != "":
			acknowledgement = h.sendAway(ctx, p)
		default:
			h.answer(ctx, p)
		}
	}
	if h.responder == nil {
		return
	}
	if !h.answered && h.outcome.Next == nil {
		h.answer(ctx, outgoing{Reply: action.Reply{To: action.ForUser, Message: chat.Message{Text: cmp.Or(acknowledgement, "Done.")}.Fit()}})
	}
	if h.seats.hasHeld && h.outcome.Next == nil {
		h.handOverHeld(ctx)
	}
}

func (h *handling) answer(ctx context.Context, p outgoing) {
	var err error
	var added chat.MessageID
	if h.settles && !h.answered {
		h.noteTrouble(h.responder.SetControls(ctx, chat.Message{}), "cannot close a question")
	}
	switch {
	case p.Live.Trims && p.Empty():
		err = h.responder.SetControls(ctx, p.Message)
	case p.Replaces && !h.answered:
		err = h.responder.Replace(ctx, h.withPictures(h.table, p.Message))
	default:
		err = h.responder.Reply(ctx, h.withPictures(h.table, p.Message), p.To != action.ForTable && !h.staysOnScreen(p.Reply))
		added = h.responder.Added()
	}
	h.answered = true
	h.noteFailure(err)
	switch {
	case p.letter == nil:
	case err != nil:
		h.leave(*p.letter)
	default:
		h.Store.Delivered(*p.letter)
	}
	if err != nil {
		return
	}
	h.notePlace(h.table, p.Live, chat.Posted{Channel: h.req.Channel, Message: added, Receipt: h.req.Receipt})
	if p.Live.Edits {
		h.checkOvertaken(h.table, p.Live)
	}
}

// post takes a message to the table where an answer cannot: from a DM, or after a secret was typed. It says how that went.
func (h *handling) post(ctx context.Context, p outgoing) chat.Text {
	channel := chat.ChannelID(h.outcome.Venue.Channel)
	var err error = chat.Blocked{Barriers: h.req.Barriers}
	if !h.atVenue() || h.req.CanPost() {
		patient, cancel := context.WithTimeout(ctx, dmPatience)
		defer cancel()
		err = h.postLive(patient, *p.letter, letterBody{Channel: channel, Message: p.Message, Live: p.Live})
	}
	switch {
	case err == nil && h.atVenue():
		h.Store.Delivered(*p.letter)
		return "Posted. The table can’t see what you typed."
	case err == nil && h.screen != "" && p.Text != "":
		h.Store.Delivered(*p.letter)
		return chat.Lines(p.Text, chat.Textf("-# Posted in %s.", chat.Link(channel)))
	case err == nil:
		h.Store.Delivered(*p.letter)
		return chat.Textf("Posted in %s.", chat.Link(channel))
	case !hopeless(err):
		h.leave(*p.letter)
		return chat.Textf("Discord is slow. I’ll post it in %s as soon as I can.", chat.Link(channel))
	case h.atVenue():
		h.offerToShow(ctx, p, err)
		return ""
	}
	h.Store.Delivered(*p.letter)
	return chat.Lines(view.CannotPost(channel, err), p.Text)
}

// offerToShow gives the user a button that shows the table what the bot could not post.
func (h *handling) offerToShow(ctx context.Context, p outgoing, failure error) {
	offer := action.Reply{To: action.ForUser, Message: chat.Message{
		Text:    chat.Lines("I can’t post here, and a public answer would show everyone what you typed. Press the button to show the table this:", p.Text, "-# "+view.CureFor(failure)),
		Card:    p.Card,
		Buttons: []chat.Button{call.Button("Show the table", chat.Once, call.Show{Message: string(disk.Encode(p.Message))}).Styled(chat.Primary)},
	}}
	err := h.withTable(h.table, 0, func(d *store.Draft) error {
		offer.Message = h.issueControls(d, offer, nil)
		return nil
	})
	if err != nil {
		h.noteFailure(err)
		h.leave(*p.letter)
		return
	}
	h.answer(ctx, outgoing{Reply: offer, letter: p.letter})
}

// sendAway sends the user's secret to their screen or by DM, and says which. If neither works, it comes as a private answer.
func (h *handling) sendAway(ctx context.Context, p outgoing) chat.Text {
	patient, cancel := context.WithTimeout(ctx, dmPatience)
	defer cancel()
	body := letterBody{To: p.To, Channel: chat.ChannelID(h.outcome.Venue.Channel), Message: p.Message}
	screen, err := h.confide(patient, h.req.User.ID, *p.letter, body)
	if err != nil {
		h.answer(ctx, p)
		return ""
	}
	h.Store.Delivered(*p.letter)
	if screen != "" {
		return chat.Textf("Sent to your screen, %s.", chat.Link(screen))
	}
	return "Sent to you by DM."
}

// handOverHeld gives the user, privately, all that could not be sent to them by DM. What does not get through waits again.
func (h *handling) handOverHeld(ctx context.Context) {
	letters, err := h.Store.Held(h.table, func(l store.Letter) bool {
		body := readLetter(l)
		if body.To == action.ForUser || h.seats.open {
			return body.User == h.req.User.ID
		}
		return h.seats.referee
	})
	h.noteFailure(err)
	for len(letters) > 0 {
		m, n := gather(letters)
		m.Text = chat.Lines(m.Text, "-# I couldn’t send you this by DM.")
		if err := h.responder.Reply(ctx, h.withPictures(h.table, m.Fit()), true); err != nil {
			h.Store.Release(letters...)
			return
		}
		for _, l := range letters[:n] {
			h.Store.Delivered(l)
		}
		letters = letters[n:]
	}
}

// gather joins as many of the first letters as are words alone, and the one after them, into one message.
func gather(letters []store.Letter) (m chat.Message, n int) {
	const room = chat.MaxContent - 100
	for _, l := range letters {
		next := readLetter(l).Message
		next.Text = chat.Join("\n\n", m.Text, next.Text)
		if n > 0 && (!m.WordsAlone() || chat.Length(next.Text) > room) {
			break
		}
		m = next
		n++
	}
	return m, n
}

// fromTable adds a way back to the table to a message that goes by DM.
func fromTable(m chat.Message, channel chat.ChannelID) chat.Message {
	m.Text = chat.Lines(m.Text, "-# From "+chat.Link(channel))
	return m.Fit()
}
