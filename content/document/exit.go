package document

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

const hiding = "secret secretly hidden hides hiding concealed conceals concealing disguised illusory illusion invisible false fake " +
	"obscured obscures buried reveal reveals search searching"

var (
	// wayWords are all that players are told of an exit, beside its direction.
	wayWords = source.SetOfWords("door doors doorway trapdoor hatch gate portcullis arch archway passage passageway corridor hall hallway " +
		"tunnel crawlway stair stairs staircase stairway steps ladder ramp slope shaft chute bridge path trail road")
	goingWords = source.SetOfWords("exit exits lead leads leading connects opens descend descends descending climb climbs way")
	// hidingWords say that something is not in plain sight. secretWords add those that say so only of a way.
	hidingWords = source.SetOfWords(hiding)
	secretWords = source.SetOfWords(hiding + " behind beneath under underneath covered covering covers trap if")
	toWords     = source.SetOfWords("to into towards toward onto")

	keyInText = regexp.MustCompile(`\b` + keyNumber + `\b`)
	nounAtEnd = regexp.MustCompile(`(?i)(?:\b(?:` + placeNouns + `)s? |#|→ ?|-> ?)$`)
	// afterKey is what may follow a bare number that is a key, and not a count or a length.
	afterKey = regexp.MustCompile(`^(?:$|[.,;:)]|\s*\(| (?:and|or|via|by|through)\b)`)
	compass  = regexp.MustCompile(`\b(?:(?i:(?:north|south)[- ]?(?:east|west)|north|south|east|west|up|down)|[NS][EW]|[NSEW])\b`)
)

// reference is where a sentence names another place.
type reference struct {
	to         *place
	start, end int
}

// readExits finds the sentences of a passage that say where a way leads. What is nested under a detail is secret.
func (p *place) readExits(text string, nested bool, index placeIndex) {
	all := sentences(text)
	references := make([][]reference, len(all))
	for i, sentence := range all {
		references[i] = index.referencesIn(sentence, p)
	}
	for i, sentence := range all {
		secret := nested || len(references[i]) > 0 && mentions(sentence, secretWords)
		for _, j := range []int{i - 1, i + 1} {
			secret = secret || len(references[i]) > 0 && j >= 0 && j < len(all) && len(references[j]) == 0 && tellsOfHiding(all[j])
		}
		start := 0
		for _, ref := range references[i] {
			clause := sentence[start:ref.start]
			start = ref.end
			exit := site.Exit{To: ref.to.Key, Via: wayWords.LastIn(clause), Secret: secret}
			if ways := compass.FindAllString(clause, -1); ways != nil {
				exit.Way = site.Direction(ways[len(ways)-1])
			}
			p.addExit(ref.to, exit)
		}
	}
}

func tellsOfHiding(sentence string) bool {
	return mentions(sentence, hidingWords) || hidesWay(sentence)
}

func hidesWay(sentence string) bool {
	return mentions(sentence, secretWords) && mentions(sentence, wayWords)
}

// tellsOfWay is true of a nested bullet that only says more of the plain way, or the exits, that its parent names.
func tellsOfWay(label, parent, nested string) bool {
	way := wayWords.LastIn(label)
	same := way != "" && (way == wayWords.LastIn(nested) || goingWords[firstWord(nested)])
	return isTitle(label) && (same || mentions(label, goingWords)) && !mentions(parent, secretWords)
}

// addExit writes a way once. It is secret if either end says so.
func (p *place) addExit(to *place, exit site.Exit) {
	leadsTo := func(there *place) func(site.Exit) bool {
		return func(e site.Exit) bool { return e.To == there.Key }
	}
	if i := slices.IndexFunc(to.Exits, leadsTo(p)); i >= 0 {
		back := &to.Exits[i]
		back.Secret = back.Secret || exit.Secret
		back.Back = cmp.Or(back.Back, exit.Way)
		back.Via = cmp.Or(back.Via, exit.Via)
	} else if i := slices.IndexFunc(p.Exits, leadsTo(to)); i >= 0 {
		p.Exits[i].Secret = p.Exits[i].Secret || exit.Secret
	} else if len(p.Exits) < site.MaxFeatures {
		p.Exits = append(p.Exits, exit)
	}
}

// placeIndex finds places by key or by title. Keys that start again, as on each level, are looked for nearby first.
type placeIndex struct {
	keys   map[string][]*place
	titles map[string][]*place
}

func (x placeIndex) byKey(number string, from *place) *place {
	alike := x.keys[number]
	if i, found := slices.BinarySearchFunc(alike, from.floor, func(p *place, floor int) int { return p.floor - floor }); found {
		return alike[i]
	} else if len(alike) == 1 {
		return alike[0]
	}
	return nil
}

// referencesIn gives the places that a sentence leads to: "steps down to **1**", "North: Room 8", "a door to the Cellar".
func (x placeIndex) referencesIn(sentence string, from *place) (found []reference) {
	hasNumber := strings.ContainsAny(sentence, "0123456789")
	if !hasNumber && !strings.Contains(sentence, "to ") {
		return nil
	}
	label, _ := cutLabel(sentence)
	headed := site.Direction(label) != "" || mentions(label, goingWords) || strings.Contains(sentence, "→") || strings.Contains(sentence, "->")
	if !headed && !mentions(sentence, wayWords) && !mentions(sentence, goingWords) {
		return nil
	}
	if !hasNumber {
		return x.titlesIn(sentence, from)
	}
	start := 0
	for _, at := range keyInText.FindAllStringIndex(sentence, -1) {
		clause := sentence[start:at[0]]
		before, after := strings.TrimRight(clause, "*"), strings.TrimLeft(sentence[at[1]:], "*")
		bracketed := strings.HasSuffix(before, "(") && strings.HasPrefix(after, ")") || strings.HasSuffix(before, "[") && strings.HasPrefix(after, "]")
		marked := bracketed || before != clause && after != sentence[at[1]:] || nounAtEnd.MatchString(before[max(len(before)-len("locations "), 0):])
		opensOn := strings.HasSuffix(before, "opens on ")
		led := headed || opensOn || len(found) > 0 || mentions(clause, toWords) || bracketed && mentions(clause, wayWords)
		bare := afterKey.MatchString(after) && (headed || toWords[lastWord(before)] || opensOn || len(found) > 0 && len(strings.Fields(before)) <= 1)
		if to := x.byKey(sentence[at[0]:at[1]], from); to != nil && to != from && led && (marked || bare) && !mentions(clause, seeWords) {
			found = append(found, reference{to: to, start: at[0], end: at[1]})
		}
		if len(found) > 0 || len(clause) > check.MaxName*2 {
			start = at[1]
		}
	}
	if found == nil {
		return x.titlesIn(sentence, from)
	}
	return found
}

var seeWords = source.SetOfWords("see key")

func lastWord(text string) string {
	text = strings.TrimSpace(text)
	return strings.ToLower(strings.TrimLeft(text[strings.LastIndexByte(text, ' ')+1:], "("))
}

var titleInText = regexp.MustCompile(`\b(?:in)?to (?:the )?\**(\p{Lu}[\pL'’-]*(?: (?:of |the )*\p{Lu}[\pL'’-]*)*)`)

func (x placeIndex) titlesIn(sentence string, from *place) (found []reference) {
	for _, at := range titleInText.FindAllStringSubmatchIndex(sentence, -1) {
		if alike := x.titles[titleKey(sentence[at[2]:at[3]])]; len(alike) == 1 && alike[0] != from {
			found = append(found, reference{to: alike[0], start: at[0], end: at[1]})
		}
	}
	return found
}

func titleKey(title string) string { return strings.TrimPrefix(words.Fold(title), "the ") }
