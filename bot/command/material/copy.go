package material

import (
	"fmt"
	"hash/crc32"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/odd"
)

var copiedOption = action.LineOption("name", "A pack at another table that you referee").Suggesting(func(a *action.Action, typed string) []chat.Choice {
	return packsElsewhere(a).Suggest(typed)
})

func copyCommands() []action.Command {
	return []action.Command{{Name: "pack copy", Help: "Copy a pack here from another of your tables", For: action.Referees, Options: []action.AnyOption{copiedOption}, Run: copyPack}}
}

// farPack is a pack at another table.
type farPack struct {
	content.Pack
	id odd.ID
}

func packsElsewhere(a *action.Action) action.Picker[farPack] {
	p := action.Picker[farPack]{
		Name: func(p farPack) string { return p.Name }, ID: func(p farPack) odd.ID { return p.id }, Note: farPack.Summary,
		Unknown: "None of the other tables that you referee has a pack called “%s”.",
	}
	for _, other := range a.Draft.WithPacksOf(a.User) {
		for _, held := range other.Library().Packs {
			p.Things = append(p.Things, farPack{held, odd.ID(fmt.Sprint(other.ID, "-", crc32.ChecksumIEEE([]byte(held.Name))))})
		}
	}
	return p
}

func copyPack(a *action.Action) error {
	far := packsElsewhere(a)
	switch {
	case len(far.Things) == 0:
		return check.Refusal("None of the other tables that you referee has any packs.")
	case !copiedOption.Given(a):
		return action.Question{Text: "Copy which pack here?", Menus: []chat.Menu{a.AgainMenu("Choose", chat.Lasting, copiedOption, far.Choices(far.Things))}}
	}
	p, err := far.One(a, copiedOption)
	if err != nil {
		return err
	}
	return keep(a, p.Pack, call.KeepPack{Asked: true, Merged: p.Name == pasted})
}
