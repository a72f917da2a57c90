package gametest

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

var loaded sync.Map

// Rules loads a ruleset by name or folder. Tests share it, so must not change it.
func Rules(t T, ruleset string) *rules.Ruleset {
	t.Helper()
	if rs, ok := loaded.Load(ruleset); ok {
		return rs.(*rules.Ruleset)
	}
	rs, err := rules.Load(ruleset)
	if err != nil {
		t.Fatalf("%v", err)
	}
	loaded.Store(ruleset, rs)
	return rs
}

// New builds a game from entries of a world.File, or slices of them. Each goes
// into the list of its type; a structure with a Type is a ship. A world.File as
// the first entry is the base for the rest.
//
// A unit with no faction belongs to faction 1. The factions that units name,
// and plains under them, are added where they are not listed.
func New(t T, ruleset string, entries ...any) *Game {
	t.Helper()
	file := &world.File{Seed: 1}
	for _, entry := range entries {
		add(t, file, entry)
	}
	complete(file)
	w, err := file.Build(Rules(t, ruleset))
	if err != nil {
		t.Fatalf("%v", err)
	}
	g := &Game{World: w, t: t}
	g.keep(engine.Survey(w))
	return g
}

func add(t T, file *world.File, entry any) {
	t.Helper()
	switch e := entry.(type) {
	case world.File:
		*file = e
		file.Regions, file.Factions, file.Units = slices.Clone(e.Regions), slices.Clone(e.Factions), slices.Clone(e.Units)
		return
	case world.StructureEntry:
		if e.Type != "" {
			file.Ships = append(file.Ships, e)
			return
		}
	}
	value := reflect.ValueOf(entry)
	for _, list := range reflect.ValueOf(file).Elem().Fields() {
		if list.Type() == reflect.SliceOf(value.Type()) {
			list.Set(reflect.Append(list, value))
			return
		}
	}
	if value.Kind() != reflect.Slice {
		t.Fatalf("a world file has no list of %T", entry)
	}
	for i := range value.Len() {
		add(t, file, value.Index(i).Interface())
	}
}

func complete(file *world.File) {
	for i := range file.Units {
		u := &file.Units[i]
		u.Faction = cmp.Or(u.Faction, 1)
		if u.Faction != world.BarbarianID && !slices.ContainsFunc(file.Factions, func(f world.FactionEntry) bool { return f.ID == u.Faction }) {
			file.Factions = append(file.Factions, world.FactionEntry{ID: u.Faction})
		}
		if !slices.ContainsFunc(file.Regions, func(r world.RegionEntry) bool { return r.X == u.X && r.Y == u.Y }) {
			file.Regions = append(file.Regions, Hex(u.X, u.Y, "plain"))
		}
	}
	for i := range file.Factions {
		if f := &file.Factions[i]; f.Password != "" {
			f.Password, f.PasswordHash = "", Hash(f.Password)
		}
	}
}

// Hex is the entry of an empty region.
func Hex(x, y int, terrain string) world.RegionEntry {
	return world.RegionEntry{LandEntry: world.LandEntry{X: x, Y: y, Terrain: terrain}}
}

// Tally reads items or days of skills: "3 sword, 1 horse".
func Tally(text string) (tally world.Tally) {
	for part := range strings.SplitSeq(text, ",") {
		if amount, key, ok := strings.Cut(strings.TrimSpace(part), " "); ok {
			n, err := strconv.Atoi(amount)
			if err != nil {
				panic(err)
			}
			tally = append(tally, world.TallyEntry{Key: key, N: n})
		}
	}
	return tally
}

// Count returns the amount of one key in a tally.
func Count(tally world.Tally, key string) int {
	if i := slices.IndexFunc(tally, func(e world.TallyEntry) bool { return e.Key == key }); i >= 0 {
		return tally[i].N
	}
	return 0
}
