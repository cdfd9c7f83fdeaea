package content

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"oddbot/content/document"
	"oddbot/content/foreign"
	"oddbot/content/giveway"
	"oddbot/content/pack"
	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Upload is what was made of a referee's file, and what was not.
type Upload struct {
	Pack    Pack
	Remarks []document.Remark
}

// Faults is all that looked like a creature or a table and could not be read, or nil.
func (u Upload) Faults() error {
	var faults []error
	for _, r := range u.Remarks {
		if r.Kind == document.Fault {
			faults = append(faults, check.Refusal(r.String()))
		}
	}
	return errors.Join(faults...)
}

const errNothing check.Refusal = "I found no places, creatures or random tables in that. Head each place like “1. Cellar”, " +
	"give creatures like “Rat: 2hp, bite (d4)”, and put a table’s rows one to a line."

// ReadUpload reads a referee's file as a pack, which may refer by name to what the library holds.
// A pack in TOML is read whole or not at all. Of any other file it reads what it can, and fails only if that is nothing.
func ReadUpload(fileName string, data []byte, library *Library) (Upload, error) {
	text, err := source.Decode(data)
	if err != nil {
		_, _, otherFormat := foreign.Read(path.Base(fileName), string(data)) // a PDF, say
		return Upload{}, cmp.Or(otherFormat, err)
	}
	name := strings.TrimSuffix(path.Base(fileName), path.Ext(fileName))
	name = words.Clip(words.OneLine(name), check.MaxName)
	if check.Name(name) != nil {
		name = "pack"
	}
	beside := slices.Concat(builtIn().packs, library.Packs)
	if strings.EqualFold(path.Ext(fileName), ".toml") || pack.HasEntries(text) {
		p, err := pack.Read(name, text, beside)
		return Upload{Pack: p}, err
	}
	u, recognised, err := readForeign(fileName, text)
	if !recognised {
		u, err = readDocument(name, text, library)
	}
	if err != nil {
		return Upload{}, err
	}
	p := &u.Pack
	p.Name = name
	// Files of one adventure or one table are often called alike, as Discord calls every long paste message.txt.
	if len(p.Sites) == 1 {
		p.Name = p.Sites[0].Name
	} else if len(p.Tables) == 1 && len(p.Names()) == 1 {
		p.Name = p.Tables[0].Name
	}
	return u, cmp.Or(p.Link(beside), errors.Join(p.Validate(), dice.CheckLoops(p.Tables, library.Table)))
}

func readForeign(fileName, text string) (u Upload, recognised bool, err error) {
	file, recognised, err := foreign.Read(path.Base(fileName), text)
	u.Pack = Pack{Sites: file.Sites, Tables: file.Tables}
	for i := range u.Pack.Sites {
		u.Pack.Sites[i].Title = document.UnknownSite
	}
	for _, note := range file.Notes {
		u.Remarks = append(u.Remarks, document.Remark{Kind: document.Doubt, Text: note})
	}
	return u, recognised, err
}

func readDocument(name, text string, library *Library) (Upload, error) {
	d, err := document.Read(name, text, library.Known)
	u := Upload{Pack: Pack{Monsters: d.Monsters, Arcana: d.Arcana, Tables: d.Tables, Sites: d.Sites, Notes: d.Notes}, Remarks: d.Remarks}
	if err != nil || u.Pack.Summary() != "" {
		return u, err
	}
	return u, cmp.Or(u.Faults(), error(errNothing))
}

// CanReadAloud reports whether a pack has an imported site whose titles are still the referee's alone.
func CanReadAloud(p Pack) bool { return slices.ContainsFunc(p.Sites, isUnread) }

func isUnread(s site.Site) bool {
	return s.Title == document.UnknownSite && slices.ContainsFunc(s.Places, func(p site.Place) bool { return p.Seen == "" })
}

// ReadAloud is a copy of a pack in which players get the titles and first paragraphs of its imported sites.
func ReadAloud(p Pack) Pack {
	p.Sites = slices.Clone(p.Sites)
	for i, s := range p.Sites {
		if isUnread(s) {
			p.Sites[i] = document.ReadAloud(s)
		}
	}
	return p
}

// AloudSample is the first place that would have something to read aloud. Its Seen is empty if none would.
func AloudSample(p Pack) site.Place {
	for _, s := range p.Sites {
		unread := isUnread(s)
		for _, place := range giveway.All(s.Places) {
			if unread {
				place = document.PlaceAloud(place)
			}
			if place.Seen != "" {
				return place
			}
		}
	}
	return site.Place{}
}
