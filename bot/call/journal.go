package call

// Recap gives the story of the last evening, and the journal as a file.
type Recap struct {
	To    `command:"journal"`
	Recap bool `arg:"recap"`
}

// Stretch is how far back a story goes.
type Stretch string

// The stretches.
const (
	LastEvening    Stretch = "evening"
	LastExpedition Stretch = "expedition"
)

// ReadStory shows its presser the story of a Stretch.
type ReadStory struct {
	To `command:"read story"`
	Of Stretch `arg:"of"`
}

// PostStory shows the table the story of a Stretch.
type PostStory struct {
	To `command:"post story"`
	Of Stretch `arg:"of"`
}
