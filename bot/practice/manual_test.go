package practice

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
)

func TestTheManualsSitePlays(t *testing.T) {
	page, err := os.ReadFile("../../docs/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```toml\n")
	example, _, _ = strings.Cut(example, "```")
	play(t, newTable(t), seated+"/pack add file:"+strconv.Quote(example)+`
		/expedition start site:Ice House
		dice 1 3
		/move to:down
		expect private "3 × White rat"
		expect no public "door of ice"
		dice 6
		/move to:3
		pick "Chilling Cloud"
		expect public "put in the stash"
		expect no public "Chilling"`)
}

func TestALongSheetShowsInPages(t *testing.T) {
	table := newTable(t)
	play(t, table, "/newchar name:Magpie")
	for i := range 80 {
		play(t, table, fmt.Sprintf("/item add name:Thing number %d of %s", i, strings.Repeat("uncommon ", 6)))
	}
	play(t, table, "/sheet\nexpect \"number 0 \"\nexpect \"Page 1 of 2\"\nclick Next page\nexpect \"number 79 \"\n/item drop name:number 79\nexpect public")
}

func TestTabCompletesCommandsOptionsAndValues(t *testing.T) {
	table := newTable(t)
	play(t, table, seated+"/foe add name:Looter count:2\nas Ana")
	for typed, want := range map[string]string{
		"/sav": "/save ", "/arcana id": "/arcana identify ", "/save ab": "/save ability:", "/save ability:s": "/save ability:STR ",
		"/attack target:loo": "/attack target:Looter ", "/sheet who:uth": "/sheet who:Uthred ", "/zzz": "/zzz",
		"/lookup name:full re": "/lookup name:Full Rest ",
	} {
		if got, _ := table.Complete(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
