package journal

import (
	"iter"
	"slices"
	"strings"

	"oddbot/bot/view"
	"oddbot/content/giveway"
	"oddbot/rules/odd"
	"oddbot/store"
)

// passage is some entries of one day, in words. A long journal in a few large passages is no work for the garbage collector.
type passage struct{ date, text string }

// markdown writes a log that is newest first as files of up to a size, oldest first, and reports whether it has any secret.
func markdown(log iter.Seq[store.Entry], people map[odd.Player]string, size int) (files [][]byte, secrets bool) {
	const passagesToAFile = 256
	var passages []passage
	var texts []string
	date, length := "", 0
	endPassage := func() {
		if len(texts) > 0 {
			slices.Reverse(texts)
			passages = append(passages, passage{date, strings.Join(texts, "")})
		}
		texts = texts[:0]
		length = 0
	}
	for e := range log {
		secrets = secrets || e.Secret
		day := e.At.UTC().Format("2 January 2006")
		text := "\n" + view.Markdown(entryText(e), people) + "\n"
		if day != date || length+len(text) > size/passagesToAFile {
			endPassage()
		}
		date = day
		texts = append(texts, text)
		length += len(text)
	}
	endPassage()
	return bind(passages, size), secrets
}

// bind puts passages that are newest first into files, under their dates.
func bind(passages []passage, size int) [][]byte {
	const title = "# Journal\n"
	heading := func(p passage) string { return "\n## " + p.date + "\n" }
	left := 0
	for _, p := range passages {
		left += len(heading(p)) + len(p.text)
	}
	// Each file gets its room at once, since nothing can interrupt the copying of a large one.
	newFile := func() []byte { return append(make([]byte, 0, min(size, len(title)+left)), title...) }
	files := [][]byte{newFile()}
	date := ""
	for _, p := range giveway.Over(slices.Backward(passages)) {
		length := len(heading(p)) + len(p.text)
		if len(files[len(files)-1])+length > size {
			files = append(files, newFile())
			date = ""
		}
		file := &files[len(files)-1]
		if p.date != date {
			date = p.date
			*file = append(*file, heading(p)...)
		}
		*file = append(*file, p.text...)
		left -= length
	}
	return files
}
