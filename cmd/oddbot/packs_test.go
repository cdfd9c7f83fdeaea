package main

import "testing"

func TestConvertPrintsTheGoodPartAndNamesTheRest(t *testing.T) {
	h := newHost(t)
	h.write("vermin.txt", "Rat: 2hp, DEX 14\nMole: STR 12")
	output := h.succeeds("convert", "vermin.txt")
	contains(t, output, "[[monster]]\nname = \"Rat\"\ndex = 14\nhp = 2")
	contains(t, output, "Line 2, Mole")
}
