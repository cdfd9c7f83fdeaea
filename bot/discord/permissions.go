package discord

import (
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

// permissions is a set of Discord's permission bits, which comes as a decimal string of any length.
type permissions struct{ bits *big.Int }

func (p *permissions) UnmarshalJSON(data []byte) error {
	var digits string
	if err := json.Unmarshal(data, &digits); err != nil {
		return err
	}
	p.bits, _ = new(big.Int).SetString(digits, 10) // nil unless it is a number
	return nil
}

func (p permissions) known() bool { return p.bits != nil }

func (p permissions) allow(bit int64) bool {
	return p.known() && new(big.Int).And(p.bits, big.NewInt(bit|discordgo.PermissionAdministrator)).Sign() != 0
}

// needed is every permission that the bot asks for.
var needed = []struct {
	name chat.Permission
	bit  int64
}{
	{chat.ViewChannel, discordgo.PermissionViewChannel},
	{chat.SendMessages, discordgo.PermissionSendMessages},
	{chat.SendInThreads, discordgo.PermissionSendMessagesInThreads},
	{chat.EmbedLinks, discordgo.PermissionEmbedLinks},
	{chat.AttachFiles, discordgo.PermissionAttachFiles},
	{chat.ReadHistory, discordgo.PermissionReadMessageHistory},
	{chat.PinMessages, 1 << 51}, // newer than discordgo; Manage Messages does not pin
}

// lacking lists what the bot needs in a channel and does not have.
func (p permissions) lacking(in channel) (names []chat.Permission) {
	unused := chat.SendInThreads
	if in.isThread() {
		unused = chat.SendMessages
	}
	for _, need := range needed {
		if need.name != unused && !p.allow(need.bit) {
			names = append(names, need.name)
		}
	}
	return names
}

func inviteLink(appID string) string {
	var bits int64
	for _, need := range needed {
		bits |= need.bit
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", appID, bits)
}
