package odd

import (
	"strings"
	"testing"
)

func TestOnlyALinkThatShowsBecomesAPortrait(t *testing.T) {
	for link, taken := range map[string]bool{
		"":                                 true,
		"https://example.org/a_b.png":      true,
		"https://a-1.example.org:8443/é?x": true,
		"https://bert":                     false,
		"https://bert./a.png":              false,
		"https://example..org/a.png":       false,
		"https://-a.example.org/a.png":     false,
		"https://my_site.org/a.png":        false,
		"https://example.org/a b.png":      false,
		"https://example.org/?a b":         false,
		"http://example.org/a.png":         false,
		"example.org/a.png":                false,

		"https://example.org/" + strings.Repeat("a", maxPortrait): false,
	} {
		if err := CheckNewPortrait(link); (err == nil) != taken {
			t.Errorf("%q: got %v", link, err)
		}
	}
}

func TestAStoredPortraitThatDoesNotShowIsNoFault(t *testing.T) {
	for _, link := range []string{"https://bert", "https://my_site.org/?a b"} {
		if err := checkStoredPortrait(link); err != nil {
			t.Errorf("%q: got %v", link, err)
		}
	}
}
