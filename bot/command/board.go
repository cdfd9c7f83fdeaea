package command

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"
	"time"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/store"
)

// maxLog leaves the board's words room in one message.
const maxLog = chat.MaxContent - 200

// placement is what an action does with the board.
type placement uint8

const (
	follows   placement = iota // the answer stands alone, and the board catches up
	fillsIn                    // the answer is written on the board, where it stands
	startsNew                  // the answer is a new board, at the foot of the channel
)

// tellTable makes the words of the action's events into the public message, or puts them on the board.
func tellTable(a *action.Action, events chat.Text, game func() rules.View) placement {
	scene := sync.OnceValue(func() chat.Message { return view.Board(game(), a.UmpiresOffer()) })
	own := a.Public.Text
	a.Public.Text = chat.Lines(events, own)
	onBoard := sync.OnceValue(func() chat.Text { return chat.Lines(view.Tell(view.OnBoard(a.Scene.Events)).Public, own) })
	placed := place(a, scene, onBoard)
	if board := a.Table.Live.Board; board != nil && a.MayChange && board.Scene != a.Game.SceneName() {
		retire(a, func(m store.LiveMessage) bool { return m.Asks == "" }) // all that belonged to the scene
	}
	if placed != follows {
		a.Public.Text = onBoard()
	}
	switch placed {
	case follows:
		a.ShowTable(chat.Message{Card: a.Status})
		if a.Summons != "" {
			makeRoom(a)
			a.Public.Text = chat.Join("\n\n", a.Public.Text, a.Summons)
		}
	case fillsIn:
		fillIn(a, scene())
	case startsNew:
		startNew(a, scene())
	}
	return placed
}

// place decides where an action's public message goes. onBoard is its words, less what the scene's card would say.
func place(a *action.Action, scene func() chat.Message, onBoard func() chat.Text) placement {
	board := a.Table.Live.Board
	words := a.Public.Text
	onScene := a.InScene || a.TappedBoard || len(action.Happened[odd.Fell](a)) > 0
	plain := a.Public.Card == nil && len(a.Public.Files) == 0 && a.Public.Asks == ""
	if a.Venue.Private || !onScene || !plain || words == "" && !a.MovesBoard {
		return follows
	}
	stands := board != nil && !board.Lost && !a.MovesBoard && board.Scene == a.Game.SceneName()
	switch {
	case stands && (a.Request.Kind == chat.Command || a.User == "" || board.Channel != a.Venue.Channel), scene().Card == nil:
		return follows
	case !stands, len(a.Public.Pings) > 0: // an edit notifies nobody
		return startsNew
	case a.Tapped > board.Number: // the board is above what was tapped, and may be off the screen
		return follows
	case board.Buried && onBoard() != "": // or it would be written above later news
		return startsNew
	case chat.Length(board.Log)+chat.Length(words) > maxLog, a.Tapped != board.Number && !a.Request.CanPost():
		return startsNew
	}
	return fillsIn
}

// fillIn adds the public message's words to the board, and its controls until the board next changes.
func fillIn(a *action.Action, scene chat.Message) {
	board := a.Table.Live.Board
	said := a.Public.Text
	board.Log = string(chat.Join("\n\n", chat.Text(board.Log), said))
	rewriteBoard(a, withScene(a.Public, chat.Text(board.Log), scene), scene)
	a.Public = chat.Message{}
	a.Outcome.Acknowledgement = said
}

func rewriteBoard(a *action.Action, m, scene chat.Message) {
	board := a.Table.Live.Board
	board.Shown = checksum(scene)
	board.Version++
	a.Send(action.Reply{
		To: action.ForTable, Message: m, Replaces: a.Tapped == board.Number,
		Live: action.Live{Number: board.Number, Board: true, Edits: true, Version: board.Version},
	})
}

// startNew makes the public message a board, and takes the controls off the last one. The summons shows until it first changes.
func startNew(a *action.Action, scene chat.Message) {
	live := &a.Table.Live
	last := live.Board
	board := &store.Board{Number: live.NextNumber(), Scene: a.Game.SceneName(), Channel: cmp.Or(a.Venue.Channel, string(a.Draft.ID)), Shown: checksum(scene)}
	board.First = board.Number
	board.Round = a.Game.Fight.Round()
	board.Edited = a.Draft.Now
	if last != nil && last.Scene == board.Scene {
		board.First = last.First
	}
	retireBoard(a)
	makeRoom(a)
	board.Log = string(a.Public.Text)
	live.Board = board
	scene.Card = cmp.Or(a.Status, scene.Card)
	a.Send(action.Reply{To: action.ForTable, Message: withScene(a.Public, chat.Join("\n\n", a.Public.Text, a.Summons), scene), Live: action.Live{Number: board.Number, Board: true}})
	a.Public = chat.Message{}
	a.Outcome.Durable = true
}

// makeRoom sends words ahead by themselves, if they are too many to share a message.
func makeRoom(a *action.Action) {
	if chat.Length(a.Public.Text+a.Summons) > maxLog {
		a.ShowTable(chat.Message{Text: a.Public.Text})
		a.Public.Text = ""
	}
}

// retireBoard takes the controls off the board. That of a fight keeps only what happened, since the rest is no longer so.
func retireBoard(a *action.Action) {
	board := a.Table.Live.Board
	if board == nil {
		return
	}
	a.Outcome.Retired = append(a.Outcome.Retired, board.Number)
	if board.Round > 0 {
		a.Outcome.Remains = action.Remains{Number: board.Number, Text: view.PastRound(board.Round, chat.Text(board.Log))}
	}
	a.Table.Live.Board = nil
}

// retireAnswered takes the controls off the questions that have closed.
func retireAnswered(a *action.Action) {
	retire(a, func(m store.LiveMessage) bool {
		return m.Asks != "" && m.Asks != action.StandingRequest && !a.Game.Asks(m.Asks)
	})
}

func retire(a *action.Action, over func(store.LiveMessage) bool) {
	live := &a.Table.Live
	for _, m := range live.Others {
		if over(m) {
			a.Outcome.Retired = append(a.Outcome.Retired, m.Number)
		}
	}
	live.Others = slices.DeleteFunc(live.Others, over)
}

// withScene is a board: some words, the scene's card, and above the scene's controls as many of an answer's as there is room for.
func withScene(answer chat.Message, words chat.Text, scene chat.Message) chat.Message {
	own := slices.DeleteFunc(slices.Clone(answer.Menus), func(m chat.Menu) bool {
		return slices.ContainsFunc(scene.Menus, func(other chat.Menu) bool { return other.Hint == m.Hint })
	})
	extra := slices.DeleteFunc(slices.Clone(answer.Buttons), func(b chat.Button) bool {
		return slices.ContainsFunc(scene.Buttons, func(other chat.Button) bool { return other.Label == b.Label })
	})
	room := max(scene.ButtonRoom()-len(scene.Buttons), 0)
	extra = extra[:min(len(extra), room)]
	own = own[:min(len(own), (room-len(extra))/chat.RowWidth)]
	return chat.Message{
		Text: words, Card: scene.Card, Pings: answer.Pings,
		Menus: append(own, scene.Menus...), Buttons: slices.Concat(extra, scene.Buttons),
	}
}

// checksum changes only when what the players see of the scene does.
func checksum(scene chat.Message) uint32 {
	return crc32.ChecksumIEEE(fmt.Append(nil, scene.Card, scene.Menus, scene.Buttons))
}

// watchBoard books an edit of a board that the action has left behind. Changes that come close together share one.
func watchBoard(a *action.Action) {
	if board := a.Table.Live.Board; board != nil && board.EditAt.IsZero() {
		board.EditAt = slices.MaxFunc([]time.Time{a.Draft.Now, board.Edited.Add(a.Pace)}, time.Time.Compare)
	}
}

// catchUp brings the board up to date, with nobody waiting.
func catchUp(a *action.Action) {
	board := a.Table.Live.Board
	board.EditAt = time.Time{}
	a.Venue.Channel = board.Channel
	scene := view.Board(a.Game.View(), a.UmpiresOffer())
	switch {
	case scene.Card == nil:
		retireBoard(a)
	case board.Scene != a.Game.SceneName():
		startNew(a, scene)
	case board.Shown != checksum(scene) && !board.Lost:
		board.Edited = a.Draft.Now
		rewriteBoard(a, withScene(chat.Message{}, chat.Text(board.Log), scene), scene)
	}
}
