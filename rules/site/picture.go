package site

import "oddbot/rules/odd"

// Pictured is a place's picture, for the table. It has no words of its own.
type Pictured struct {
	odd.Public
	Title   string
	Picture odd.Picture
}

// ShowPicture shows the table the place's picture, if it has one.
func (p *Place) ShowPicture(scene *odd.Scene) {
	if p.Picture != "" {
		scene.Tell(Pictured{Title: p.Title, Picture: p.Picture})
	}
}
