package statline

// BuiltIn is set by TestMain, since the package that holds it imports this one.
var BuiltIn Known

// StatBlockTexts is the forms in which creatures are read.
func StatBlockTexts() (texts []string) {
	for _, form := range statBlockForms {
		texts = append(texts, form.text)
	}
	return texts
}
