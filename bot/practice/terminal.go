package practice

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"oddbot/bot/chat"
)

const welcome = `This is oddbot's practice table. Nothing here is kept, and nothing reaches Discord.
Type a button's number to press it, or type a command. /play brings the game back.
Type "as Ben" to be someone else, "help" for the rest, and "quit" to leave. Tab completes.`

// Run plays at a practice table: with line editing on a terminal, or else from a script.
func Run(in io.Reader, out io.Writer) (err error) {
	t, err := Open(out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, t.Close()) }()
	if keyboard, ok := in.(*os.File); ok && term.IsTerminal(int(keyboard.Fd())) {
		return t.converse(keyboard)
	}
	t.out = wrapper{out, widthOf(out)}
	return t.Play(in)
}

func (t *Table) prompt() string {
	if t.place.name == dmPlace {
		return t.person + " in a DM> "
	}
	return t.person + " in #" + t.place.name + "> "
}

// Play takes the steps of a script, and reports each that fails by its line.
func (t *Table) Play(script io.Reader) error {
	lines := bufio.NewScanner(script)
	lines.Buffer(nil, chat.MaxUpload)
	var failures []error
	for n := 1; lines.Scan() && lines.Text() != "quit"; n++ {
		line := strings.TrimSpace(lines.Text())
		if verb, _, _ := strings.Cut(line, " "); !slices.Contains([]string{"", "#", "as", "in", "expect"}, verb) {
			fmt.Fprintln(t.out, t.prompt()+line)
		}
		if err := t.Do(line); err != nil {
			fmt.Fprintf(t.out, "!! line %d: %v\n", n, err)
			failures = append(failures, fmt.Errorf("line %d: %w", n, err))
		}
	}
	return errors.Join(append(failures, lines.Err())...)
}

func (t *Table) converse(keyboard *os.File) error {
	before, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return err
	}
	defer func() { _ = term.Restore(int(keyboard.Fd()), before) }()
	screen := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard, t.out}, "")
	if width, height, err := term.GetSize(int(keyboard.Fd())); err == nil && width > 0 {
		_ = screen.SetSize(width, height)
	}
	t.out = wrapper{screen, widthOf(keyboard)}
	screen.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed, choices := t.Complete(line[:cursor])
		if len(choices) > 1 {
			fmt.Fprintln(t.out, strings.Join(choices, "   "))
		}
		return completed + line[cursor:], len(completed), true
	}
	fmt.Fprintln(t.out, welcome)
	if err := t.Do("/play"); err != nil {
		return err
	}
	for {
		screen.SetPrompt(t.prompt())
		line, err := screen.ReadLine()
		if errors.Is(err, io.EOF) || line == "quit" || line == "exit" {
			return nil
		} else if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
			return err
		}
		if err := t.Do(line); err != nil {
			fmt.Fprintf(t.out, "!! %v\n", err)
		}
	}
}

// Complete extends a partly typed command as far as is certain, and lists what could come next.
func (t *Table) Complete(line string) (completed string, choices []string) {
	begun, choices := t.candidates(line)
	if len(choices) == 0 {
		return line, nil
	}
	common := choices[0]
	for _, choice := range choices {
		for !strings.HasPrefix(choice, common) {
			common = strings.ToValidUTF8(common[:len(common)-1], "")
		}
	}
	if len(choices) == 1 && !strings.HasSuffix(common, ":") {
		common += " "
	} else if len(choices) > 1 && len(common) < len(begun) {
		return line, choices
	}
	return strings.TrimSuffix(line, begun) + common, choices
}

// candidates is the piece of the line that is being typed, and what it could become.
func (t *Table) candidates(line string) (begun string, choices []string) {
	begun = strings.TrimPrefix(line[strings.LastIndex(line, " ")+1:], "/")
	starting := func(words []string, suffix string) (found []string) {
		for _, w := range words {
			if strings.HasPrefix(strings.ToLower(w), strings.ToLower(begun)) {
				found = append(found, w+suffix)
			}
		}
		return found
	}
	_, spec, _, err := t.find(split(strings.TrimSuffix(line, begun)))
	if group := slices.IndexFunc(t.specs, func(s chat.Spec) bool { return strings.HasPrefix(line, "/"+s.Name+" ") }); group < 0 {
		return begun, starting(specNames(t.specs), "")
	} else if err != nil {
		return begun, starting(specNames(t.specs[group].Subs), "")
	}
	name, value, keyed := strings.Cut(begun, ":")
	// A word that begins no option goes on with the value before it.
	if colon := strings.LastIndex(line, ":"); !keyed && colon >= 0 && begun != "" && len(starting(optionNames(spec), "")) == 0 {
		name, value, keyed = line[strings.LastIndex(line[:colon], " ")+1:colon], line[colon+1:], true
	}
	i := slices.Index(optionNames(spec), name)
	if !keyed || i < 0 {
		return begun, starting(optionNames(spec), ":")
	}
	begun = value
	if !spec.Options[i].Completes {
		return begun, starting(spec.Options[i].Choices, "")
	}
	var heard suggestions
	if req, err := t.typed(chat.Completion, split(line)); err == nil {
		t.bot.Handle(context.Background(), req, &heard)
	}
	return begun, heard.values
}

// suggestions hears the answer to a Completion, which is the only answer that one gets.
type suggestions struct {
	chat.Responder
	values []string
}

func (s *suggestions) Suggest(_ context.Context, choices []chat.Choice) error {
	for _, c := range choices {
		s.values = append(s.values, c.Value)
	}
	return nil
}
