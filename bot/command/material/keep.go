package material

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/sites"
	"oddbot/bot/view/desk"
	"oddbot/content"
	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// pasted is the pack that gathers what came without a file of its own.
const pasted = "Pasted"

// AddToPasted keeps entries that have no pack.
func AddToPasted(a *action.Action, more content.Pack) error {
	more.Name = pasted
	return keep(a, more, call.KeepPack{Merged: true})
}

// keep is the one way in for packs. It replaces nothing that the referee has not been told of by name.
func keep(a *action.Action, added content.Pack, how call.KeepPack) error {
	library := a.Library()
	p := added
	if how.Aloud {
		p = content.ReadAloud(p)
	}
	if how.Beside {
		p.Name = library.FreeName(p.Name)
	} else if old, found := library.Pack(p.Name); found && how.Merged {
		p = old.Merge(p)
	}
	if err := errors.Join(p.Validate(), dice.CheckLoops(p.Tables, library.Table)); err != nil {
		return err
	}
	if losses := library.Losses(p); len(losses) > 0 && digest(losses) != how.Accepts {
		return askToReplace(added, how, losses)
	}
	if err := a.Draft.SetPacks(library.With(p)); err != nil {
		return err
	}
	a.ToReferee("The pack **%s** holds %s.", p.Name, p.Summary())
	offerUses(a, added, p.Name, how)
	return nil
}

func digest(losses []content.Loss) string {
	return fmt.Sprint(crc32.ChecksumIEEE(fmt.Append(nil, losses)))
}

func askToReplace(p content.Pack, how call.KeepPack, losses []content.Loss) error {
	how = holding(p, how)
	replace := how
	replace.Accepts = digest(losses)
	buttons := []chat.Button{call.Button("Replace", chat.Either, replace).Styled(chat.Danger)}
	if !slices.ContainsFunc(losses, func(l content.Loss) bool { return len(l.Replaced) > 0 }) {
		how.Beside = true
		buttons = append(buttons, call.Button("Keep both", chat.Either, how).Styled(chat.Primary))
	}
	return action.Question{Text: desk.Losses(losses), Buttons: append(buttons, cancelButton())}
}

func cancelButton() chat.Button { return call.Button("Cancel", chat.Either, call.Cancel{}) }

// holding puts the pack in the call, since the link to an upload does not last.
func holding(p content.Pack, how call.KeepPack) call.KeepPack {
	held, _ := json.Marshal(p) // plain data, which cannot fail
	how.Pack = string(held)
	return how
}

func keepHeld(a *action.Action, c call.KeepPack) error {
	var p content.Pack
	if json.Unmarshal([]byte(c.Pack), &p) != nil {
		return action.ErrPassed
	}
	return keep(a, p, c)
}

// offerUses says how to play what was added, and asks about reading aloud if the preview has not.
func offerUses(a *action.Action, added content.Pack, packName string, how call.KeepPack) {
	const mostTables = 3
	for _, s := range added.Sites[:min(len(added.Sites), 1)] {
		a.ToReferee("%s. `/expedition start` sets off.", desk.SiteContents(s))
	}
	sites.OfferUpdates(a, added)
	if !how.Asked && content.CanReadAloud(added) {
		a.ToReferee("%s", desk.AloudQuestion(added))
		a.Secret.Buttons = append(a.Secret.Buttons, call.Button("Read them aloud", chat.Once, call.ReadAloud{Pack: packName}))
	}
	if len(added.Sites) > 0 {
		return
	}
	for _, t := range added.Tables[:min(len(added.Tables), mostTables)] {
		a.ToReferee("**%s**: %s, %s", t.Name, t.Dice, words.Count(len(t.Rows), "row"))
		a.Secret.Buttons = append(a.Secret.Buttons, call.Button("Draw: "+t.Name, chat.Again, call.Draw{Table: t.Name}))
	}
}

func readAloud(a *action.Action, c call.ReadAloud) error {
	p, found := a.Library().Pack(c.Pack)
	if !found || !content.CanReadAloud(p) {
		return action.ErrPassed
	}
	a.ToReferee("Players will get the titles and first paragraphs of **%s**.", p.Name)
	if err := a.Draft.SetPacks(a.Library().With(content.ReadAloud(p))); err != nil {
		return err
	}
	sites.OfferUpdates(a, p)
	return nil
}
