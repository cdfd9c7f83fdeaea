package words

import "strings"

var pluralEndings = [][2]string{
	{"men", "man"}, {"mice", "mouse"}, {"lice", "louse"}, {"geese", "goose"}, {"children", "child"}, {"people", "person"},
	{"oxen", "ox"}, {"teeth", "tooth"}, {"feet", "foot"}, {"fungi", "fungus"}, {"larvae", "larva"}, {"knives", "knife"}, {"wives", "wife"},
	{"lves", "lf"}, {"rves", "rf"}, {"ieves", "ief"}, {"eaves", "eaf"}, {"ombies", "ombie"}, {"ixies", "ixie"}, {"magpies", "magpie"}, {"kelpies", "kelpie"},
	{"ownies", "ownie"}, {"ies", "y"}, {"sses", "ss"}, {"shes", "sh"}, {"ches", "ch"}, {"xes", "x"},
	{"puses", "pus"}, {"ruses", "rus"}, {"toes", "to"}, {"ss", "ss"}, {"us", "us"}, {"s", ""}, {"es", ""},
}

// Singulars lists what a plural could be the plural of, the likeliest first, and last the word itself.
func Singulars(word string) (forms []string) {
	for _, ending := range pluralEndings {
		cut := len(word) - len(ending[0])
		if cut < 0 || !strings.EqualFold(word[cut:], ending[0]) || cut == 0 && ending[1] == "" {
			continue
		}
		forms = append(forms, word[:cut]+ending[1])
	}
	return append(forms, word)
}

// IsPlural reports whether a name such as "Cultists" or "Men of the Watch" takes a plural verb.
func IsPlural(name string) bool {
	head, _, _ := strings.Cut(name, " of ")
	return Singulars(head)[0] != head
}

// Agree picks the words that go with one thing, or those that go with several.
func Agree[Word ~string](several bool, one, many Word) Word {
	if several {
		return many
	}
	return one
}
