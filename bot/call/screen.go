package call

// TakeDownScreen ends the user's screen.
type TakeDownScreen struct {
	To  `command:"table screen"`
	Off bool `arg:"off"`
}
