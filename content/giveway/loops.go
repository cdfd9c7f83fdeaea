package giveway

import (
	"io"
	"iter"
	"slices"
)

// All ranges over a list as a Job.
func All[S ~[]E, E any](list S) iter.Seq2[int, E] { return Over(slices.All(list)) }

// Over ranges over pairs as a Job.
func Over[K, V any](pairs iter.Seq2[K, V]) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		var job Job
		for k, v := range pairs {
			job.Step()
			if !yield(k, v) {
				return
			}
		}
	}
}

// portion is how many bytes a library gets through in less than a burst.
const portion = 16 << 10

// Reader makes a Job of whatever reads from it.
func Reader(r io.Reader) io.Reader { return &reader{from: r} }

type reader struct {
	from io.Reader
	job  Job
}

func (r *reader) Read(into []byte) (int, error) {
	r.job.Step()
	return r.from.Read(into[:min(len(into), portion)])
}

// Writer makes a Job of writing.
func Writer(w io.Writer) io.Writer { return &writer{to: w} }

type writer struct {
	to  io.Writer
	job Job
}

func (w *writer) Write(data []byte) (written int, err error) {
	for part := range slices.Chunk(data, portion) {
		w.job.Step()
		n, err := w.to.Write(part)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
