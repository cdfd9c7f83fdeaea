package odd

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"oddbot/rules/check"
)

const (
	maxPortrait = 500

	errPortrait check.Refusal = "A portrait is a link to a picture, such as https://example.org/toku.png, " +
		"with no spaces and of up to 500 characters. The site's name needs a dot, and cannot have an underscore."
)

var publicHost = regexp.MustCompile(`^([\pL\pN]([\pL\pN-]*[\pL\pN])?\.)+\pL[\pL\pN-]*[\pL\pN]$`)

// ShowsAsPortrait reports whether a link is one that Discord takes for a picture.
func ShowsAsPortrait(link string) bool {
	u, err := url.Parse(link)
	return err == nil && checkStoredPortrait(link) == nil &&
		publicHost.MatchString(u.Hostname()) && !strings.ContainsFunc(link, unicode.IsSpace)
}

// CheckNewPortrait refuses a new portrait that would not show. No portrait at all passes.
func CheckNewPortrait(link string) error {
	if link != "" && !IsPicture(link) && !ShowsAsPortrait(link) {
		return errPortrait
	}
	return nil
}

// checkStoredPortrait asks less, as databases and exports hold links that do not show, and must still open.
func checkStoredPortrait(link string) error {
	if link != "" && !IsPicture(link) && (!strings.HasPrefix(link, "https://") || len(link) > maxPortrait) {
		return errPortrait
	}
	return nil
}
