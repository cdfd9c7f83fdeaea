package source

import (
	"bytes"
	"errors"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, file := range []string{"é\nb", "\xef\xbb\xbfé\r\nb", "é\rb", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b"} {
		if got, err := Decode([]byte(file)); got != "é\nb" || err != nil {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
	for _, file := range []string{"caf\xe9", "a\x00b\x00", "\x89PNG\r\n"} {
		_, err := Decode([]byte(file))
		if err == nil || !strings.Contains(err.Error(), "Save it as UTF-8") {
			t.Errorf("%q: got %v", file, err)
		}
	}
	_, err := Decode(bytes.Repeat([]byte("a"), MaxFile+1))
	if !errors.Is(err, errFileTooBig) {
		t.Errorf("a big file: got %v", err)
	}
}
