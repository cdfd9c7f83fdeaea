package store

import (
	"os"
	"strings"
	"testing"
)

func golden(t testing.TB) string {
	file, err := os.ReadFile("testdata/format-1.json")
	noError(t, err)
	return string(file)
}

func TestAFileThatWasTamperedWithIsRefused(t *testing.T) {
	file := golden(t)
	for name, edit := range map[string][2]string{
		"a score above its maximum": {`"str":{"now":12,"max":12}`, `"str":{"now":13,"max":12}`},
		"dice that are none":        {`"damage":"d8"`, `"damage":"d"`},
		"an unknown ability":        {`"ability":"WIL"`, `"ability":"CHA"`},
		"a missing creature":        {`"creatures":[`, `"creatures":[null,`},
		"a seat":                    {`"game":{`, `"referees":["u-ana"],"game":{`},
		"markup for a player":       {`"player":"u-ana"`, `"player":"1> @everyone"`},
		"a place that is not there": {`"at":{"visit":"`, `"at":{"visit":"x`},
		"a debt":                    {`"coin":"`, `"coin":"-`},
		"deep nesting":              {`"game":{`, `"game":` + strings.Repeat("[", 5000)},
		"two files":                 {file, file + file},
		"half a file":               {file[len(file)/2:], ""},
	} {
		if !strings.Contains(file, edit[0]) {
			t.Errorf("%s: the file has no %s", name, edit[0])
		} else if _, err := ReadExport([]byte(strings.Replace(file, edit[0], edit[1], 1))); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	if _, err := ReadExport([]byte("\ufeff" + strings.ReplaceAll(file, `},"`, "},\r\n\""))); err != nil {
		t.Errorf("saved by Notepad: %v", err)
	}
}

func TestANewerFileIsNamedAsOneWhateverItHolds(t *testing.T) {
	for _, file := range []string{
		`{"oddbot_format":99,"novelty":1}`, `{"novelty":1,"game":[],"oddbot_format":99}`, `{"oddbot_format":99,"game":{"stash":{"coin":"3 crowns"}}}`,
	} {
		if _, err := ReadExport([]byte(file)); err == nil || !strings.Contains(err.Error(), "newer oddbot") {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func FuzzReadExport(f *testing.F) {
	f.Add(golden(f))
	f.Fuzz(func(t *testing.T, file string) {
		e, err := ReadExport([]byte(file))
		if err != nil {
			return
		}
		if e.Game.View(); e.Game.Explored.Expedition != nil {
			e.Game.Explored.Chart(&e.Game.World, true)
		}
		if _, err := ReadExport(marshal(e)); err != nil {
			t.Errorf("what was accepted does not read back: %v", err)
		}
	})
}
