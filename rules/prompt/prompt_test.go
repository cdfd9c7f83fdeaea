package prompt

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"oddbot/rules/odd"
)

func party() *odd.World {
	w := &odd.World{}
	for _, name := range []string{"Ann", "Bo", "Cy", "Di"} {
		w.Creatures = append(w.Creatures, &odd.Creature{ID: odd.ID(name), Name: name, Kind: odd.Explorer})
	}
	return w
}

func TestTheFirstAnswerIsFinalAndOnlyThoseAskedAnswer(t *testing.T) {
	p := Open[string](party().Creatures[:2], Terms{})
	p.Answer("Ann", "left")
	p.Answer("Ann", "right")
	p.Answer("Cy", "right")
	if diff := cmp.Diff(map[odd.ID]string{"Ann": "left"}, p.Answers); diff != "" || p.Awaits("Ann") || !p.Awaits("Bo") {
		t.Errorf("%+v\n%s", p, diff)
	}
}

func TestDefaultsAnswerForThoseWhoAreStillThere(t *testing.T) {
	w := party()
	p := Open[string](w.Creatures, Terms{})
	p.Answer("Ann", "left")
	w.Creatures[1].Away = true
	w.Remove(w.Creatures[2])
	p.Default(w, func(c *odd.Creature) string { return c.Name + " follows" })
	if diff := cmp.Diff(map[odd.ID]string{"Ann": "left", "Di": "Di follows"}, p.Answers); diff != "" || len(p.Waiting(w)) > 0 {
		t.Errorf("waiting for %v\n%s", p.Waiting(w).Names(), diff)
	}
}

func TestAPromptIsOverdueAtItsDeadline(t *testing.T) {
	terms := Terms{Deadline: time.Unix(100, 0)}
	if terms.Overdue(time.Unix(99, 0)) || !terms.Overdue(time.Unix(100, 0)) {
		t.Error("the deadline is off by one")
	}
}
