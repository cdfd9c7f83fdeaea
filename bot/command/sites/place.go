package sites

import (
	"cmp"
	"errors"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func placeFields(title, seen, notes string) []chat.Field {
	return fitting(
		titleOption.Field("Title", title),
		seenOption.Field("What the party sees", seen).Long().OrEmpty(),
		refereeOption.Field("Referee’s notes", notes).Long().OrEmpty(),
	)
}

func draft(a *action.Action) (d site.Draft, err error) {
	d = site.Draft{Title: name(a, titleOption), Seen: text(a, seenOption), Referee: text(a, refereeOption), Picture: odd.Picture(pictureOption.Of(a))}
	var faults [3]error
	d.Foes, faults[0] = readFoes(a.Library(), foesOption.Of(a))
	d.Loot, faults[1] = readLoot(a.Library(), lootOption.Of(a))
	d.Hazards, faults[2] = readHazards(a.Library(), hazardOption.Of(a))
	return d, errors.Join(faults[:]...)
}

// keepPicture stores any picture that came with the call, before a question could lose it.
func keepPicture(a *action.Action) (err error) {
	if pictureOption.Given(a) {
		_, err = a.KeepPicture(pictureOption)
	}
	return err
}

func addPlace(a *action.Action) error {
	if err := keepPicture(a); err != nil {
		return err
	}
	v, err := chosen(a)
	if err != nil {
		return err
	}
	a.Call = a.Again(siteOption.Is(call.SiteRef(v)))
	way := site.Link{Exit: site.ReadWay(wayOption.Of(a))}
	way.Secret = way.Secret || secretOption.Of(a)
	fields := placeFields("", "", "")
	if fromOption.Given(a) || wayOption.Given(a) && !v.Blank() {
		_, from, err := chosenPlace(a, fromOption)
		if err != nil {
			return err
		}
		way.From = from.Key
		fields = append(fields, wayField(from), secretOption.Field("The way is secret", ""))
	}
	if wantsForm(a, titleOption, seenOption, refereeOption) {
		return openForm(a, "A new place in "+v.Site.Name, fields...)
	}
	d, err := draft(a)
	if err != nil {
		return err
	}
	key, err := a.Game.AddPlace(a.Scene, v, d, way)
	if err != nil {
		return err
	}
	a.ToReferee("Added **%s** to %s.", v.Place(key).RefereeTitle(), v.Site.Name)
	showPlace(a, v, key)
	return nil
}

var partFields = map[call.PlacePart]chat.Field{
	call.FoesPart:    foesOption.Field("Foes to add, one kind to a line", "").Long(),
	call.LootPart:    lootOption.Field("Loot to add, one thing to a line", "").Long(),
	call.HazardPart:  hazardOption.Field("Hazards to add, one to a line", "").Long(),
	call.PicturePart: pictureOption.Field("Picture", ""),
}

func editPlace(a *action.Action) error {
	if err := keepPicture(a); err != nil {
		return err
	}
	v, p, err := chosenPlace(a, placeOption)
	if err != nil {
		return err
	}
	fields := placeFields(p.Title, v.Look(p.Key), p.Referee)
	texts := []action.AnyOption{titleOption, seenOption, refereeOption, foesOption, lootOption, hazardOption, pictureOption, leaveOption}
	if wantsForm(a, texts...) {
		if field, found := partFields[partOption.Of(a)]; found {
			return openForm(a, p.RefereeTitle(), field)
		}
		return openEditForm(a, p.RefereeTitle(), fields...)
	}
	if err := cmp.Or(a.MergeForm(fields), leaveFoes(a, v, p)); err != nil {
		return err
	}
	d, err := draft(a)
	if err != nil {
		return err
	}
	if p.Picture != "" && d.Picture != "" && d.Picture != p.Picture {
		if err := a.Confirm("Replace", chat.Textf("This replaces the picture of **%s**.", p.RefereeTitle())); err != nil {
			return err
		}
	}
	if !d.Empty() {
		if err := a.Game.CorrectPlace(a.Scene, v, p.Key, d); err != nil {
			return err
		}
		corrected(a, "Changed **%s** in %s.", v.Place(p.Key).RefereeTitle(), v.Site.Name)
	}
	showPlace(a, v, p.Key)
	return nil
}

// corrected reports a change, and where to find any words that it replaced.
func corrected(a *action.Action, format chat.Text, args ...any) {
	a.Label = chat.Textf(format, args...)
	a.ToReferee("%s", a.Label)
	if len(action.Happened[odd.Detail](a)) > 0 {
		a.ShowReferee(chat.Message{Text: "-# The old words are kept in `/table secrets`, and `/undo` brings them back."})
	}
}

func leaveFoes(a *action.Action, v *site.Visit, p *site.Place) error {
	if !leaveOption.Given(a) {
		return nil
	}
	foes, err := a.Several(leaveOption)
	if err != nil {
		return err
	}
	a.ToReferee("Left hidden in %s: **%s**.", p.RefereeTitle(), view.Names(foes.Names()))
	return a.Game.LeaveFoes(a.Scene, v, p.Key, foes)
}
