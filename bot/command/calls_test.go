package command

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// storedCall is one of the types of bot/call, as its tags have it.
type storedCall struct {
	command string
	args    []string
}

func declaredCalls(t *testing.T) (calls []storedCall) {
	paths, _ := filepath.Glob("../call/*.go")
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			declared, isStruct := node.(*ast.StructType)
			if !isStruct || declared.Fields.NumFields() == 0 || declared.Fields.List[0].Tag == nil {
				continue
			}
			tag := func(field *ast.Field, key string) string {
				return reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get(key)
			}
			c := storedCall{command: tag(declared.Fields.List[0], "command")}
			for _, field := range declared.Fields.List[1:] {
				name, _, _ := strings.Cut(tag(field, "arg"), ",")
				c.args = append(c.args, name)
			}
			calls = append(calls, c)
		}
	}
	return calls
}

func TestEveryCallFitsItsCommand(t *testing.T) {
	for _, c := range declaredCalls(t) {
		command := byName[c.command]
		if command == nil {
			t.Errorf("there is no command %q", c.command)
			continue
		}
		for _, name := range c.args {
			if command.Typed() && !command.Takes(name) {
				t.Errorf("/%s takes no %s", c.command, name)
			}
		}
	}
}

// Buttons that were posted long ago hold these names. The list only grows.
func TestStoredNamesHoldStill(t *testing.T) {
	const path = "testdata/stored-names.txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	held := strings.Split(strings.TrimSpace(string(text)), "\n")
	var now []string
	for _, c := range declaredCalls(t) {
		now = append(now, c.command)
		for _, name := range c.args {
			now = append(now, fmt.Sprintf("%s: %s", c.command, name))
		}
	}
	now = slices.Compact(slices.Sorted(slices.Values(now)))
	for _, name := range held {
		if !slices.Contains(now, name) {
			t.Errorf("buttons that hold %q would stop working; if that is meant, take it out of %s", name, path)
			return
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if len(now) > len(held) {
		t.Errorf("%s lacks some names: run go test ./bot/command -update", path)
	}
}
