package export

import (
	"iter"

	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// Picture is the bytes of a kept picture, from which its name follows.
type Picture []byte

// Name is for a picture that has been checked.
func (p Picture) Name() odd.Picture {
	name, _ := content.NamePicture(p)
	return name
}

const maxPictures = 10_000

func validatePictures(pictures []Picture) error {
	if err := check.Within("The number of pictures", len(pictures), 0, maxPictures); err != nil {
		return err
	}
	for _, p := range pictures {
		if _, err := content.NamePicture(p); err != nil {
			return check.Refusal("That file is damaged: one of its pictures is no picture, or is too large.")
		}
	}
	return nil
}

// writePictures fills further parts with pictures, and returns the last few, which may yet fit in the first.
func (x *exporter) writePictures(all iter.Seq[Picture]) (left []Picture) {
	if all == nil {
		return nil
	}
	// Compression takes back what writing them as text adds, and little more.
	room := x.fileSize / 8 * 7
	size := 0
	for p := range all {
		if size+len(p) > room || len(left) == maxPictures {
			x.writePicturePart(left)
			left = nil
			size = 0
		}
		left = append(left, p)
		size += len(p)
	}
	return left
}

func (x *exporter) writePicturePart(pictures []Picture) {
	if len(pictures) == 0 {
		return
	}
	file, fits := x.pack(File{Part: &Part{Export: x.id, Number: 2 + len(x.parts)}, Pictures: pictures}, nil, nil)
	if !fits {
		x.err = errTooLarge
	}
	x.parts = append(x.parts, file)
}
