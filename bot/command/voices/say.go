package voices

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
	"oddbot/rules/words"
)

var (
	speechOption = action.ProseOption("text", "What is said", action.MaxPaste).Public()
	asOption     = action.LineOption("as", "Who speaks; if left out, your own character, or the referee as narrator").PublicFromPlayers().
			Suggesting(func(a *action.Action, typed string) []chat.Choice { return speakers(a).Suggest(typed) })
)

// unseenSpeaker is the name for a voice whose owner the table may not know.
const unseenSpeaker = "A voice"

func sayCommands() []action.Command {
	return []action.Command{
		{Name: "say", Help: "Speak under a character's name and portrait", Options: []action.AnyOption{speechOption.Required(), asOption}, Run: say},
		action.Control(action.Referees, writeSpeech),
	}
}

// speaker is a creature, a person, or only a name. The narrator has none.
type speaker struct {
	id       odd.ID
	name     string
	portrait string
	hidden   bool         // a foe that has not appeared
	person   *prep.Person // if it is one
}

func speakerOf(c *odd.Creature) speaker {
	return speaker{id: c.ID, name: c.Name, portrait: c.Portrait, hidden: c.Hidden}
}

// speakers is everyone that the user can give a voice.
func speakers(a *action.Action) action.Picker[speaker] {
	p := action.Picker[speaker]{
		Name:    func(s speaker) string { return s.name },
		ID:      func(s speaker) odd.ID { return s.id },
		Unknown: "You have no character called “%s”. Pick a name from the list that appears as you type.",
	}
	if a.IsReferee() {
		for _, person := range a.Game.People {
			foe := a.Game.Creatures.Find(person.Foe)
			if foe == nil {
				p.Things = append(p.Things, speaker{id: person.ID, name: person.Name, portrait: string(person.Portrait), person: person})
			}
		}
	}
	for _, c := range a.Creatures().Where(a.Controls).Things {
		p.Things = append(p.Things, speakerOf(c))
	}
	return p
}

func findSpeaker(a *action.Action) (speaker, error) {
	all := speakers(a)
	typed := asOption.Of(a)
	switch {
	case typed == "" && a.Table.Seated(a.User), typed == "" && a.IsReferee() && a.Game.Character(a.User) == nil:
		return speaker{}, nil
	case typed == "":
		c, err := a.Own()
		if err != nil {
			return speaker{}, err
		}
		return speakerOf(c), nil
	case !a.IsReferee() || strings.HasPrefix(typed, call.IDMark):
		return all.One(a, asOption)
	}
	// The referee can make a name up, so only whole words are taken for someone's: "Man" is not the Mandrake.
	hasWords := func(s speaker) bool { return strings.Contains(" "+words.Fold(s.name)+" ", " "+words.Fold(typed)+" ") }
	all = all.Where(hasWords)
	found := all.Match(typed)
	if len(found) == 0 {
		return speaker{name: typed}, check.Name(typed)
	}
	if len(found) > 1 && !slices.ContainsFunc(found, func(s speaker) bool { return s.person != nil || s.portrait != "" }) {
		return speaker{name: typed}, check.Name(typed) // one of the Guards, and it matters not which
	}
	return all.One(a, asOption)
}

func say(a *action.Action) error {
	s, err := findSpeaker(a)
	if err != nil {
		return err
	}
	if speechOption.Of(a) == "" {
		return check.Refusal("/say needs some words.")
	}
	if s.hidden && !action.ConfirmedOption.Of(a) {
		return action.Question{Text: chat.Textf("**%s** has not appeared yet, and the table would read its name.", s.name), Buttons: []chat.Button{
			a.AgainButton("Speak as “"+unseenSpeaker+"”", chat.Either, asOption.Is(unseenSpeaker)).Styled(chat.Primary),
			a.AgainButton("Give its name", chat.Either, action.ConfirmedOption.Is(true)),
		}}
	}
	if s.person != nil {
		a.Game.Introduce(a.Scene, s.person)
		a.Private = chat.Message{Text: chat.Textf("You spoke as **%s**.", s.name), Buttons: personButtons(s.person)[:2]}
	}
	speech := chat.Prose(speechOption.Of(a))
	if s.name != "" {
		speech = chat.Textf("**%s**\n%s", s.name, speech)
	}
	a.Public.Card = &chat.Card{Text: speech, Thumbnail: s.portrait}
	return nil
}

func writeSpeech(a *action.Action, c call.WriteSpeech) error {
	p, err := people(a).WithID(c.Who)
	if err != nil {
		return err
	}
	who := p.ID
	if a.Game.Creatures.Find(p.Foe) != nil {
		who = p.Foe
	}
	a.OpenForm(p.Name, chat.Again, call.Say{As: who}, speechOption.Field("What they say", "").Long())
	return nil
}
