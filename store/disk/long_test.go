package disk

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func TestRecordsOfAnyLengthReadBackWholeAndLeaveNoPiecesBehind(t *testing.T) {
	f := openedFile(t, filepath.Join(t.TempDir(), "odd.db"))
	names := []string{"a", "a.2", "ab", "b"} // some begin with another
	sizes := []int{0, 1, longRecord - 10, longRecord, 9 * pieceSize}
	r := rand.New(rand.NewPCG(1, 2))
	for table := range 40 {
		key := func(name string) Key { return KeyOf(fmt.Sprint(table)).Text(name) }
		want := map[string][]byte{}
		for i := range 1 + r.IntN(5) {
			k := key(names[r.IntN(len(names))])
			size := sizes[r.IntN(len(sizes))]
			want[string(k)] = Encode(bytes.Repeat([]byte{byte(i)}, size))
			if err := f.ApplyLong(Sites.Put(k, want[string(k)])); err != nil {
				t.Fatal(err)
			}
		}
		got := map[string][]byte{}
		err := f.Walk(Sites, key(""), func(k Key, record []byte) { got[string(k)] = record })
		if err != nil || !maps.EqualFunc(got, want, bytes.Equal) {
			t.Fatalf("got %q, want %q (%v)", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)), err)
		}
		for k := range want {
			err = errors.Join(err, f.ApplyLong(Sites.Remove(Key(k))))
		}
		err = errors.Join(err, f.View(func(tx *bolt.Tx) error {
			if HasPrefix(Sites.In(tx), key("")) {
				return errors.New("a piece is left")
			}
			return nil
		}))
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestALongRecordChangesOnlyWithItsCommitAndIsDamagedWithoutAPiece(t *testing.T) {
	f := openedFile(t, filepath.Join(t.TempDir(), "odd.db"))
	k := KeyOf("t")
	read := func() (text []byte, err error) {
		err = f.View(func(tx *bolt.Tx) error { return Decode(Packs.Get(tx, k), &text) })
		return text, err
	}
	old, newer := bytes.Repeat([]byte("o"), 2*longRecord), bytes.Repeat([]byte("n"), 2*longRecord)
	err := f.ApplyLong(Packs.Put(k, Encode(old)))
	pieces, rest, cutErr := f.CutLong([]Change{Packs.Put(k, Encode(newer))})
	if err := errors.Join(err, cutErr, f.ApplyInPieces(pieces)); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(must(read()), old) {
		t.Error("it changed before its commit")
	}
	if err := f.Apply(rest...); err != nil || !bytes.Equal(must(read()), newer) {
		t.Errorf("it did not change with its commit (%v)", err)
	}
	if err := f.Apply(Packs.Remove(pieces[3].Key)); err != nil {
		t.Fatal(err)
	}
	if _, err := read(); !errors.Is(err, ErrDamaged) {
		t.Errorf("without a piece, got %v", err)
	}
}
