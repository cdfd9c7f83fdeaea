package bot

import (
	"errors"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command"
	"oddbot/bot/command/tables"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/store"
)

const errStillForgetting check.Refusal = "I couldn’t finish forgetting you just now. Your request is saved, and I’ll keep at it until it is done."

// forgetNow carries out a request to be forgotten, before it is answered.
func (b *Bot) forgetNow() error {
	err := b.finishForgetting()
	if err != nil {
		b.noteTrouble(err, "cannot finish a /forgetme")
		return errStillForgetting
	}
	return nil
}

// finishForgetting carries out every saved request to be forgotten, including any that a crash cut short.
func (b *Bot) finishForgetting() error {
	b.forgetting.Lock()
	defer b.forgetting.Unlock()
	requests, err := b.Store.Forgettings()
	for _, f := range requests {
		err = errors.Join(err, b.forget(f))
	}
	return err
}

func wordingOf(p odd.Player) store.Wording {
	return store.Wording{
		Mention: string(chat.Mention(p)),
		Escape:  func(name string) string { return string(chat.Escape(name)) },
		Addressed: func(body []byte) bool {
			letter := readLetter(store.Letter{Body: body})
			return letter.To == action.ForUser && letter.User == p
		},
	}
}

func (b *Bot) forget(f store.Forgetting) (err error) {
	// A table that is deleted or restored meanwhile turns up under another id, so the list is read until it has nothing new.
	tried := map[store.TableID]bool{}
	for before := -1; before < len(tried); {
		before = len(tried)
		ids, failed := b.Store.TablesOf(f.Player)
		err = errors.Join(err, failed)
		for _, id := range ids {
			if !tried[id] {
				tried[id] = true
				err = errors.Join(err, b.forgetAt(id, f))
			}
		}
	}
	if err != nil {
		return err
	}
	return b.Store.FinishForgetting(f)
}

func (b *Bot) forgetAt(id store.TableID, f store.Forgetting) error {
	err := b.withTable(id, 0, func(d *store.Draft) error {
		d.Forget(f, wordingOf(f.Player))
		if !id.Deleted() {
			tables.WatchPin(d)
			command.Reschedule(d)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return b.withTable(id, 0, func(d *store.Draft) error {
		d.TidyPictures(d.Now) // their portraits, which nothing names any more
		return nil
	})
}
