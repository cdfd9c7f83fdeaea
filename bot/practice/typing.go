package practice

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"oddbot/bot/chat"
)

// word is one piece of a typed line: `key:value`, `"key"="value"`, or a value alone.
type word struct {
	key, text string
	quoted    bool
}

var (
	wordPattern = regexp.MustCompile(`(?:([a-z_]+):|"((?:[^"\\]|\\.)*)"=)?(?:"((?:[^"\\]|\\.)*)"|(\S*))`)
	unescape    = strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\"`, `"`, `\\`, `\`)
)

func split(line string) (words []word) {
	for _, m := range wordPattern.FindAllStringSubmatch(line, -1) {
		if m[0] != "" {
			words = append(words, word{key: m[1] + m[2], text: unescape.Replace(m[3]) + m[4], quoted: m[4] == "" && strings.HasSuffix(m[0], `"`)})
		}
	}
	return words
}

// find reads the command at the start of the words, and returns the words that are left.
func (t *Table) find(words []word) (name string, spec chat.Spec, rest []word, err error) {
	for specs := t.specs; len(specs) > 0; specs, words = spec.Subs, words[1:] {
		i := slices.IndexFunc(specs, func(s chat.Spec) bool { return len(words) > 0 && s.Name == strings.TrimPrefix(words[0].text, "/") })
		if i < 0 && name == "" {
			return "", spec, nil, fmt.Errorf("there is no such command: /help lists them")
		} else if i < 0 {
			return "", spec, nil, fmt.Errorf("/%s goes on with one of: %s", name, strings.Join(specNames(specs), ", "))
		}
		spec = specs[i]
		name = strings.TrimSpace(name + " " + spec.Name)
	}
	return name, spec, words, nil
}

func specNames(specs []chat.Spec) (names []string) {
	for _, s := range specs {
		names = append(names, s.Name)
	}
	return names
}

func optionNames(spec chat.Spec) (names []string) {
	for _, o := range spec.Options {
		names = append(names, o.Name)
	}
	return names
}

// typed reads a command as Discord's client would: a value runs on until the next option, and the first needs no name.
func (t *Table) typed(kind chat.Kind, words []word) (chat.Request, error) {
	name, spec, words, err := t.find(words)
	if err != nil {
		return chat.Request{}, err
	}
	req := t.request(kind, t.Channel())
	req.Call = chat.Call{Command: name, Args: chat.Args{}}
	options := optionNames(spec)
	for _, w := range words {
		isLink := strings.HasPrefix(w.text, "//")
		switch {
		case slices.Contains(options, w.key):
			req.Focus, req.Call.Args[w.key] = w.key, w.text
		case w.key != "" && w.text != "" && !isLink || len(options) == 0:
			return req, fmt.Errorf("/%s takes %s", name, strings.Join(append(options, "nothing else"), ", "))
		default:
			if w.key != "" {
				w.text = w.key + ":" + w.text
			}
			if req.Focus == "" {
				req.Focus = options[0]
			}
			req.Call.Args[req.Focus] = strings.TrimSpace(req.Call.Args[req.Focus] + " " + w.text)
		}
	}
	for _, o := range spec.Options {
		switch value := req.Call.Args[o.Name]; {
		case value == "":
		case o.Type == chat.UserOption:
			user := t.user(strings.TrimPrefix(value, "@"))
			req.Call.Args[o.Name], req.Mentioned = string(user.ID), append(req.Mentioned, user)
		case o.Type == chat.FileOption:
			req.Upload = t.upload(value)
			req.Call.Args[o.Name] = req.Upload.Name
		}
	}
	return req, nil
}

// upload takes @last for the bot's newest file, @path for one on disk, or else the text itself.
func (t *Table) upload(value string) *chat.Upload {
	path, named := strings.CutPrefix(value, "@")
	if !named {
		return &chat.Upload{Name: "message.txt", Data: []byte(value)}
	}
	for _, p := range slices.Backward(t.posts) {
		if path == "last" && len(p.Files) > 0 {
			return &chat.Upload{Name: p.Files[0].Name, Data: p.Files[0].Data}
		}
	}
	data, err := os.ReadFile(path)
	return &chat.Upload{Name: filepath.Base(path), Data: data, Err: err}
}
