package command

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
)

// maxNews leaves a panel's own words room below what has just happened.
const maxNews = chat.MaxContent - 400

func panelCommands() []action.Command {
	return []action.Command{action.Control(action.Anyone, func(*action.Action, call.Back) error { return nil })}
}

// answerOnPanel makes the first answer to a tap on a panel take that panel's place, so that private messages do not pile up.
func answerOnPanel(a *action.Action) {
	o := &a.Outcome
	if !a.OnPanel() || o.Form != nil {
		return
	}
	own := takeOwnReply(o)
	own.Text = chat.Lines(news(o.Acknowledgement), own.Text)
	if a.ByDM && !a.IsSolo() {
		own.Text = chat.Lines(own.Text, "The result comes by DM, or below if I can’t send you one.")
	}
	switch {
	case own.Panel != action.Panel{}:
	case own.WordsAlone():
		panel := redraw(a.Input)
		panel.Text = chat.Lines(own.Text, panel.Text)
		own = panel
	default:
		own.Panel = a.TappedPanel
		if !slices.ContainsFunc(own.Buttons, cancels) {
			own.Offer(call.Button("Back", chat.Lasting, call.Back{}))
		}
	}
	if own.Empty() {
		own.Text = "There is nothing more to do here. `/play` shows the scene."
	}
	own.To = action.ForUser
	own.Replaces = true
	o.Replies = slices.Insert(o.Replies, 0, own)
}

func cancels(b chat.Button) bool { return b.Call.Command == call.Name(call.Cancel{}) }

// news is what the table was told, which the user may have to scroll to see.
func news(said chat.Text) chat.Text {
	if chat.Length(said) > maxNews/2 {
		return ""
	}
	return said
}

// takeOwnReply takes from an outcome its first reply for the user's eyes, if that belongs where the panel stands.
// One that follows a new public message does not.
func takeOwnReply(o *action.Outcome) action.Reply {
	for i, r := range o.Replies {
		switch {
		case r.To == action.ForTable && !r.Live.Amends():
			return action.Reply{}
		case r.To == action.ForTable, r.ByDM, len(r.Files) > 0, chat.Length(r.Text) > maxNews/2 && r.Card != nil:
		case o.Durable && !r.WordsAlone(): // its controls may be the only ones for what has happened
		case r.To == action.ForUser || r.Here:
			o.Replies = slices.Delete(o.Replies, i, i+1)
			return r
		}
	}
	return action.Reply{}
}

// redraw is the panel that was tapped as it now stands. It is empty if the user may no longer see it.
func redraw(in action.Input) action.Reply {
	in.Call = in.TappedPanel.Call()
	a := action.New(in)
	if a.Dispatch(byName[in.Call.Command]) != nil || len(a.Outcome.Replies) == 0 {
		return action.Reply{}
	}
	return a.Outcome.Replies[0]
}
