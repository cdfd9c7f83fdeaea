package bot

import (
	"context"

	"oddbot/bot/command"
	"oddbot/store"
)

// tick does what is due at a table.
func (b *Bot) tick(ctx context.Context, table store.TableID) error {
	if err := b.unprompted(ctx, table, command.Tick); err != nil {
		return err
	}
	t, err := b.Store.Table(table)
	if err != nil || t.Pin == nil || t.Pin.EditAt.IsZero() || t.Pin.EditAt.After(b.Now()) {
		return err
	}
	return b.refreshPin(ctx, table)
}
