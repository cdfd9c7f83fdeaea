package bot

import (
	"context"
	"errors"

	"github.com/rs/zerolog"

	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/store/disk"
)

func (h *handling) verdict(err error, simplified bool) (string, zerolog.Level) {
	_, refusal := errors.AsType[check.Refusal](err)
	switch {
	case errors.Is(err, errReplayed):
		return "replayed", zerolog.InfoLevel
	case err == nil && h.unsent:
		return "undelivered", zerolog.WarnLevel
	case err == nil && simplified:
		return "simplified", zerolog.WarnLevel
	case err == nil && h.outcome.Asked:
		return "asked", zerolog.InfoLevel
	case refusal || err == nil && h.outcome.Refused:
		return "refused", zerolog.InfoLevel
	case err != nil:
		return "failed", zerolog.ErrorLevel
	case h.req.Kind == chat.Completion:
		return "suggested", zerolog.DebugLevel
	}
	return "done", zerolog.InfoLevel
}

// apologise tells the user, privately, what became of a request that went wrong.
func (h *handling) apologise(ctx context.Context, err error) {
	if h.req.Kind == chat.Completion {
		if !h.answered {
			h.noteFailure(h.responder.Suggest(ctx, nil))
		}
		return
	}
	refusal, _ := errors.AsType[check.Refusal](err)
	text := chat.Text("Sorry, something went wrong on my side, and nothing was changed. It is in my log for whoever hosts me.")
	switch {
	case errors.Is(err, disk.ErrDamaged):
		text = "Sorry, I can’t read this table’s data, so nothing was changed. Whoever hosts me needs to restore a backup."
	case errors.Is(err, disk.ErrNotSaved):
		text = "I couldn’t save that, so it didn’t happen. My disk may be full: tell whoever hosts me. Sheets can still be read."
	case errors.Is(err, disk.ErrHalted):
		text = "My disk has failed, and I can’t be sure whether that was saved. Whoever hosts me needs to restart me; then check `/journal`."
	case refusal != "":
		text = chat.Escape(string(refusal))
	case h.saved:
		text = "That was saved, but I had trouble showing it. `/journal` has it."
	}
	h.noteFailure(h.responder.Reply(ctx, chat.Message{Text: text}, true))
}

func (h *handling) noteFailure(err error) {
	if err != nil {
		h.unsent = true
		h.Log.Warn().Str("table", string(h.table)).Str("command", h.call.Command).Err(err).Msg("a reply did not get through")
	}
}
