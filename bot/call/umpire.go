package call

// Choose takes one of the choices that the umpire offered in a Scene, whose name may tell too much for a chat.Lasting control.
type Choose struct {
	To     `command:"choose"`
	Scene  string `arg:"scene"`
	Choice string `arg:"choice"`
}
