package sites

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view/desk"
	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/site"
	"oddbot/rules/site/update"
	"oddbot/rules/words"
)

func exportSite(a *action.Action) error {
	v, err := chosen(a)
	if err != nil {
		return err
	}
	file := chat.File{Name: strings.ReplaceAll(words.Fold(v.Site.Name), " ", "-") + ".toml", Data: []byte(a.Library().PackOf(v.AsPack()).TOML())}
	text := chat.Textf("This is **%s** as a pack, with all its secrets. `/pack add` takes it at any table.", v.Site.Name)
	if slices.ContainsFunc(v.Site.Places, func(p site.Place) bool { return p.Picture != "" }) {
		text += " A pack holds no pictures; `/table export` does."
	}
	a.ShowReferee(chat.Message{Text: text, Files: []chat.File{file}})
	return nil
}

// OfferUpdates offers to update each site in play that a pack has just given anew.
func OfferUpdates(a *action.Action, added content.Pack) {
	for _, s := range added.Sites {
		v := a.Game.Explored.Remembered(s.Name)
		file, found := a.Library().Site(s.Name)
		if v == nil || !found || update.Compare(&a.Game.Explored, v, file).Empty() {
			continue
		}
		a.ToReferee("**%s** is in play as it was before. Updating it keeps what was seen, taken and noted.", v.Site.Name)
		a.Secret.Offer(call.Button("Update "+v.Site.Name, chat.Again, call.UpdateSite{Site: call.SiteRef(v)}).Styled(chat.Primary))
	}
}

func updateSite(a *action.Action, _ call.UpdateSite) error {
	v, err := chosen(a)
	if err != nil {
		return err
	}
	file, found := a.Library().Site(v.Site.Name)
	if !found {
		return check.Refuse("No pack has a site called %s any more.", v.Site.Name)
	}
	u, err := a.Game.UpdateSite(a.Scene, v, file)
	if err != nil {
		return err
	}
	a.ToReferee("Updated **%s**.\n%s", v.Site.Name, desk.Update(u))
	losses := desk.UpdateLosses(u)
	if losses == "" {
		return nil
	}
	return a.Confirm("Update", chat.Textf("Update **%s** from its pack?\n%s", v.Site.Name, losses))
}
