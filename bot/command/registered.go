package command

import "oddbot/bot/chat"

// Registered describes all that Discord offers: the commands that are typed, and those of a message's context menu.
func Registered() []chat.Spec {
	specs := Specs()
	for _, t := range topics {
		for _, c := range t.Commands {
			if c.OnMessage {
				specs = append(specs, chat.Spec{Name: c.Name, OnMessage: true})
			}
		}
	}
	return specs
}
