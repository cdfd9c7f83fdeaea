package call

import "oddbot/rules/site"

// ShowSite shows the referee a site, or one of its places.
type ShowSite struct {
	To    `command:"site show"`
	Site  string `arg:"site"`
	Place string `arg:"place,optional"`
	Page  int    `arg:"page,optional"`
}

// AddPlace opens the form for a new place.
type AddPlace struct {
	To   `command:"site add"`
	Site string `arg:"site"`
	From string `arg:"from,optional"`
}

// EditPlace opens one of a place's forms.
type EditPlace struct {
	To    `command:"site edit"`
	Site  string    `arg:"site"`
	Place string    `arg:"place"`
	Part  PlacePart `arg:"part,optional"`
}

// PlacePart is what a form adds to a place. With none, it edits the place's words.
type PlacePart string

// The parts, which are named as their options are.
const (
	FoesPart    PlacePart = "foes"
	LootPart    PlacePart = "loot"
	HazardPart  PlacePart = "hazard"
	PicturePart PlacePart = "picture"
)

// EditSite opens the form for what a site says of itself.
type EditSite struct {
	To   `command:"site describe"`
	Site string `arg:"site"`
}

// LinkPlace opens the form for an exit.
type LinkPlace struct {
	To   `command:"site choose link"`
	Site string `arg:"site"`
	From string `arg:"from"`
}

// Link is that form, whose fields say the rest.
type Link struct {
	To   `command:"site link"`
	Site string `arg:"site"`
	From string `arg:"from"`
}

// RemoveFromPlace asks what is to be removed from a place, and then removes it.
type RemoveFromPlace struct {
	To    `command:"site strike"`
	Site  string `arg:"site"`
	Place string `arg:"place"`
	Thing string `arg:"thing,optional"`
}

// ShowPicture shows the table a place's picture.
type ShowPicture struct {
	To    `command:"site picture"`
	Site  string `arg:"site"`
	Place string `arg:"place"`
}

// ExportSite gives a site as a pack.
type ExportSite struct {
	To   `command:"site export"`
	Site string `arg:"site"`
}

// UpdateSite brings a site in play up to date with the table's packs.
type UpdateSite struct {
	To   `command:"site update"`
	Site string `arg:"site"`
}

// RollEncounter rolls on the wandering table, with no check first.
type RollEncounter struct {
	To `command:"site encounter"`
}

// SiteRef is a site as these calls name it.
func SiteRef(v *site.Visit) string {
	if v.ID == "" {
		return v.Site.Name
	}
	return Ref(v.ID)
}

// PlaceRef is a place as these calls name it.
func PlaceRef(key site.Key) string { return Ref(PlaceID(key)) }

// SetOut starts an expedition, and asks first if one is under way.
type SetOut struct {
	To   `command:"expedition start"`
	Site string `arg:"site"`
}
