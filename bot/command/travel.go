package command

func travelCommands() []Command { return nil }

func (a *Action) travelDeadline() error { return nil }
