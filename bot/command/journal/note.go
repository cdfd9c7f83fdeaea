package journal

import (
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules/check"
)

// KeepMessage is the command in the context menu of a chat message.
const KeepMessage = "Keep in journal"

var noteOption = action.ProseOption("text", "What to remember", check.MaxText).PublicFromPlayers()

// keepsSecrets is true of whoever holds a seat, and in a DM, whose game may be a referee's preparation for a table.
func keepsSecrets(a *action.Action) bool { return a.Table.Seated(a.User) || a.IsSolo() }

func note(a *action.Action) error {
	text := noteOption.Of(a)
	if text == "" {
		return check.Refusal("That note is empty. Write what you want to remember.")
	}
	label := chat.Textf("Note by %s", a.Request.User.Name)
	if keepsSecrets(a) {
		label = "Note"
	}
	if a.Game.Where != "" {
		label += chat.Textf(", at %s", a.Game.Where)
	}
	a.Note(chat.Textf("**%s:** %s", label, text), keepsSecrets(a))
	if a.IsReferee() {
		a.Game.NotePlace(text)
	}
	return nil
}

// keepMessage makes a note of a chat message. It is the table's if the table could read it, whoever keeps it.
func keepMessage(a *action.Action) error {
	m := a.Request.Target
	if m == nil || strings.TrimSpace(m.Text) == "" {
		return check.Refusal("That message has no text to keep. Pictures and files can’t go in the journal.")
	}
	secret := m.Private || a.IsSolo() || string(a.Request.Channel) != a.Venue.Channel
	if secret && !keepsSecrets(a) {
		return check.Refusal("The table can’t see that message. Use /note to share what it says.")
	}
	text := strings.TrimSpace(m.Text)
	if m.Author.Bot {
		a.Note(chat.Textf("**Kept:** %s", withoutHeadings(chat.Text(text)).Plain()), secret)
	} else {
		a.Note(chat.Textf("**Kept** from %s: %s", chat.Mention(m.Author.ID), chat.Prose(text)), secret)
	}
	return nil
}
