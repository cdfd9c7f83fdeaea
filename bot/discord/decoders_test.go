package discord

import "testing"

func TestTheLibraryDecodesOnlyReady(t *testing.T) {
	if len(libraryDecoders) != 1 || libraryDecoders["READY"] == nil {
		t.Errorf("the link to discordgo's decoders holds %v", libraryDecoders)
	}
}
