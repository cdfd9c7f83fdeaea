package command

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/store"
)

func TestAHandlersUnexpectedErrorIsForTheLogAndNotTheUser(t *testing.T) {
	fault := errors.New("open /var/lib/secret: no such file")
	byName["faulty"] = &action.Command{Name: "faulty", For: action.Anyone, Run: func(a *action.Action) error {
		a.ToTable("Half done.")
		return fault
	}}
	t.Cleanup(func() { delete(byName, "faulty") })
	s, err := store.Open(filepath.Join(t.TempDir(), "odd.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	d, err := s.Begin("general", 0, time.Now())
	if err != nil {
		t.Fatal(err)
	}

	outcome, err := Run(action.Input{Request: chat.Request{User: chat.User{ID: "ana"}}, Call: chat.Call{Command: "faulty"}, Draft: d})
	if !errors.Is(err, fault) || len(outcome.Replies) > 0 {
		t.Errorf("got %+v, %v", outcome, err)
	}
}
