package voices

import (
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
	"oddbot/rules/words"
)

var (
	personOption = action.LineOption("name", "A new person, or one to read or change").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return people(a).Suggest(typed)
	})
	looksOption    = action.ProseOption("looks", "What the table is told when they first speak", prep.MaxPersonText)
	driveOption    = action.ProseOption("drive", "What they want; only you see this", prep.MaxPersonText)
	portraitOption = action.FileOption("picture", "Their portrait")
	calledOption   = action.NameOption("called", "What the table calls them").Unlisted()
)

func peopleCommands() []action.Command {
	return []action.Command{
		{Name: "foe person", Help: "Create someone who is not a foe, such as an innkeeper; with no options, lists them", For: action.Referees, Run: person,
			Options: []action.AnyOption{personOption, looksOption, driveOption, portraitOption, calledOption, action.WasOption, action.PageOption}},
		action.Control(action.Referees, editPerson),
		action.Control(action.Referees, removePerson),
	}
}

func people(a *action.Action) action.Picker[*prep.Person] {
	return action.Picker[*prep.Person]{
		Things:  a.Game.People,
		Name:    func(p *prep.Person) string { return p.Name },
		ID:      func(p *prep.Person) odd.ID { return p.ID },
		Unknown: "Nobody is called “%s”. /foe person by itself lists them.",
	}
}

// PersonCalled is the person whose whole name or id was given, or nil.
func PersonCalled(a *action.Action, typed string) (*prep.Person, error) {
	if id, ok := strings.CutPrefix(typed, call.IDMark); ok {
		return people(a).WithID(odd.ID(id))
	}
	return a.Game.PersonNamed(typed), nil
}

func person(a *action.Action) error {
	writes := a.AnyGiven(looksOption, driveOption, portraitOption, calledOption)
	if !writes && !personOption.Given(a) {
		listPeople(a)
		return nil
	}
	old, err := PersonCalled(a, personOption.Of(a))
	switch {
	case err != nil:
		return err
	case old == nil:
		return writePerson(a, prep.Person{Name: personOption.Of(a)})
	case writes:
		return writePerson(a, *old)
	}
	a.Private = personMessage(a, old)
	return nil
}

func writePerson(a *action.Action, old prep.Person) (err error) {
	p := old
	if portraitOption.Given(a) {
		p.Portrait, err = a.KeepPicture(portraitOption)
	}
	if err != nil {
		return err
	}
	if err := a.MergeForm(personFields(old)); err != nil {
		return err
	}
	calledOption.Set(a, &p.Name)
	for field, o := range map[*string]action.Option[string]{&p.Looks: looksOption, &p.Drive: driveOption} {
		if _, sent := a.Call.Args[o.Name]; sent { // a form clears one by leaving it empty
			*field = o.Of(a)
		}
	}
	if err := confirmRewriting(a, old, p); err != nil {
		return err
	}
	written, err := a.Game.WritePerson(p)
	if err != nil {
		return err
	}
	a.ToReferee("Wrote down **%s**.", p.Name)
	a.ShowReferee(personMessage(a, written))
	return nil
}

// confirmRewriting asks before typed options replace what was written. A form has shown the old words already.
func confirmRewriting(a *action.Action, old, p prep.Person) error {
	var lost []chat.Text
	replaces := func(what, was, is string) {
		if was != "" && was != is {
			lost = append(lost, chat.Textf("This replaces the %s of **%s**.", what, old.Name))
		}
	}
	replaces("looks (“"+old.Looks+"”)", old.Looks, p.Looks)
	replaces("drive (“"+old.Drive+"”)", old.Drive, p.Drive)
	replaces("portrait", string(old.Portrait), string(p.Portrait))
	if len(lost) == 0 || action.WasOption.Given(a) {
		return nil
	}
	return a.Confirm("Replace", chat.Lines(lost...))
}

func personFields(p prep.Person) []chat.Field {
	return []chat.Field{
		calledOption.Field("Name", p.Name),
		looksOption.Field("Looks", p.Looks).Long().OrEmpty(),
		driveOption.Field("Drive", p.Drive).Long().OrEmpty(),
	}
}

// standing is where a person is in the story.
func standing(a *action.Action, p *prep.Person) string {
	foe := a.Game.Creatures.Find(p.Foe)
	switch {
	case foe != nil && foe.Dead():
		return "dead"
	case foe != nil && foe.IsFoe():
		return "now a foe"
	case foe != nil:
		return "with the party"
	case p.Met:
		return "met"
	}
	return "not met yet"
}

func personMessage(a *action.Action, p *prep.Person) chat.Message {
	return chat.Message{Buttons: personButtons(p), Card: &chat.Card{
		Title: chat.Escape(p.Name), Thumbnail: string(p.Portrait), Footer: standing(a, p),
		Text: chat.Lines(chat.Prose(p.Looks), view.Labelled("Drive", chat.Prose(p.Drive))),
	}}
}

// personButtons begins with the two that a conversation needs.
func personButtons(p *prep.Person) []chat.Button {
	return []chat.Button{
		call.Button("Speak", chat.Again, call.WriteSpeech{Who: p.ID}).Styled(chat.Primary),
		call.Button("Come to blows", chat.Again, call.ComeToBlows{Who: p.ID}),
		call.Button("Edit", chat.Again, call.EditPerson{Who: p.ID}),
		call.Button("Remove", chat.Again, call.RemovePerson{Who: p.ID}),
	}
}

func listPeople(a *action.Action) {
	all := people(a)
	add := call.Button("New person", chat.Lasting, call.EditPerson{})
	if len(all.Things) == 0 {
		a.ToUser("You have written nobody down yet. `/say` can speak under any name without that.")
		a.Private.Offer(add)
		return
	}
	page, listed := pageOf(a, "People", all.Things, func(p *prep.Person) chat.Text {
		drive := chat.Escape(words.Clip(words.OneLine(p.Drive), check.MaxName/2))
		return chat.Join(": ", chat.Textf("**%s** (%s)", p.Name, standing(a, p)), drive)
	})
	page.Menus = []chat.Menu{call.Menu("Open…", chat.Again, call.ReadPerson{Who: call.Picked}, all.Choices(listed))}
	page.Offer(add)
	a.Send(page)
}

func editPerson(a *action.Action, c call.EditPerson) (err error) {
	p := &prep.Person{}
	if c.Who != "" {
		p, err = people(a).WithID(c.Who)
	}
	if err != nil {
		return err
	}
	fields := personFields(*p)
	a.OpenForm("A person", chat.Again, call.SavePerson{Who: c.Who, Was: action.Checksums(fields)},
		append(fields, portraitOption.Field("Portrait", "").OrEmpty())...)
	return nil
}

func removePerson(a *action.Action, c call.RemovePerson) error {
	p, err := people(a).WithID(c.Who)
	if err != nil {
		return err
	}
	if err := a.Confirm("Remove them", chat.Textf("This removes **%s**, with their looks, drive and portrait.", p.Name)); err != nil {
		return err
	}
	a.Game.RemovePerson(p)
	a.ToReferee("Removed **%s**.", p.Name)
	return nil
}
