package discord

import (
	"errors"
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
)

const (
	invited       int64 = 2252074691709952
	pin           int64 = 1 << 51
	withoutBot          = discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
	privateThread       = discordgo.ChannelTypeGuildPrivateThread
)

func in(guild string, kind discordgo.ChannelType, bits int64) discordtest.Interaction {
	return discordtest.Interaction{Guild: guild, Extra: discordtest.Object{
		"app_permissions":                fmt.Sprint(bits),
		"authorizing_integration_owners": discordtest.Object{"0": guild},
		"channel":                        discordtest.Object{"id": "10", "type": kind, "parent_id": "6"},
	}}
}

func TestARequestSaysWhatTheBotCannotDo(t *testing.T) {
	r := newRig(t, discordtest.Options{Guilds: []string{"4"}}).run().connected(1)
	const text, thread = discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildPublicThread
	link := inviteLink(discordtest.AppID)
	lacks := func(names ...chat.Permission) chat.Barriers { return chat.Barriers{Lacks: names} }
	for name, test := range map[string]struct {
		interaction discordtest.Interaction
		want        chat.Barriers
		posts, pins bool
	}{
		"as invited":       {in("4", text, invited), chat.Barriers{}, true, true},
		"an administrator": {in("4", privateThread, discordgo.PermissionAdministrator), chat.Barriers{}, true, true},
		"a DM":             {in("", discordgo.ChannelTypeDM, withoutBot), chat.Barriers{}, true, true},
		"no pins":          {in("4", text, invited&^pin|discordgo.PermissionManageMessages), lacks(chat.PinMessages), true, false},
		"no cards":         {in("4", text, invited&^discordgo.PermissionEmbedLinks), lacks(chat.EmbedLinks), false, false},
		"a muted channel":  {in("4", text, invited&^discordgo.PermissionSendMessages), lacks(chat.SendMessages), false, false},
		"its thread":       {in("4", thread, invited&^discordgo.PermissionSendMessages), chat.Barriers{}, true, true},
		"a muted thread":   {in("4", thread, invited&^discordgo.PermissionSendMessagesInThreads), lacks(chat.SendInThreads), false, false},
		"a hidden channel": {
			in("4", text, invited&^discordgo.PermissionViewChannel),
			chat.Barriers{Lacks: []chat.Permission{chat.ViewChannel}, InviteLink: link}, false, false,
		},
		"commands only": {in("5", text, withoutBot), chat.Barriers{NotInServer: true, InviteLink: link}, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			got := r.ask(test.interaction)
			equal(t, got.Barriers, test.want)
			equal(t, []bool{got.CanPost(), got.CanPin()}, []bool{test.posts, test.pins})
		})
	}
}

func TestJoiningAndLeavingAServerShowsInItsRequests(t *testing.T) {
	r := online(t)
	command := in("4", discordgo.ChannelTypeGuildText, invited)
	equal(t, r.ask(command).NotInServer, true)
	r.Dispatch("4", "GUILD_CREATE", discordtest.Object{"id": "4"})
	equal(t, r.ask(command).NotInServer, false)
	r.Dispatch("4", "GUILD_DELETE", discordtest.Object{"id": "4"})
	equal(t, r.ask(command).NotInServer, true)
}

func TestAPrivateThreadIsShutUntilTheBotIsAdded(t *testing.T) {
	r := newRig(t, discordtest.Options{Guilds: []string{"4"}}).run().connected(1)
	command := in("4", privateThread, invited)
	r.Fail(discordtest.Fault{Match: "GET /channels/10", Status: 403, Code: 50001})
	equal(t, r.ask(command).Barriers, chat.Barriers{NotInThread: true})

	r.Fail(discordtest.Fault{Match: "POST /channels/10", Status: 403, Code: 50001})
	blocked, _ := errors.AsType[chat.Blocked](r.post("10"))
	equal(t, blocked.NotInThread, true)

	r.Fail(discordtest.Fault{Match: "GET /channels/10", Status: 200, Body: `{"id":"10","type":12,"parent_id":"6"}`})
	equal(t, r.ask(command).CanPost(), true)
	equal(t, r.ask(command).CanPost(), true)
	equal(t, len(r.Requests("GET /channels/10")), 2)
}
