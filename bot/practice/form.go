package practice

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"oddbot/bot/chat"
)

// showField is a field with what it holds, and what it can hold if it is no box for text.
func showField(f chat.Field) chat.Text {
	var picked, choices []string
	for _, c := range f.Choices {
		choices = append(choices, c.Label)
		if f.Holds(c) {
			picked = append(picked, c.Label)
		}
	}
	switch {
	case len(choices) > 0:
		return chat.Textf("%s: [%s] from %s", f.Label, strings.Join(picked, ", "), strings.Join(choices, ", "))
	case f.Type == chat.FlagOption && f.Value == "true":
		return chat.Textf("%s: [yes] or no", f.Label)
	case f.Type == chat.FlagOption:
		return chat.Textf("%s: [no] or yes", f.Label)
	case f.Type == chat.FileOption:
		return chat.Textf("%s: [] a file, as @path", f.Label)
	}
	return chat.Textf("%s: [%s]", f.Label, f.Value)
}

func (t *Table) fill(words []word) error {
	if t.form == nil {
		return errors.New("no form is open")
	}
	fields := t.form.Fields
	req := t.request(chat.Submission, t.latest[0].Channel)
	req.CustomID = t.form.CustomID
	req.Call.Args = chat.Args{}
	for _, field := range fields {
		req.Call.Args[field.Option] = field.Value
		if field.Type == chat.FlagOption {
			req.Call.Args[field.Option] = fmt.Sprint(field.Value == "true")
		}
	}
	for _, w := range words {
		i := slices.IndexFunc(fields, func(f chat.Field) bool { return contains(f.Label, w.key) })
		if i < 0 {
			return fmt.Errorf("the form has no field %q", w.key)
		}
		if err := t.enter(&req, fields[i], w.text); err != nil {
			return err
		}
	}
	t.send(req, t.formOver)
	return nil
}

// enter puts what was written for a field in a request, as Discord would send it.
func (t *Table) enter(req *chat.Request, f chat.Field, text string) (err error) {
	switch {
	case len(f.Choices) > 0:
		text, err = picks(f, text)
	case f.Type == chat.FlagOption:
		text = fmt.Sprint(strings.EqualFold(text, "yes"))
	case f.Type == chat.FileOption:
		req.Upload = t.upload(text)
		text = req.Upload.Name
	}
	req.Call.Args[f.Option] = text
	return err
}

// picks turns a list of labels into their values.
func picks(f chat.Field, labels string) (string, error) {
	var values []string
	for label := range strings.SplitSeq(labels, ",") {
		i := slices.IndexFunc(f.Choices, func(c chat.Choice) bool { return contains(c.Label, strings.TrimSpace(label)) })
		if i < 0 {
			return "", fmt.Errorf("%q has no choice %q", f.Label, label)
		}
		values = append(values, f.Choices[i].Value)
	}
	return strings.Join(values, ","), nil
}
