package material

import (
	"errors"
	"strconv"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view/desk"
	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/words"
)

func addPack(a *action.Action) error {
	file, err := a.Upload()
	if err != nil {
		return err
	}
	u, err := content.ReadUpload(file.Name, file.Data, a.Library())
	if err != nil {
		return errors.Join(check.Refusal("Nothing was added."), err)
	}
	var how call.KeepPack
	// Discord calls every long paste message.txt, so these are gathered in one pack.
	if words.Fold(u.Pack.Name) == "message" {
		nameUntitled(a.Library(), &u.Pack)
		u.Pack.Name = pasted
		how.Merged = true
	}
	if u.Faults() != nil {
		return preview(u, how)
	}
	err = keep(a, u.Pack, how)
	remarks, whole := desk.Remarks(u.Remarks)
	if question, asks := errors.AsType[action.Question](err); asks {
		question.Text = chat.Lines(question.Text, remarks)
		question.Files = whole
		return question
	}
	a.ToReferee("%s", remarks)
	a.Secret.Files = whole
	return err
}

// nameUntitled gives a pasted table or site with no title a name that nothing has yet.
func nameUntitled(library *content.Library, p *content.Pack) {
	for n := 1; len(p.Tables) == 1 && words.Fold(p.Tables[0].Name) == "message"; n++ {
		if _, taken := library.Table("Table " + strconv.Itoa(n)); !taken {
			p.Tables[0].Name = "Table " + strconv.Itoa(n)
		}
	}
	for n := 1; len(p.Sites) == 1 && words.Fold(p.Sites[0].Name) == "message"; n++ {
		if _, taken := library.Sites.Find("Site " + strconv.Itoa(n)); !taken {
			p.Sites[0].Name = "Site " + strconv.Itoa(n)
		}
	}
}

// preview says what was read and what was not, and offers to add the good part.
func preview(u content.Upload, how call.KeepPack) error {
	how = holding(u.Pack, how)
	how.Asked = true
	remarks, whole := desk.Remarks(u.Remarks)
	question := action.Question{
		Text:    chat.Lines(desk.PackContents(u.Pack), remarks),
		Files:   whole,
		Buttons: []chat.Button{call.Button("Add", chat.Either, how).Styled(chat.Primary)},
	}
	if content.CanReadAloud(u.Pack) {
		how.Aloud = true
		question.Text = chat.Lines(question.Text, desk.AloudQuestion(u.Pack))
		question.Buttons = append(question.Buttons, call.Button("Add, and read them aloud", chat.Either, how))
	}
	question.Buttons = append(question.Buttons, cancelButton())
	return question
}
