package practice

import (
	"os"
	"testing"

	"oddbot/content"
	"oddbot/store"
)

func TestBeingForgottenTakesAPortraitAndAScreenAtOnce(t *testing.T) {
	const path = "testdata/pictures/red.png"
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	portrait, _ := content.NamePicture(file)
	table := newTable(t)
	check := func(want bool) {
		t.Helper()
		kept, _ := table.Store.Picture(store.TableID(table.id("c-", "general")), portrait)
		screened, _ := table.Store.ScreenFor(table.id("c-", "desk"))
		if (kept != nil) != want || (screened != "") != want {
			t.Errorf("the portrait has %d bytes, and the screen is for %q", len(kept), screened)
		}
	}
	play(t, table, seated+"as Ana\n/char edit picture:@"+path+"\nas Ref\n/foe add name:Rat stats:2hp\nin #desk\n/table screen\nclick Use this channel")
	check(true)
	play(t, table, "/forgetme\nclick Forget me\nas Ana\nin #general\n/forgetme\nclick Forget me")
	check(false)
}
