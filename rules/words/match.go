package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold is the form in which names are compared: no letter case, accents, quotes or punctuation.
func Fold(name string) string {
	if plainWords(name) {
		return strings.ToLower(name)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		name = cases.Fold().String(norm.NFKD.String(name))
	}
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf), strings.ContainsRune("'‘’ʼ`", r):
			return -1
		case unicode.IsPunct(r):
			return ' '
		}
		return unicode.ToLower(r)
	}, name)
	return strings.Join(strings.Fields(plain), " ")
}

// plainWords reports whether text is only ASCII letters and digits, with single spaces between words. Most names are.
func plainWords(text string) bool {
	for i := range len(text) {
		c := text[i]
		inWord := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
		if !inWord && (c != ' ' || i == 0 || i == len(text)-1 || text[i-1] == ' ') {
			return false
		}
	}
	return true
}

// Match finds the things that a typed name could mean: those named exactly so, or else those with a word that begins so.
// More than one means that the name is ambiguous. keyOf gives a thing's name folded, so a long list can keep that ready.
func Match[T any](typed string, things []T, keyOf func(T) string) []T {
	exact, partial := find(Fold(typed), things, keyOf)
	if len(exact) > 0 {
		return exact
	}
	return partial
}

// Search is Match for a name that is still being typed: it lists all that fit, the best first.
func Search[T any](typed string, things []T, keyOf func(T) string) []T {
	typed = Fold(typed)
	if typed == "" {
		return things
	}
	exact, partial := find(typed, things, keyOf)
	return append(exact, partial...)
}

// Near lists the things whose names a typed one could be a slip for.
func Near[T any](typed string, things []T, keyOf func(T) string) []T {
	typed = Fold(typed)
	return slices.DeleteFunc(slices.Clone(things), func(thing T) bool {
		key := keyOf(thing)
		stem, _ := CutNumber(key)
		return !isSlip(typed, key) && (stem == key || !isSlip(typed, stem))
	})
}

// isSlip allows a wrong letter in four, up to two, or else two letters that have changed places.
func isSlip(typed, meant string) bool {
	const swap = 2
	if max(len(meant)-len(typed), len(typed)-len(meant)) > swap {
		return false
	}
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	distance := levenshtein.ComputeDistance(typed, meant)
	return distance <= min(len(typed)/4, swap) || distance == swap && slices.Equal(letters(typed), letters(meant))
}

// find forgives, if it has to, a leading "the", a plural, and words that are cut short or out of order.
func find[T any](folded string, things []T, keyOf func(T) string) (exact, partial []T) {
	bare := strings.TrimPrefix(folded, "the ")
	for _, form := range slices.Compact([]string{folded, bare, strings.TrimSuffix(bare, "s")}) {
		exact, partial = rank(form, things, keyOf)
		if len(exact)+len(partial) > 0 {
			return exact, partial
		}
	}
	exact, partial = rankOtherNumber(bare, things, keyOf)
	if len(exact)+len(partial) > 0 {
		return exact, partial
	}
	parts := strings.Fields(bare)
	if len(parts) < 2 {
		return nil, nil
	}
	return nil, slices.DeleteFunc(slices.Clone(things), func(thing T) bool {
		key := keyOf(thing)
		return slices.ContainsFunc(parts, func(part string) bool { return !strings.HasPrefix(key, part) && !strings.Contains(key, " "+part) })
	})
}

func rank[T any](folded string, things []T, keyOf func(T) string) (exact, partial []T) {
	if folded == "" {
		return nil, nil
	}
	var byWord []T
	word := " " + folded
	for _, thing := range things {
		switch name := keyOf(thing); {
		case name == folded:
			exact = append(exact, thing)
		case strings.HasPrefix(name, folded):
			partial = append(partial, thing)
		case strings.Contains(name, word):
			byWord = append(byWord, thing)
		}
	}
	return exact, append(partial, byWord...)
}

// rankOtherNumber finds "wolves" as "Wolf 2", and "ruby" as "rubies". Only whole words count, or "Ares" would be Arthur.
func rankOtherNumber[T any](folded string, things []T, keyOf func(T) string) (exact, partial []T) {
	if folded == "" {
		return nil, nil
	}
	singulars := Singulars(folded)
	singulars = singulars[:len(singulars)-1]
	for _, thing := range things {
		switch name := keyOf(thing); {
		case slices.Contains(singulars, name), strings.HasPrefix(name, folded[:1]) && slices.Contains(Singulars(name), folded):
			exact = append(exact, thing)
		case slices.ContainsFunc(singulars, func(one string) bool { return strings.Contains(" "+name+" ", " "+one+" ") }):
			partial = append(partial, thing)
		}
	}
	return exact, partial
}
