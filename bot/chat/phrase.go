package chat

// When is text that is there only if something is so.
func When(so bool, text Text) Text {
	if so {
		return text
	}
	return ""
}

// Whenf is When for text that takes formatting, which is done only if it is needed.
func Whenf(so bool, format Text, args ...any) Text {
	if so {
		return Textf(format, args...)
	}
	return ""
}

// Bracketed adds remarks to text, if there are any.
func Bracketed(text Text, remarks ...Text) Text {
	if inside := Join(", ", remarks...); inside != "" {
		return text + " (" + inside + ")"
	}
	return text
}
