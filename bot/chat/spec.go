package chat

// Spec describes a command, or a group of them, to whatever offers it to people.
type Spec struct {
	Name    string // one word
	Help    string
	Options []OptionSpec
	Subs    []Spec
	// OnMessage puts it in the context menu of chat messages. Its Name is then a label, and it has nothing else.
	OnMessage bool
}

// OptionType is what an option takes.
type OptionType uint8

// The types of option.
const (
	TextOption OptionType = iota
	NumberOption
	FlagOption
	UserOption
	FileOption
)

// OptionSpec describes an option. Ranges and lengths are checked on arrival, where the refusal can say why.
type OptionSpec struct {
	Name      string
	Help      string
	Type      OptionType
	Required  bool
	Choices   []string
	Completes bool
}
