package store

import (
	"slices"

	"oddbot/rules/odd"
	"oddbot/store/disk"
)

// Screen is a channel, a thread or a DM that is one referee's view of a table.
type Screen struct {
	Referee odd.Player `json:"referee"`
	Channel string     `json:"channel"`
	DM      bool       `json:"dm,omitempty"`
}

// ScreenOf is a referee's screen, or nil.
func (t *Table) ScreenOf(p odd.Player) *Screen {
	return t.screen(func(s Screen) bool { return s.Referee == p })
}

// ScreenIn is the screen that a channel is, or nil.
func (t *Table) ScreenIn(channel string) *Screen {
	return t.screen(func(s Screen) bool { return s.Channel == channel })
}

func (t *Table) screen(wanted func(Screen) bool) *Screen {
	i := slices.IndexFunc(t.Screens, wanted)
	if i < 0 || !t.Seated(t.Screens[i].Referee) {
		return nil
	}
	return new(t.Screens[i])
}

// PutUp gives a referee a screen, in place of any that they had.
func (t *Table) PutUp(screen Screen) {
	t.Screens = append(slices.DeleteFunc(t.Screens, func(s Screen) bool { return s.Referee == screen.Referee }), screen)
}

// TakeDown ends the screen in a channel.
func (t *Table) TakeDown(channel string) {
	t.Screens = slices.DeleteFunc(t.Screens, func(s Screen) bool { return s.Channel == channel })
}

// endScreens ends those whose referees have lost their seats, however that came about.
func (t *Table) endScreens() {
	t.Screens = slices.DeleteFunc(t.Screens, func(s Screen) bool { return !t.Seated(s.Referee) })
}

// ScreenFor is the table that a channel is a screen for, or empty.
func (s *Store) ScreenFor(channel string) (TableID, error) {
	tables, err := s.indexed(disk.Screens, disk.KeyOf(channel))
	if len(tables) == 0 {
		return "", err
	}
	return tables[0], err
}

// ScreenFor is Store.ScreenFor.
func (d *Draft) ScreenFor(channel string) TableID {
	table, err := d.store.ScreenFor(channel)
	d.fail(err)
	return table
}

// Refereed lists the tables where someone holds a seat. The draft itself may be among them.
func (d *Draft) Refereed(p odd.Player) []*Draft {
	tables := d.tablesOf(p, func(t *Table) bool { return t.Seated(p) && t.Deleted == nil })
	if d.Table.Seated(p) {
		tables = slices.Insert(tables, 0, d)
	}
	return tables
}
