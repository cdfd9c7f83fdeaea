package bot

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/rules"
	"oddbot/store"
	"oddbot/store/disk"
)

// sweep takes the controls that are spent, or have nothing left to do, off the live messages that are not the board.
// used is the press that set the action off, if any.
func (h *handling) sweep(d *store.Draft, used *press) (trims []action.Reply) {
	live := &d.Table.Live
	for i, m := range slices.Backward(live.Others) {
		rewritten := slices.ContainsFunc(h.outcome.Replies, func(r action.Reply) bool { return r.Live.Number == m.Number })
		if m.Offer == "" || rewritten {
			continue
		}
		var o offer
		if used != nil && used.offerID == m.Offer { // which the press may have spent
			o = used.offer
		} else {
			o = h.offerOf(d, m)
		}
		switch left := o.left(&d.Game); {
		case left.WordsAlone():
			h.retire(live, i)
		case countControls(left) != m.Controls:
			live.Others[i].Controls = countControls(left)
			trims = append(trims, h.trim(m.Number, left))
		}
	}
	return trims
}

// offerOf is empty if a live message's offer has gone.
func (h *handling) offerOf(d *store.Draft, m store.LiveMessage) (o offer) {
	if record := d.Offer(m.Offer); record != nil {
		h.noteTrouble(disk.Decode(record, &o), "cannot read a live message’s controls")
	}
	return o
}

// watch has a live message's controls stored, so that sweep can tell which of them still work.
func (i *issuer) watch(live *store.Live, number uint64, m chat.Message) {
	n := slices.IndexFunc(live.Others, func(other store.LiveMessage) bool { return other.Number == number })
	if n < 0 || i.issued == 0 {
		return
	}
	i.offer.Shown = &chat.Message{Menus: m.Menus, Buttons: m.Buttons}
	live.Others[n].Offer = i.offerID()
	live.Others[n].Controls = countControls(m)
}

func countControls(m chat.Message) int {
	n := len(m.Buttons)
	for _, menu := range m.Menus {
		n += len(menu.Choices)
	}
	return n
}

// left is the controls of a live message that still work. A request goes as a whole, once there is nothing to allow.
func (o offer) left(g *rules.Game) (left chat.Message) {
	if o.Shown == nil {
		return left
	}
	for _, menu := range o.Shown.Menus {
		control, _ := o.control(menu.CustomID)
		menu.Choices = slices.DeleteFunc(slices.Clone(menu.Choices), func(c chat.Choice) bool {
			return control.Spent || command.IsMoot(g, control.Call.With(control.Option, c.Value))
		})
		if len(menu.Choices) > 0 {
			left.Menus = append(left.Menus, menu)
		}
	}
	for _, b := range o.Shown.Buttons {
		switch control, _ := o.control(b.CustomID); {
		case !control.Spent && !command.IsMoot(g, control.Call):
			left.Offer(b)
		case b.Label == action.AllowLabel:
			return chat.Message{}
		}
	}
	return left
}

// control is what a custom id stands for: the call that it holds, or else one of the offer's. It also tells which of those.
func (o offer) control(customID string) (c offered, index int) {
	if parts := strings.Split(customID, separator); len(parts) == 5 {
		args, _ := url.ParseQuery(parts[3])
		c = offered{Call: chat.Call{Command: parts[2], Args: chat.Args{}}, Option: parts[4], Life: chat.Lasting}
		for name := range args {
			c.Call.Args[name] = args.Get(name)
		}
		return c, -1
	}
	n, err := strconv.Atoi(customID[strings.LastIndexAny(customID, "."+separator)+1:])
	if err != nil || n < 0 || n >= len(o.Controls) {
		return offered{}, -1
	}
	return o.Controls[n], n
}
