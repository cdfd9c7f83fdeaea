// Package voices has speech, the people whom the referee plays, and handouts.
package voices

import "oddbot/bot/action"

// Topic is its commands.
func Topic() action.Topic {
	return action.NewTopic("Speech and handouts", sayCommands, peopleCommands, showCommands)
}
