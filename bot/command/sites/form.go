package sites

import (
	"maps"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules/words"
)

func submitted(a *action.Action) bool { return a.Request.Kind == chat.Submission }

// wantsForm reports whether a call has none of the texts that it could take.
func wantsForm(a *action.Action, texts ...action.AnyOption) bool {
	return !submitted(a) && !action.WasOption.Given(a) && !a.AnyGiven(texts...)
}

// openForm answers with a form that makes the same call. The fields hold what is there now.
func openForm(a *action.Action, title string, fields ...chat.Field) error {
	again := chat.Call{Command: a.Call.Command, Args: maps.Clone(a.Call.Args)}
	for i, f := range fields {
		if text, typed := again.Args[f.Option]; typed {
			fields[i].Value = text
		}
		delete(again.Args, f.Option)
	}
	a.Outcome.Form = &chat.Form{Title: title, Fields: fields, Control: chat.Control{Call: again, Life: chat.Lasting}}
	return nil
}

// openEditForm is openForm for fields that someone else may change while it is open.
func openEditForm(a *action.Action, title string, fields ...chat.Field) error {
	a.Call = a.Again(action.WasOption.Is(action.Checksums(fields)))
	return openForm(a, title, fields...)
}

// fitting leaves out a field whose text is too long for a form, which would cut it short.
func fitting(fields ...chat.Field) []chat.Field {
	return slices.DeleteFunc(fields, func(f chat.Field) bool { return chat.Length(f.Value) > action.MaxPaste })
}

// text is an option's words, or nil if it was not sent. A form clears them by leaving the field empty.
func text(a *action.Action, o action.Option[string]) *string {
	if _, sent := a.Call.Args[o.Name]; !sent {
		return nil
	}
	return new(o.Of(a))
}

// name is text for what takes one line.
func name(a *action.Action, o action.Option[string]) *string {
	typed := text(a, o)
	if typed == nil {
		return nil
	}
	return new(words.OneLine(*typed))
}
