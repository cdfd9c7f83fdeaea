package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
	"oddbot/store/disk"
	"oddbot/store/export"
)

// gif is a file that passes for a picture, and does not compress.
func gif(seed byte, size int) []byte {
	file := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(file)
	copy(file, "GIF89a")
	return file
}

func keepHandout(t testing.TB, s *Store, file []byte) (odd.Picture, error) {
	d := begin(t, s, "1")
	p, err := d.AddPicture(file)
	if err == nil {
		err = d.MustHaveRoom(p)
	}
	if err != nil {
		return p, err
	}
	_, err = d.Game.KeepHandout(prep.Handout{Name: strconv.Itoa(len(d.Game.Handouts)), Picture: p})
	noError(t, err)
	return p, moveTo(d, "a hall")
}

func TestAtTheLimitAPictureIsRefusedAndAllTheOthersSurviveAnExport(t *testing.T) {
	if testing.Short() {
		t.Skip("it handles many megabytes")
	}
	s := fresh(t)
	kept := map[odd.Picture][]byte{}
	for seed := range byte(odd.MaxPictures / odd.MaxPicture) {
		file := gif(seed, odd.MaxPicture)
		p, err := keepHandout(t, s, file)
		noError(t, err)
		kept[p] = file
	}
	for name, file := range map[string][]byte{"one too many": gif(99, 2<<20), "too large": gif(98, odd.MaxPicture+1), "no picture": []byte("Hello")} {
		_, err := keepHandout(t, s, file)
		if _, refused := errors.AsType[check.Refusal](err); !refused {
			t.Errorf("%s: got %v", name, err)
		}
	}
	exported, err := begin(t, s, "1").Export("ref", 8<<20)
	noError(t, err)
	importAll(t, s, "2", exported.Files)
	for p, want := range kept {
		for _, table := range []TableID{"1", "2"} {
			if !bytes.Equal(surely(s.Picture(table, p)), want) {
				t.Errorf("table %s lost %s", table, p)
			}
		}
	}
}

func TestAPictureStaysUntilNeitherTheGameNorAnUndoNamesIt(t *testing.T) {
	s := fresh(t)
	p, err := keepHandout(t, s, gif(1, 300<<10))
	noError(t, err)
	playOn := func(day int) {
		d := surely(s.Begin("1", 0, noon.Add(time.Duration(day)*tidyEvery)))
		d.Game.Handouts = nil
		noError(t, moveTo(d, "room "+strconv.Itoa(day)))
	}
	for day := 1; day <= MaxSteps; day++ {
		playOn(day)
		if surely(s.Picture("1", p)) == nil {
			t.Fatalf("gone on day %d, while its removal can be undone", day)
		}
	}
	playOn(MaxSteps + 1)
	playOn(MaxSteps + 2)
	if surely(s.Picture("1", p)) != nil {
		t.Error("it is still there")
	}
}

func BenchmarkPictures(b *testing.B) {
	for _, size := range []int{50 << 10, odd.MaxPicture} {
		s, file := fresh(b), gif(1, size)
		p, err := keepHandout(b, s, file)
		noError(b, err)
		name := strconv.Itoa(size>>10) + "KB/"
		b.Run(name+"add", func(b *testing.B) {
			for b.Loop() {
				surely(begin(b, s, "1").AddPicture(file))
			}
		})
		b.Run(name+"read", func(b *testing.B) {
			for b.Loop() {
				surely(s.Picture("1", p))
			}
		})
		b.Run(name+"another action", func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				noError(b, moveTo(begin(b, s, "1"), strconv.Itoa(n)))
			}
		})
	}
}

func TestAPictureIsKeptWhereverItsNameFallsInALongRecord(t *testing.T) {
	s := fresh(t)
	p, err := keepHandout(t, s, gif(1, 1000))
	noError(t, err)
	for padding := 100_000; padding < 109_000; padding += len(p) - 1 { // more than a piece
		d := begin(t, s, "1")
		d.add(disk.Sites.Put(d.key().Text("site"), disk.Encode(strings.Repeat(" ", padding)+string(p))))
		noError(t, d.Commit())
		found := pictureSet{}
		d.findPictures(found, disk.Sites, d.key())
		if !found[p] {
			t.Fatalf("not found after %d bytes", padding)
		}
	}
}

func TestAPictureThatWasStoredInOnePieceCanBeSentAgain(t *testing.T) {
	for _, size := range []int{1000, 100_000} {
		s := fresh(t)
		file := gif(1, size)
		p := export.Picture(file).Name()
		v := volume("1")
		noError(t, s.Apply(disk.Pictures.Put(v.headKey(p), disk.Encode(pictureHead{Size: size})), disk.Pictures.Put(v.piecesKey(p).Number(2), disk.Encode(file))))
		surely(keepHandout(t, s, file))
		if !bytes.Equal(surely(s.Picture("1", p)), file) {
			t.Errorf("one of %d bytes was lost", size)
		}
	}
}
