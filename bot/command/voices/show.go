package voices

import (
	"cmp"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
	"oddbot/rules/words"
	"oddbot/store"
)

var (
	handoutTextOption = action.ProseOption("text", "What it says", prep.MaxHandoutText)
	fileOption        = action.FileOption("file", "A picture")
	toOption          = action.UserOption("to", "The one player who sees it; the table if left out")
	keepOption        = action.NameOption("keep", "Keep it for later under this name, which only you see")
	handoutOption     = action.LineOption("handout", "One that you have kept").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return handouts(a).Suggest(typed)
	})
)

func showCommands() []action.Command {
	return []action.Command{
		{Name: "show", Help: "Show a text or a picture, or keep it for later; with no options, lists those kept", For: action.Referees, Run: show,
			Options: []action.AnyOption{handoutTextOption, fileOption, toOption, keepOption, handoutOption, action.PageOption}},
		action.Control(action.Referees, writeHandout),
		action.Control(action.Referees, readHandout),
		action.Control(action.Referees, removeHandout),
	}
}

func handouts(a *action.Action) action.Picker[prep.Handout] {
	return action.Picker[prep.Handout]{
		Things:  a.Game.Handouts,
		Name:    func(h prep.Handout) string { return h.Name },
		ID:      func(h prep.Handout) odd.ID { return h.ID },
		Note:    gist,
		Unknown: "No handout is called “%s”. /show by itself lists them.",
	}
}

// gist tells one handout from another in a few words.
func gist(h prep.Handout) string {
	return cmp.Or(words.Clip(words.OneLine(chat.Prose(h.Text).Plain()), check.MaxName/2), "a picture")
}

func show(a *action.Action) error {
	reader := toOption.Of(a)
	isNew := a.AnyGiven(handoutTextOption, fileOption, keepOption) || a.Request.Kind == chat.Submission
	switch {
	case reader != "" && !a.Plays(reader) && !a.Table.Seated(reader):
		return action.Question{Text: chat.Textf("%s has no character here. A handout goes to one of this table’s players.", chat.Mention(reader))}
	case isNew && handoutOption.Given(a):
		return check.Refusal("Give either a kept handout, or a new text or file, but not both.")
	case isNew:
		return showNew(a)
	case !handoutOption.Given(a):
		listHandouts(a)
		return nil
	}
	h, err := handouts(a).One(a, handoutOption)
	if err == nil {
		handOut(a, h, reader)
	}
	return err
}

func showNew(a *action.Action) (err error) {
	h := prep.Handout{Name: keepOption.Of(a), Text: handoutTextOption.Of(a)}
	switch {
	case fileOption.Given(a) && keepOption.Given(a):
		h.Picture, err = a.KeepPicture(fileOption)
	case fileOption.Given(a):
		h.Picture, err = a.Picture(fileOption)
	case h.Text == "":
		err = check.Refusal("A handout needs a text or a file.")
	}
	if err != nil {
		return err
	}
	if keepOption.Given(a) {
		return keep(a, h)
	}
	handOut(a, h, toOption.Of(a))
	return nil
}

func keep(a *action.Action, h prep.Handout) error {
	old := a.Game.HandoutNamed(h.Name)
	if old != nil {
		if err := a.Confirm("Replace", chat.Textf("This replaces the handout **%s**: %s", old.Name, gist(*old))); err != nil {
			return err
		}
	}
	h, err := a.Game.KeepHandout(h)
	if err != nil {
		return err
	}
	a.ToReferee("Kept the handout **%s**. Nobody has seen it yet.", h.Name)
	offerHandout(a, &a.Secret, h)
	return nil
}

// offerHandout adds the controls that show or remove a kept handout.
func offerHandout(a *action.Action, m *chat.Message, h prep.Handout) {
	var players []chat.Choice
	for _, c := range a.Game.Characters() {
		players = append(players, chat.Choice{Label: c.Name, Value: string(c.Player), Note: a.Table.People[c.Player]})
	}
	m.Menus = append(m.Menus, call.Menu("Show only to…", chat.Again, call.ShowHandout{Handout: h.ID, Reader: call.Picked}, players))
	m.Offer(call.Button("Show the table", chat.Again, call.ShowHandout{Handout: h.ID}).Styled(chat.Primary),
		call.Button("Remove", chat.Again, call.RemoveHandout{Handout: h.ID}))
}

func handoutCard(h prep.Handout) *chat.Card {
	return &chat.Card{Text: chat.Prose(h.Text), Picture: h.Picture, Footer: "A handout"}
}

// handOut shows a handout to one player, or with none to the table.
func handOut(a *action.Action, h prep.Handout, reader odd.Player) {
	m := chat.Message{Card: handoutCard(h)}
	record := m.Card.Text
	if h.Picture != "" {
		record = chat.Join(" ", record, "(a picture)")
	}
	if reader == "" {
		a.ShowTable(m)
		a.Record("**A handout:** "+record, false)
		return
	}
	m.Text = "This is for your eyes only."
	a.Send(action.Reply{To: action.ForUser, Reader: reader, Message: m})
	a.ToUser("I’m sending it to %s by DM. If their DMs are closed, they get it with their next command here.", chat.Mention(reader))
	record = chat.Textf("**A handout for %s:** %s", chat.Mention(reader), record)
	if !a.IsOpen() {
		a.Record(record, true)
		return
	}
	a.Draft.Record(store.Entry{At: a.Draft.Now, By: a.User, Text: string(record), Secret: true, Only: reader})
	a.Outcome.Durable = true
}

func listHandouts(a *action.Action) {
	all := handouts(a)
	reader := toOption.Of(a)
	if len(all.Things) == 0 {
		a.ToUser("No handouts are kept here. `/show` with `text` or `file` shows one now, and with `keep` too it waits for later.")
		a.Private.Offer(call.Button("Write one", chat.Again, call.WriteHandout{Reader: reader}))
		return
	}
	page, listed := pageOf(a, "Handouts", all.Things, func(h prep.Handout) chat.Text { return chat.Textf("**%s**: %s", h.Name, gist(h)) })
	hint := "Show " + cmp.Or(a.Table.People[reader], "the table") + "…"
	page.Menus = []chat.Menu{
		call.Menu(hint, chat.Again, call.ShowHandout{Handout: call.Picked, Reader: reader}, all.Choices(listed)),
		call.Menu("Read or remove…", chat.Again, call.ReadHandout{Handout: call.Picked}, all.Choices(listed)),
	}
	page.Offer(call.Button("Write one", chat.Again, call.WriteHandout{Reader: reader}))
	a.Send(page)
}

// pageOf lists as many things as a menu holds, and returns which those are.
func pageOf[T any](a *action.Action, title chat.Text, things []T, line func(T) chat.Text) (action.Reply, []T) {
	var cards []*chat.Card
	pages := slices.Collect(slices.Chunk(things, chat.MaxChoices))
	for _, page := range pages {
		cards = append(cards, &chat.Card{Title: title, Text: chat.Lines(view.Each(page, line)...)})
	}
	return a.Pages(cards), pages[min(max(action.PageOption.Of(a), 1), len(pages))-1]
}

func writeHandout(a *action.Action, c call.WriteHandout) error {
	a.OpenForm("A handout", chat.Again, call.SendHandout{Reader: c.Reader},
		handoutTextOption.Field("Text", "").Long().OrEmpty(),
		fileOption.Field("Picture", "").OrEmpty(),
		keepOption.Field("Keep it for later, under this name", "").About("Leave this empty to show it now").OrEmpty())
	return nil
}

func readHandout(a *action.Action, c call.ReadHandout) error {
	h, err := handouts(a).WithID(c.Handout)
	if err != nil {
		return err
	}
	a.Private = chat.Message{Text: chat.Textf("**%s**", h.Name), Card: handoutCard(h)}
	offerHandout(a, &a.Private, h)
	return nil
}

func removeHandout(a *action.Action, c call.RemoveHandout) error {
	h, err := handouts(a).WithID(c.Handout)
	if err != nil {
		return err
	}
	if err := a.Confirm("Remove it", chat.Textf("This removes the handout **%s**: %s", h.Name, gist(h))); err != nil {
		return err
	}
	a.Game.RemoveHandout(h.ID)
	a.ToReferee("Removed the handout **%s**.", h.Name)
	return nil
}
