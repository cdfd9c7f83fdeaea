package export

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"strings"
	"testing"

	"oddbot/rules/site/chart"
)

func golden(t testing.TB) string {
	file, err := os.ReadFile("../testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func read(file []byte) (*File, error) { return Read(file, func(*Entry) {}) }

func TestAFileThatWasTamperedWithIsRefused(t *testing.T) {
	file := golden(t)
	for name, edit := range map[string][2]string{
		"a score above its maximum":   {`"str":{"now":12,"max":12}`, `"str":{"now":13,"max":12}`},
		"dice that are none":          {`"damage":"d8"`, `"damage":"d"`},
		"an unknown ability":          {`"ability":"WIL"`, `"ability":"CHA"`},
		"a missing creature":          {`"creatures":[`, `"creatures":[null,`},
		"a seat":                      {`"game":{`, `"referees":["u-ana"],"game":{`},
		"markup for a player":         {`"player":"u-ana"`, `"player":"1> @everyone"`},
		"a place that is not there":   {`"at":{"visit":"`, `"at":{"visit":"x`},
		"a debt":                      {`"coin":"`, `"coin":"-`},
		"deep nesting":                {`"game":{`, `"game":` + strings.Repeat("[", 5000)},
		"an entry that is a number":   {`"journal":[`, `"journal":[7,`},
		"an empty entry":              {`"journal":[`, `"journal":[null,`},
		"an entry with a strange key": {`"journal":[`, `"journal":[{"text":"Hello","colour":1},`},
		"a journal that is no list":   {`"journal":[`, `"journal":{},"visits":[`},
		"bytes that are no text":      {`"text":"`, "\"text\":\"\xff"},
		"endless fields":              {`"game":{`, strings.Repeat(`"part":null,`, 1000) + `"game":{`},
		"two files":                   {file, file + file},
		"half a file":                 {file[len(file)/2:], ""},
	} {
		if !strings.Contains(file, edit[0]) {
			t.Errorf("%s: the file has no %s", name, edit[0])
		} else if _, err := read([]byte(strings.Replace(file, edit[0], edit[1], 1))); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	if _, err := read([]byte("\ufeff" + strings.ReplaceAll(file, `},"`, "},\r\n\""))); err != nil {
		t.Errorf("saved by Notepad: %v", err)
	}
}

func TestANewerFileIsNamedAsOneWhateverItHolds(t *testing.T) {
	for _, file := range []string{
		`{"oddbot_format":99,"novelty":1}`, `{"novelty":1,"game":[],"oddbot_format":99}`, `{"oddbot_format":99,"game":{"stash":{"coin":"3 crowns"}}}`,
	} {
		if _, err := read([]byte(file)); err == nil || !strings.Contains(err.Error(), "newer oddbot") {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func TestACompressedFileThatIsCutShortOrSwellsIsRefused(t *testing.T) {
	compress := func(text string) []byte {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, err := packer.Write([]byte(text))
		if err := errors.Join(err, packer.Close()); err != nil {
			t.Fatal(err)
		}
		return packed.Bytes()
	}
	whole := compress(golden(t))
	if _, err := read(whole); err != nil {
		t.Fatal(err)
	}
	for want, file := range map[string][]byte{
		"cut short":  whole[:len(whole)/2],
		"unpacks to": compress(golden(t) + strings.Repeat(" ", maxUnpacked)),
		"objects":    compress(`{"oddbot_format":1,"journal":[` + strings.Repeat("{},", maxObjects) + "{}]}"),
	} {
		if _, err := read(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(golden(f))
	f.Fuzz(func(t *testing.T, file string) {
		e, err := read([]byte(file))
		if err != nil {
			return
		}
		if e.Game.View(); e.Game.Explored.Expedition != nil {
			chart.Of(&e.Game.Explored, &e.Game.World, true)
		}
		if _, err := read(marshal(e)); err != nil {
			t.Errorf("what was accepted does not read back: %v", err)
		}
	})
}
