package call

// KeepPack adds a pack that waited for an answer.
type KeepPack struct {
	To      `command:"pack keep"`
	Pack    string `arg:"pack"`             // as JSON
	Merged  bool   `arg:"merged,optional"`  // into the pack of that name, and not in its place
	Aloud   bool   `arg:"aloud,optional"`   // its sites are to be read aloud
	Asked   bool   `arg:"asked,optional"`   // whether they are, so that it is not asked again
	Beside  bool   `arg:"beside,optional"`  // under another name
	Accepts string `arg:"accepts,optional"` // a digest of the losses that the referee was told of
}

// ReadAloud gives players the titles and first paragraphs of a pack's imported sites.
type ReadAloud struct {
	To   `command:"pack aloud"`
	Pack string `arg:"pack"`
}
