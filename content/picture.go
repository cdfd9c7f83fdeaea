package content

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// NamePicture checks that a file is a picture which Discord shows, and gives it the name that it is kept under.
func NamePicture(file []byte) (odd.Picture, error) {
	sum := sha256.Sum256(file)
	name := fmt.Sprintf("%s%x.%s", odd.PictureMark, sum[:16], strings.TrimPrefix(http.DetectContentType(file), "image/"))
	if !odd.IsPicture(name) {
		return "", check.Refusal("That file is not a picture that Discord can show. Save it as PNG, JPEG, GIF or WebP, and send it again.")
	}
	if len(file) > odd.MaxPicture {
		return "", check.Refuse("A picture can be up to %d MB, and that one is larger. Send a smaller copy.", odd.MaxPicture>>20)
	}
	return odd.Picture(name), nil
}
