package action

import (
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// Panel is a private message that is drawn afresh, where it stands, whenever one of its controls is used.
// It names the command that draws it, and whom it is about. The zero value is none.
type Panel struct {
	Command string
	Who     odd.ID
}

// Call draws the panel.
func (p Panel) Call() chat.Call {
	c := chat.Call{Command: p.Command, Args: chat.Args{}}
	if p.Who != "" {
		c.Args[WhoOption.Name] = call.Ref(p.Who)
	}
	return c
}

// ShowPanel answers with a panel that the present command draws. who may be empty.
func (a *Action) ShowPanel(who odd.ID, m chat.Message) {
	a.Send(Reply{To: ForUser, Message: m, Panel: Panel{a.Call.Command, who}})
}

// OnPanel reports whether the control that was used is on a panel.
func (a *Action) OnPanel() bool { return a.TappedPanel != Panel{} }

// May is Must, for deciding what to offer: it grants nothing.
func (a *Action) May(right Right) error {
	probe := *a
	return probe.Must(right)
}
