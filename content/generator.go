package content

import "embed"

// GeneratorFiles is what package generate makes sites of, under data/generator.
//
//go:embed data/generator/*.toml data/generator/themes/*.toml
var GeneratorFiles embed.FS
