package bot

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/store"
)

// maxLive is how many public messages have working controls at a time, the board among them.
const maxLive = 3

// withLive is the outcome's replies, with those that take spent and retired controls off live messages.
// Whatever changes the message that was tapped comes first, since only a first answer can.
func (h *handling) withLive(d *store.Draft, used *press, was []store.LiveMessage) []action.Reply {
	replies := h.outcome.Replies
	for i := range replies {
		h.goLive(d, &replies[i])
	}
	h.noteBurial(d.Table.Live.Board)
	rewritten := slices.ContainsFunc(replies, func(r action.Reply) bool { return r.Replaces && r.To == action.ForTable })
	if h.outcome.Form == nil && (h.outcome.Changed || used != nil && !h.outcome.Refused) {
		replies = append(replies, h.sweep(d, used)...)
	}
	for i, r := range replies {
		if r.Replaces && r.To == action.ForTable && slices.Contains(h.outcome.Retired, r.Live.Number) {
			replies[i].Menus = nil
			replies[i].Buttons = nil
		}
	}
	remains := h.remains(d, was)
	if verdict := used.verdict(); verdict != "" && !h.outcome.Refused && h.outcome.Form == nil {
		remains[h.tapped.number] = verdict
		if h.tapped.number == 0 { // a bystander's request is not among the live messages
			h.outcome.Retired = append(h.outcome.Retired, 0)
		}
	}
	for _, number := range h.outcome.Retired {
		if !rewritten || number != h.tapped.number {
			replies = append(replies, h.trim(number, chat.Message{Text: remains[number]}))
		}
	}
	replies = append(replies, h.retireCopies(was, remains)...)
	if i := slices.IndexFunc(replies, func(r action.Reply) bool { return r.Replaces && r.Live.Amends() }); i > 0 {
		first := replies[i]
		replies = slices.Insert(slices.Delete(replies, i, i+1), 0, first)
	}
	if h.tappedCopy() && len(replies) > 0 && replies[0].Live.Trims && replies[0].Replaces {
		original := replies[0]
		original.Replaces = false
		replies = append(replies, original)
	}
	return replies
}

// noteBurial marks the board if the outcome posts news below it.
func (h *handling) noteBurial(board *store.Board) {
	if board == nil || h.outcome.Bystander || board.Channel != h.outcome.Venue.Channel {
		return
	}
	for _, r := range h.outcome.Replies {
		isNews := h.outcome.Durable || r.Live.Number > 0
		if r.To == action.ForTable && !r.Replaces && !r.Live.Amends() && isNews {
			board.Buried = r.Live.Number != board.Number
		}
	}
}

// remains is the words to which the messages that the action has retired shrink, by their numbers.
func (h *handling) remains(d *store.Draft, was []store.LiveMessage) map[uint64]chat.Text {
	remains := map[uint64]chat.Text{h.outcome.Remains.Number: h.outcome.Remains.Text}
	for _, m := range was {
		if slices.Contains(h.outcome.Retired, m.Number) {
			remains[m.Number] = h.offerOf(d, m).Remains
		}
	}
	return remains
}

// goLive numbers a public message that has controls, and retires the oldest others to make room for it.
func (h *handling) goLive(d *store.Draft, r *action.Reply) {
	live := &d.Table.Live
	hasControls := len(r.Buttons) > 0 || slices.ContainsFunc(r.Menus, func(m chat.Menu) bool { return len(m.Choices) > 0 })
	switch {
	case r.To != action.ForTable || r.Live.Board:
	case r.Live.Edits: // a request that someone has joined
		if i := slices.IndexFunc(live.Others, func(m store.LiveMessage) bool { return m.Number == r.Live.Number }); i >= 0 {
			live.Others[i].Askers = r.Shared.Askers
		}
	case r.Replaces && h.tapped.number > 0:
		r.Live.Number = h.tapped.number
		if !hasControls {
			dropLive(live, h.tapped.number)
		}
	case numberOf(r.Message) > 0: // it could not be posted, and is now being shown
		r.Live.Number = numberOf(r.Message)
	case h.outcome.Bystander: // whose controls must not take the place of the table's
		if r.Asks == "" {
			r.Buttons = nil
			r.Menus = nil
		}
	case hasControls && (d.Exists() || h.outcome.Durable):
		r.Live.Number = live.NextNumber()
		again := func(m store.LiveMessage) bool {
			return m.Asks == r.Asks && m.Asks != "" && m.Asks != action.StandingRequest
		}
		if i := slices.IndexFunc(live.Others, again); i >= 0 {
			h.retire(live, i)
		}
		live.Others = append(live.Others, store.LiveMessage{Number: r.Live.Number, Asks: r.Asks, Wish: r.Shared.Wish, Askers: r.Shared.Askers, Copied: isCopied(&d.Table, *r)})
	}
	// The board's room is kept for it, whether or not there is one.
	for len(live.Others) >= maxLive {
		h.retire(live, leastNeeded(live.Others[:len(live.Others)-1]))
	}
}

// leastNeeded is the oldest message that asks nothing, or else the oldest request, or else the oldest open question.
func leastNeeded(messages []store.LiveMessage) int {
	for _, asks := range []odd.ID{"", action.StandingRequest} {
		if i := slices.IndexFunc(messages, func(m store.LiveMessage) bool { return m.Asks == asks }); i >= 0 {
			return i
		}
	}
	return 0
}

func (h *handling) retire(live *store.Live, i int) {
	h.outcome.Retired = append(h.outcome.Retired, live.Others[i].Number)
	live.Others = slices.Delete(live.Others, i, i+1)
}

func dropLive(live *store.Live, number uint64) {
	live.Others = slices.DeleteFunc(live.Others, func(m store.LiveMessage) bool { return m.Number == number })
}

// trim is the reply that leaves a live message only some controls, or none.
func (h *handling) trim(number uint64, left chat.Message) action.Reply {
	return action.Reply{To: action.ForTable, Message: left, Replaces: number == h.tapped.number, Live: action.Live{Number: number, Trims: true}}
}

// errTooLate answers a tap on the board of a scene that is over.
const errTooLate check.Refusal = "The game has moved on since then, so nothing was done. /play shows the scene as it is now."

// mustBeLive refuses a tap that has come too late.
func (t tap) mustBeLive(board *store.Board) error {
	if t.onBoard && (board == nil || t.number < board.First) {
		return errTooLate
	}
	return nil
}
