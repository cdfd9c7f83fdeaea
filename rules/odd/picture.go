package odd

import (
	"regexp"

	"oddbot/rules/check"
)

// Picture names a picture whose bytes are kept beside the game, by their hash. The name also serves as its file's.
type Picture string

// PictureMark begins every picture's name, so that the names can be found in any record.
const PictureMark = "picture-"

// PictureName matches a name at the start of a text.
var PictureName = regexp.MustCompile(`^` + PictureMark + `[0-9a-f]{32}\.(?:png|jpeg|gif|webp)`)

// Limits on kept pictures, in bytes. The largest still fits in one file of an export.
const (
	MaxPicture  = 7 << 20
	MaxPictures = 50 << 20
)

// IsPicture reports whether a text is the name of a kept picture.
func IsPicture(text string) bool { return text != "" && PictureName.FindString(text) == text }

// Validate checks a name that came from a file. No picture at all passes.
func (p Picture) Validate() error {
	if p != "" && !IsPicture(string(p)) {
		return check.Refusal("A picture's name is damaged.")
	}
	return nil
}
