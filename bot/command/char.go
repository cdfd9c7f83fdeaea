package command

import (
	"cmp"
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

var (
	assignOption = userOption("to", "Their new player")
	eraseOption  = flagOption("erase", "Delete the sheet too")

	anyWhoOption = whoOption.suggesting(func(a *Action, typed string) []chat.Choice { return a.creatures().where(a.controls).suggest(typed) })
)

func charCommands() []Command {
	return []Command{
		{Name: "char switch", Help: "Choose whom you play by default", Options: []AnyOption{whoOption.required().about("One of yours, or a hireling to take over")}, Run: switchChar},
		{Name: "char away", Help: "Sit a character out, or bring them back", Options: []AnyOption{anyWhoOption}, Run: away},
		{Name: "char assign", Help: "Hand a character to another player", Options: []AnyOption{assignOption.required(), whoOption}, Run: assign},
		{Name: "char retire", Help: "Take a character out of play", Options: []AnyOption{anyWhoOption, eraseOption}, Run: retire},
		{Name: "take over", Internal: true, Run: offerHeirs},
	}
}

// heirs is whom the user could play next: their own, and with no character of their own any hireling.
func (a *Action) heirs() picker[*odd.Creature] {
	playing := a.game.Character(a.user)
	bereft := playing == nil || !playing.IsCharacter()
	return a.creatures().where(func(c *odd.Creature) bool {
		return c.InPlay() && !c.IsFoe() && (c.Player == a.user || bereft && c.Kind == odd.Hireling)
	}).orElse("You have nobody here called “%s”. /char assign hands a character over.")
}

// successionButtons is the ways back into the game for the player of a character who has died.
func (a *Action) successionButtons(dead *odd.Creature) []chat.Button {
	if !slices.ContainsFunc(a.game.Party(), func(heir *odd.Creature) bool {
		return heir.Kind == odd.Hireling || heir.IsCharacter() && heir.Player == dead.Player
	}) {
		return []chat.Button{newcharButton()}
	}
	return []chat.Button{newcharButton(), button("Take over a companion", chat.Lasting, call("take over"))}
}

func offerHeirs(a *Action) error {
	heirs := a.heirs().where(func(c *odd.Creature) bool { return c.IsCharacter() || c.Kind == odd.Hireling })
	switchTo := call("char switch", confirmedOption.is(true))
	switch len(heirs.things) {
	case 0:
		return odd.Refusal("You have no companion or hireling to take over. /newchar rolls someone new.")
	case 1:
		return a.dispatch(with(switchTo, whoOption.is(ref(heirs.things[0].ID))))
	}
	a.private = chat.Message{Text: "Whom will you play?", Menus: []chat.Menu{menu("Take over…", chat.Once, switchTo, whoOption, heirs.choices(heirs.things))}}
	return nil
}

func switchChar(a *Action) error {
	c, err := a.heirs().one(a, whoOption)
	if err != nil {
		return err
	}
	// Someone who steps into a dead explorer's boots is an explorer.
	playing := a.game.Character(a.user)
	if c.Kind == odd.Hireling && (playing == nil || !playing.IsCharacter()) || c.Kind == odd.Companion && confirmedOption.of(a) {
		c.Kind, c.Career.Master = odd.Explorer, ""
	}
	c.Player = a.user
	a.game.Activate(c)
	if a.say("%s now plays **%s**.", chat.Mention(a.user), c.Name); confirmedOption.of(a) {
		a.public.Card = view.Sheet(c, a.game.Creatures, false)[0]
		a.offer(renameButton(c))
	}
	return nil
}

// member is who, for what only one of the party can do.
func (a *Action) member() (*odd.Creature, error) {
	c, err := a.who()
	if err == nil && c.IsFoe() {
		err = odd.Refuse("%s is a foe. Use /foe edit or /foe remove.", c.Name)
	}
	return c, err
}

func away(a *Action) error {
	c, err := alive(a.member())
	if err != nil {
		return err
	}
	leaving, group := c.Present(), a.game.Creatures.WithFollowers(c)
	for _, member := range group {
		member.Away, member.Retired, member.Fled = leaving, false, false
	}
	if leaving {
		a.say("Sitting out: **%s**. `/char away` brings them back.", view.Names(group.Names()))
	} else {
		a.say("Back with the party: **%s**.", view.Names(group.Names()))
	}
	return nil
}

func assign(a *Action) error {
	c, err := a.who()
	if err != nil {
		return err
	}
	if c.IsFoe() { // won over, it has no more secrets
		a.scene.Reveal(odd.Creatures{c})
		c.Kind, c.Band, c.Fled = odd.Hireling, "", false
		c.Nature.TrueName, c.Nature.Drive, c.Nature.Lore, c.Notes = "", "", "", ""
	}
	to := assignOption.of(a)
	playing := a.game.Character(to)
	for _, member := range a.game.Creatures.WithFollowers(c) {
		member.Player = to
	}
	a.game.Activate(cmp.Or(playing, c))
	a.say("%s now has **%s**.", chat.Mention(to), c.Name)
	return nil
}

func retire(a *Action) error {
	c, err := a.member()
	if err != nil {
		return err
	}
	group := a.game.Creatures.WithFollowers(c)
	if eraseOption.of(a) {
		a.game.Remove(group...)
		a.say("Gone from the table: **%s**.", view.Names(group.Names()))
		return nil
	}
	for _, member := range group {
		member.Retired = true
	}
	a.say("Retired: **%s**. The sheet is kept, and `/char away` calls them back.", view.Names(group.Names()))
	return nil
}
