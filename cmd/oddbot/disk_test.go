//go:build unix

package main

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

const smallDisk = "ODDBOT_TEST_SMALL_DISK"

// init stands in for a full disk with a limit on the size of the process's files.
func init() {
	if os.Getenv(smallDisk) != "" {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 3 << 19, Max: 3 << 19}); err != nil {
			panic(err)
		}
	}
}

func TestAFullDiskRefusesActionsWhileReadsGoOn(t *testing.T) {
	h := newHost(t)
	h.env = []string{smallDisk + "=1"}
	p, table := h.start(), table{h, "10"}
	table.do("table start")
	table.do("newchar", "name", "Toku")

	for notes := 0; !strings.Contains(table.do("note", "text", fmt.Sprint(notes, strings.Repeat(" ink", 200))), "disk may be full"); notes++ {
		if notes == 1000 {
			t.Fatal("the disk never filled")
		}
	}
	if shown := h.Messages(); !shown[len(shown)-1].Private {
		t.Error("the refusal is public")
	}
	contains(t, table.do("sheet"), "Toku")
	p.stop()

	h.env = nil
	h.start()
	contains(t, table.do("save", "ability", "STR"), "d20 →")
}
