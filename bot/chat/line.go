package chat

import "oddbot/rules/odd"

// Line is words that a command adds among the rules' events, for the table.
type Line struct {
	odd.Public
	Text Text
}

// SecretLine is words that a command adds for the referee.
type SecretLine struct {
	odd.Private
	Text Text
}
