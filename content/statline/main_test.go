package statline_test

import (
	"flag"
	"testing"

	"oddbot/content"
	"oddbot/content/statline"
)

// TestMain has the property tests draw the same cases each run, unless -rapid.seed says otherwise.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	statline.BuiltIn = content.BuiltIn().Known
	m.Run()
}

func TestAnUploadReadsStatBlocksAsAPasteDoes(t *testing.T) {
	for _, text := range statline.StatBlockTexts() {
		pasted, _ := statline.ReadBlocks(text)
		if pasted[0].Monster.Name == "" {
			continue
		}
		u, err := content.ReadUpload("file.txt", []byte(text), content.BuiltIn())
		if err != nil || u.Faults() != nil || len(u.Pack.Names()) != len(pasted) {
			t.Errorf("%q: got %v, %v, %v", text, u.Pack.Names(), u.Remarks, err)
			continue
		}
		for i, got := range u.Pack.Monsters {
			if want := pasted[i].Monster; got.Name != want.Name || got.HP != want.HP || len(got.Attacks) != len(want.Attacks) {
				t.Errorf("%q: got %+v, want %+v", text, got, want)
			}
		}
	}
}
