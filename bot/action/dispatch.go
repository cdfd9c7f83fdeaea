package action

import (
	"cmp"
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/words"
)

// ErrPassed answers a control whose moment has gone.
const ErrPassed check.Refusal = "The moment for that has passed, so nothing was done. /play shows what you can do now."

// Dispatch checks rights and options, and runs the handler. It does so for a control just as for a command.
func (a *Action) Dispatch(c *Command) error {
	if c == nil || a.typed() && !c.Typed() {
		return ErrPassed
	}
	if err := a.Must(c.For); err != nil {
		return err
	}
	if err := cmp.Or(a.checkOptions(c), a.mustBeAllowed()); err != nil {
		return err
	}
	a.InScene = c.InScene
	if err := a.overrule(); err != nil {
		return err
	}
	a.Scene.Unrefereed = a.IsOpen()
	if err := c.Run(a); err != nil {
		return err
	}
	return a.mustKeepTurn()
}

func (a *Action) typed() bool { return a.Request.Kind == chat.Command }

// checkOptions lets no call run with a default in place of what it meant.
func (a *Action) checkOptions(c *Command) error {
	if !c.Typed() { // a Control reads its own
		return nil
	}
	for name := range a.Call.Args {
		switch d := c.option(name); {
		case a.typed() && (d == nil || d.internal):
			return check.Refuse("/%s has no option “%s”.", c.Name, words.Clip(name, check.MaxName))
		case !c.Takes(name):
			return ErrPassed
		}
	}
	for _, o := range c.Options {
		d := o.declared()
		switch value := a.Call.Args[d.Name]; {
		case value != "":
			if err := d.check(value); err != nil {
				return check.Refusal(err.Error())
			}
		case d.Required && a.typed():
			return check.Refuse("/%s needs the option “%s”.", c.Name, d.Name)
		case d.Required:
			return ErrPassed
		}
	}
	if i := slices.IndexFunc(a.Request.Mentioned, func(u chat.User) bool { return u.Bot }); i >= 0 {
		return check.Refuse("%s is a bot. Name a person.", a.Request.Mentioned[i].Name)
	}
	return nil
}

// TypedSecret reports whether the command was typed with an option that the table may not see.
// Discord shows everyone the options of a command that is answered in public.
func (a *Action) TypedSecret(c *Command) bool {
	if c == nil || !a.typed() || a.IsSolo() {
		return false
	}
	knowsSecrets := a.Table.Seated(a.User) || c.For == Referees
	for name, typed := range a.Request.Call.Args {
		d := c.option(name)
		public := d != nil && (d.fromPlayers && !knowsSecrets || d.publicIf != nil && d.publicIf(a, typed))
		if !public {
			return true
		}
	}
	return false
}

// Suggestions lists values for the option that is being typed, from what the user may know.
func (a *Action) Suggestions(c *Command) []chat.Choice {
	if c == nil || a.Must(c.For) != nil && !a.mayYetStart() {
		return nil
	}
	d := c.option(a.Request.Focus)
	typed := a.Call.Args[a.Request.Focus]
	if d == nil || d.Suggest == nil || len(typed) > maxLine {
		return nil
	}
	return chat.FitChoices(d.Suggest(a, typed))
}

// mayYetStart reports whether the table has yet to choose how it plays, so that the user may be about to become its referee.
func (a *Action) mayYetStart() bool {
	return a.playersDecide() && !a.IsOpen() && !a.Draft.KeepsOut(a.User)
}
