package document

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

var (
	// refereeWords show that a text speaks to the referee, or gives away what must be found.
	refereeWords = source.SetOfWords(hiding + " pc pcs player players party character characters referee warden gm save saves hp damage str dex wil roll " +
		"actually really pretend pretends pretending lurk lurks lurking trap traps trapped ambush mimic cursed poisoned " +
		"if unless anyone worth written")
	// aloudLabels mark the paragraph that is for the players.
	aloudLabels = source.SetOfWords("aloud boxed description")
	// Only boxedLabels do so further down, where a description may be of anything.
	boxedLabels  = source.SetOfWords("aloud boxed")
	arrivalWords = source.SetOfWords("enter enters entering arrive arrives arriving arrival")
	aside        = regexp.MustCompile(` ?[(\[][^()\[\]]*[)\]]`)
)

func isForReferee(text string) bool {
	text = strings.ReplaceAll(text, "as if ", "")
	return mentions(text, refereeWords) || namesDie(text) || hidesWay(text)
}

// cutAtSecret parts a text before its first sentence that is for the referee.
func cutAtSecret(text string) (open, secret string) {
	end := 0
	for _, sentence := range sentences(text) {
		if isForReferee(sentence) {
			break
		}
		end += len(sentence)
	}
	return strings.TrimSpace(text[:end]), text[end:]
}

// ReadAloud is an imported site with its titles, and the first paragraph of each place, given over to the players.
// It holds back what plainly speaks to the referee: rules, asides in brackets, and titles that name a trap or a foe.
func ReadAloud(s site.Site) site.Site {
	s.Title = ""
	s.Places = slices.Clone(s.Places)
	for i, p := range giveway.All(s.Places) {
		s.Places[i] = PlaceAloud(p)
	}
	return s
}

// PlaceAloud is ReadAloud for one place.
func PlaceAloud(p site.Place) site.Place {
	if p.SecretTitle != "" && !spoils(&p) {
		p.Title = p.SecretTitle
		p.SecretTitle = ""
	}
	if p.Seen == "" {
		p.Seen, p.Referee = cutFirstParagraph(p.Referee)
	}
	return p
}

func spoils(p *site.Place) bool {
	title := " " + words.Fold(p.SecretTitle)
	isNamed := func(g odd.Group) bool {
		return slices.ContainsFunc(strings.Fields(words.Fold(g.Name)), func(word string) bool {
			return len(word) > len("the") && strings.Contains(title, " "+words.Singulars(word)[0])
		})
	}
	return isForReferee(title) || aside.MatchString(p.SecretTitle) || slices.ContainsFunc(p.Foes, isNamed) || check.Name(p.SecretTitle) != nil
}

// isTag is true of a line that stands before the first paragraph: "Trap: poison", or an aside.
func isTag(line string) bool {
	label, text := cutLabel(line)
	if label == "" {
		return strings.Trim(aside.ReplaceAllString(line, ""), "*") == ""
	}
	const mostWords = 5
	return text != "" && strings.Count(text, " ") < mostWords && !mentions(label, aloudLabels) && !strings.HasPrefix(line, bulletMark)
}

// aloudLabel is put before boxed text that comes after some notes, so that it is read out and they are not.
const aloudLabel = "Read aloud: "

// isBoxed reports whether a passage is a place's first quotation, with notes before it that do not make it wait for something.
func (p *place) isBoxed(next passage) bool {
	if len(p.notes) == 0 || p.quoted || !next.lines[0].Quoted || next.depth > 0 || !endsSentence(next.plain()) {
		return false
	}
	before := unstyled(p.notes[len(p.notes)-1])
	return !strings.HasSuffix(before, ":") || mentions(before, arrivalWords)
}

func isLabelledAloud(line string) bool {
	label, _ := cutLabel(line)
	return mentions(label, boxedLabels)
}

func isNoteHeading(line string) bool { return line == noteHeading(strings.Trim(line, "*")) }

// cutFirstParagraph takes the paragraph that is labelled for it, or else the first. It leaves out asides. One that is not read whole stays in the notes.
func cutFirstParagraph(notes string) (seen, rest string) {
	lines := strings.Split(notes, "\n")
	first := slices.IndexFunc(lines, isLabelledAloud)
	if first < 0 || slices.ContainsFunc(lines[:first], isNoteHeading) {
		first = slices.IndexFunc(lines, func(line string) bool { return !isTag(line) })
	}
	if first < 0 || strings.HasPrefix(lines[first], bulletMark) || strings.HasPrefix(lines[first], nestedMark) {
		return "", notes
	}
	label, text := cutLabel(lines[first])
	if label != "" && !mentions(label, aloudLabels) {
		return "", notes
	}
	// One with rules in it was not written to be read out, however it begins.
	spoken := aside.ReplaceAllString(text, "")
	if !endsSentence(spoken) || mentions(spoken, harmWords) {
		return "", notes
	}
	seen, _ = cutAtSecret(spoken)
	if seen == text {
		lines = slices.Delete(lines, first, first+1)
	}
	return seen, strings.Join(lines, "\n")
}

// Aloud is as much of a referee's notes as players may hear: the first paragraph, up to what plainly speaks to the referee.
func Aloud(notes string) string {
	seen, _ := cutFirstParagraph(notes)
	return seen
}
