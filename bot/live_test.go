package bot

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// fighting seats three players at a fight's board, and returns that.
func (w *world) fighting() chat.Message {
	w.seat()
	w.do("ben", "newchar", "name", "Uthred", "str", "12", "dex", "15", "wil", "9", "hp", "500")
	w.do("cal", "newchar", "name", "Vex", "str", "12", "dex", "15", "wil", "9", "hp", "500")
	w.do("ref", "foe add", "stats", "Ogre 500hp")
	board := w.do("ref", "fight start", "first", "party").public[0]
	w.wait(time.Minute)
	w.sent = nil
	return board
}

// pickFirst takes the first choice of a board’s first menu: a foe, or an exit.
func (w *world) pickFirst(user odd.Player, board chat.Message) *answers {
	req := w.press(user, chat.Button{Control: board.Menus[0].Control})
	req.Picked = []string{board.Menus[0].Choices[0].Value}
	return w.handle(req)
}

func TestATurnPingsEachPlayerOnceAndATapCostsOneRequest(t *testing.T) {
	w := newWorld(t)
	board := w.fighting()
	if !slices.Equal(board.Pings, []odd.Player{"ana", "ben", "cal"}) {
		t.Errorf("the turn pings %v", board.Pings)
	}
	for _, player := range []odd.Player{"ana", "ben"} {
		got := w.pickFirst(player, board)
		w.wait(time.Minute)
		if len(got.public) != 1 || len(got.private)+len(got.public[0].Pings) > 0 || len(w.sentTo()) > 0 {
			t.Errorf("%s’s tap brought %+v", player, got)
		}
	}
	w.pickFirst("cal", board)
	w.wait(time.Minute)
	if to := w.sentTo(); !slices.Equal(to, []string{"ref"}) {
		t.Errorf("the last tap was followed by messages to %v", to)
	}
}

func TestTapsAtOnceAllCount(t *testing.T) {
	w := newWorld(t)
	board := w.fighting()
	var taps sync.WaitGroup
	for _, player := range []odd.Player{"ana", "ben", "cal"} {
		taps.Go(func() { w.pickFirst(player, board) })
	}
	taps.Wait()
	table, err := w.Store.Table("general")
	if err != nil {
		t.Fatal(err)
	}
	if log := table.Live.Board.Log; strings.Count(log, "attacks") != 3 {
		t.Errorf("the board says:\n%s", log)
	}
}

func TestChangesThatComeTogetherShareOneEditAndSurviveARestart(t *testing.T) {
	w := newWorld(t)
	w.fighting()
	for range 5 {
		w.do("ana", "damage", "who", "Toku", "amount", "1")
	}
	w.restart()
	w.wait(time.Minute)
	if len(w.sent) != 1 || !strings.Contains(w.sent[0].Card.Text.Plain(), "HP 495/500") {
		t.Errorf("the board followed with %+v", w.sent)
	}
}

func TestABoardThatCannotBeEditedComesAgainWithTheNextAnswer(t *testing.T) {
	w := newWorld(t)
	w.fighting()
	w.failing["general"] = chat.ErrForbidden
	w.do("ana", "attack", "target", "Ogre")
	w.wait(time.Minute)
	got := w.do("ben", "attack", "target", "Ogre")
	if !got.says("Waiting for Vex") || len(got.public[0].Menus) == 0 {
		t.Errorf("the next answer is %+v", got)
	}
}

func TestOneRequestToMovePingsOnce(t *testing.T) {
	w := newWorld(t)
	w.seat()
	w.do("ben", "newchar", "name", "Uthred")
	w.do("ref", "expedition start", "site", "Iron Coral")
	w.wait(time.Minute)
	board := w.do("ana", "play").public[0]
	first := w.pickFirst("ana", board)
	w.sent = nil
	second := w.pickFirst("ben", board)
	w.wait(time.Minute)
	if len(first.public[0].Pings) != 1 || len(second.public) > 0 || len(w.sent) != 1 || len(w.sent[0].Pings) > 0 {
		t.Errorf("the first brought %+v, and the second %+v and %+v", first, second, w.sent)
	}
}

// slowAnswer is a reply that Discord takes its time over.
type slowAnswer struct {
	answers
	began, through chan struct{}
}

func (s *slowAnswer) Reply(ctx context.Context, m chat.Message, private bool) error {
	close(s.began)
	<-s.through
	return s.answers.Reply(ctx, m, private)
}

// trimmer is a courier that notes which messages lose their controls.
type trimmer struct {
	*world
	trimmed []chat.MessageID
}

func (t *trimmer) SetControls(_ context.Context, at chat.Posted, _ chat.Message) error {
	t.trimmed = append(t.trimmed, at.Message)
	return nil
}

func TestABoardThatIsRetiredOnItsWayStillLosesItsControls(t *testing.T) {
	w := smallTable(t)
	w.wait(time.Minute)
	courier := &trimmer{world: w}
	w.Courier = courier
	slow := &slowAnswer{began: make(chan struct{}), through: make(chan struct{})}
	var running sync.WaitGroup
	running.Go(func() { w.Handle(t.Context(), w.request("ana", "play"), slow) })
	<-slow.began
	w.do("ana", "play")
	running.Go(func() { w.Settle(t.Context()) })
	close(slow.through)
	running.Wait()
	w.Settle(t.Context())
	if len(courier.trimmed) != 2 {
		t.Errorf("of the two boards that were retired, %d lost their controls", len(courier.trimmed))
	}
}
