package gametest

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Entry is a part of a scene. A later entry changes what an earlier one set.
type Entry interface{ addTo(*draft) }

// Scene is entries in order, and itself an entry. The factions that own its
// units and cities, and plains under its units, need not be listed.
type Scene []Entry

func (s Scene) addTo(d *draft) {
	d.t.Helper()
	for _, entry := range s {
		entry.addTo(d)
	}
}

// draft is a world file in the making.
type draft struct {
	t        T
	rules    *rules.Ruleset
	treasury int
	file     *world.File
}

type entryFunc func(*draft)

func (f entryFunc) addTo(d *draft) { f(d) }

// fields sets some fields of a world file's entry.
type fields[E any] []func(*E)

func (f fields[E]) and(set func(*E)) fields[E] { return append(slices.Clip(f), set) }

func (f fields[E]) setIn(entry *E) {
	for _, set := range f {
		set(entry)
	}
}

// find returns the first entry that matches, or nil.
func find[E any](entries []E, matches func(*E) bool) *E {
	for i := range entries {
		if matches(&entries[i]) {
			return &entries[i]
		}
	}
	return nil
}

// push appends an entry, and returns it in its place.
func push[E any](entries *[]E, entry E) *E {
	*entries = append(*entries, entry)
	return &(*entries)[len(*entries)-1]
}

// complete adds what a scene may leave unsaid.
func complete(d *draft) {
	for _, c := range d.file.Cities {
		d.addOwner(Side(c.Faction))
	}
	for _, u := range d.file.Units {
		d.addOwner(Side(u.Faction))
		if findHex(d.file, hex.Coord{X: u.X, Y: u.Y}) == nil {
			Plain.At(u.X, u.Y).addTo(d)
		}
	}
	for i, f := range d.file.Factions {
		if f.Password != "" {
			d.file.Factions[i].Password, d.file.Factions[i].PasswordHash = "", Hash(f.Password)
		}
	}
}

func (d *draft) addOwner(side Side) {
	if side != Neutral && side != Barbarians && side != Guards && side != Monsters {
		Faction(side).addTo(d)
	}
}

// FromFile starts the scene afresh from a world file, which stays as it is.
func FromFile(file *world.File) Entry {
	return entryFunc(func(d *draft) {
		f := *file
		f.Regions, f.Factions, f.Units = slices.Clone(f.Regions), slices.Clone(f.Factions), slices.Clone(f.Units)
		f.Cities, f.Buildings, f.Ships = slices.Clone(f.Cities), slices.Clone(f.Buildings), slices.Clone(f.Ships)
		f.Retired = slices.Clone(f.Retired)
		*d.file = f
	})
}

// Campaign makes the game one with events, barbarians and a winner.
var Campaign Entry = entryFunc(func(d *draft) { d.file.Campaign = true })

// Seed sets the seed of the dice, which is otherwise 1.
func Seed(seed uint64) Entry { return entryFunc(func(d *draft) { d.file.Seed = seed }) }

// AfterTurn sets the number of the last turn played.
func AfterTurn(turn int) Entry { return entryFunc(func(d *draft) { d.file.Turn = turn }) }

// Retired is the number of a unit that was lost in some turn.
func Retired(id, turn int) Entry {
	return entryFunc(func(d *draft) { d.file.Retired = append(d.file.Retired, world.RetiredEntry{ID: id, Turn: turn}) })
}
