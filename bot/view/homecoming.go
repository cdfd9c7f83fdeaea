package view

import (
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
)

func cameHome(e rules.CameHome) chat.Text {
	back := Each(e.Back, func(p rules.Prospect) chat.Text { return chat.Textf("**%s**: %s", p.Who, prospect(p.Level, p.Needs)) })
	lost := Each(e.Lost, func(name string) chat.Text { return chat.Textf("**%s** did not come back.", name) })
	heading := chat.Text("**The expedition is over.**")
	if e.Dangerous {
		heading = "**The expedition is over**, and it was a dangerous one."
	}
	return chat.Lines(heading, chat.Lines(back...), chat.Lines(lost...))
}

func homecoming(e rules.CameHome) (steps []chat.Button) {
	if slices.ContainsFunc(e.Back, func(p rules.Prospect) bool { return p.Level < odd.Master && len(p.Needs) == 0 }) {
		steps = append(steps, call.Button("Advance", chat.Lasting, call.Advance{}).Styled(chat.Primary))
	}
	return append(steps, call.Button("Full Rest", chat.Once, call.Rest{Kind: "full"}))
}
