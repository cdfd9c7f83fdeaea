package action

import "oddbot/rules/odd"

// Picture stores the picture that came with the request, for long enough to show it.
// The option then has its name, so that the press which answers a question needs no upload.
func (a *Action) Picture(o Option[string]) (odd.Picture, error) {
	if a.Request.Upload == nil && odd.IsPicture(o.Of(a)) {
		return odd.Picture(o.Of(a)), nil
	}
	upload, err := a.Upload()
	if err != nil {
		return "", err
	}
	p, err := a.Draft.AddPicture(upload.Data)
	a.Call = a.Again(o.Is(string(p)))
	return p, err
}

// KeepPicture is Picture, for one that goes into the game and so counts towards the table's limit.
func (a *Action) KeepPicture(o Option[string]) (odd.Picture, error) {
	p, err := a.Picture(o)
	if err != nil {
		return "", err
	}
	return p, a.Draft.MustHaveRoom(p)
}
