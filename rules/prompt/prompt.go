// Package prompt keeps a question open while several people answer it, over minutes or days.
package prompt

import (
	"slices"
	"time"

	"oddbot/rules/odd"
)

// Venue is where a question was put, and so where its result belongs.
type Venue struct {
	// Channel is left out of exports, so that no file can aim the bot at another one. Empty, it is the table's own.
	Channel string `json:"-" cbor:"channel,omitempty"`
	Private bool   `json:"private,omitempty"` // not all of the table can see it
}

// Terms is where a question is put and how long it stays open.
type Terms struct {
	Venue    Venue     `json:"venue"`
	Deadline time.Time `json:"deadline"`
}

// Overdue reports whether the deadline has come.
func (t Terms) Overdue(now time.Time) bool { return !now.Before(t.Deadline) }

// Prompt is one question to several creatures. Its owner closes it on the last answer, on Resolve or at the deadline.
type Prompt[Answer any] struct {
	ID odd.ID `json:"id"`
	Terms
	Asked   []odd.ID          `json:"asked"`
	Answers map[odd.ID]Answer `json:"answers,omitempty"`
}

// Open puts a question.
func Open[Answer any](asked odd.Creatures, terms Terms) Prompt[Answer] {
	return Prompt[Answer]{ID: odd.NewID(), Terms: terms, Asked: asked.IDs()}
}

// Awaits reports whether a creature was asked and has not answered.
func (p *Prompt[Answer]) Awaits(who odd.ID) bool {
	_, answered := p.Answers[who]
	return !answered && slices.Contains(p.Asked, who)
}

// Answer records an answer. The first is final: ask Awaits before rolling for one.
func (p *Prompt[Answer]) Answer(who odd.ID, answer Answer) {
	if !p.Awaits(who) {
		return
	}
	if p.Answers == nil {
		p.Answers = map[odd.ID]Answer{}
	}
	p.Answers[who] = answer
}

// Waiting lists who is yet to answer. Nobody waits for those who have since died or left.
func (p *Prompt[Answer]) Waiting(w *odd.World) odd.Creatures {
	return w.Creatures.Where(func(c *odd.Creature) bool { return p.Awaits(c.ID) && c.Present() })
}

// Default answers for all who have not.
func (p *Prompt[Answer]) Default(w *odd.World, answerFor func(*odd.Creature) Answer) {
	for _, c := range p.Waiting(w) {
		p.Answer(c.ID, answerFor(c))
	}
}
