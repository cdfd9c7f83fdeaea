package view

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// secretive types can hold something that players may not know. So can any type that is made of one.
var secretive = []string{
	"oddbot/rules/odd.Creature",
	"oddbot/rules/odd.Monster",
	"oddbot/rules/odd.Item",
	"oddbot/rules/odd.Hazard",
	"oddbot/rules/odd.Secret",
	"oddbot/rules/odd.Event",
	"oddbot/rules/site.Site",
	"oddbot/rules/site.Place",
	"oddbot/rules/travel.Meeting",
	"oddbot/rules/company.Company",
	"oddbot/content/document.Remark",
}

// screened types have had their secrets taken out, or are the book's price list.
var screened = []string{"oddbot/rules.View", "oddbot/rules/odd.Known", "oddbot/rules/odd.Ware"}

// sorters take an action's events, and give each audience what the event's type allows it.
var sorters = []string{"Tell", "FollowUps", "OnBoard"}

func TestPublicViewsCannotBeHandedASecret(t *testing.T) {
	scope := compiled(t)["oddbot/bot/view"].Scope()
	for _, name := range scope.Names() {
		f, isFunc := scope.Lookup(name).(*types.Func)
		if !isFunc || !f.Exported() || slices.Contains(sorters, name) {
			continue
		}
		for param := range f.Signature().Params().Variables() {
			if path := secretIn(param.Type(), nil); path != "" {
				t.Errorf("view.%s takes %s%s. Give it a rules.View or an odd.Known, or make it a method of view.Referee.", name, param.Name(), path)
			}
		}
	}
}

func TestPublicEventsCannotHoldASecret(t *testing.T) {
	packages := compiled(t)
	fact := packages["oddbot/rules/odd"].Scope().Lookup("Fact").Type().Underlying().(*types.Interface)
	var facts int
	for _, p := range packages {
		for _, name := range p.Scope().Names() {
			event, isType := p.Scope().Lookup(name).(*types.TypeName)
			if !isType || types.IsInterface(event.Type()) || !types.Implements(event.Type(), fact) {
				continue
			}
			facts++
			if path := secretIn(event.Type(), nil); path != "" {
				t.Errorf("the public event %s.%s holds %s", p.Name(), name, path)
			}
		}
	}
	if facts == 0 {
		t.Fatal("no public event was found")
	}
}

// secretIn is the path by which a type can hold a secret, or empty.
func secretIn(t types.Type, within []types.Type) string {
	t = types.Unalias(t)
	name, _, _ := strings.Cut(t.String(), "[")
	switch {
	case slices.Contains(secretive, name):
		return fmt.Sprintf(" (%s)", t)
	case slices.Contains(screened, name) || slices.Contains(within, t):
		return ""
	}
	within = append(within, t)
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			if path := secretIn(field.Type(), within); path != "" {
				return "." + field.Name() + path
			}
		}
	case interface{ Elem() types.Type }:
		return secretIn(t.Elem(), within)
	}
	return ""
}

// compiled is the types of this package, and of the project's packages beneath it.
func compiled(t *testing.T) map[string]*types.Package {
	t.Helper()
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}").Output()
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		files[path] = file
	}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
	packages := map[string]*types.Package{}
	for path := range files {
		if !strings.HasPrefix(path, "oddbot/") {
			continue
		}
		packages[path], err = reader.Import(path)
		if err != nil {
			t.Fatal(err)
		}
	}
	return packages
}
