package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/turnpost/turnpost/rules/internal/tomltree"
)

// at returns the value at a dotted path, or else the nearest that was written.
func (d *decoder) at(path string) (n *tomltree.Node, written bool) {
	n = d.root
	for key := range strings.SplitSeq(path, ".") {
		if n.Get(key) == nil {
			return n, false
		}
		n = n.Get(key)
	}
	return n, true
}

func (d *decoder) pathFault(path, format string, args ...any) {
	n, _ := d.at(path)
	d.fault(n, path, format, args...)
}

func (d *decoder) entryFault(e *Entry, field, format string, args ...any) {
	d.pathFault(strings.TrimSuffix(d.paths[e]+"."+field, "."), format, args...)
}

// check finds what is well-formed but can't be played. It runs after faults in
// decoding too, so any reference may be nil.
func (d *decoder) check(rs *Ruleset) {
	d.checkNames()
	d.checkLand(rs)
	d.checkItems(rs)
	d.checkRealm(rs)
	d.checkSystems(rs)
	d.checkMuster(rs)
	d.checkSpans(d.root, "")
}

// checkSpans finds each Span that holds no number. It goes by what was written, as they are in many places.
func (d *decoder) checkSpans(n *tomltree.Node, path string) {
	if least, most := figure(n.Get("min")), figure(n.Get("max")); least > most {
		d.fault(n, strings.Trim(path, "."), "found a min of %d and a max of %d, expected a max of at least the min", least, most)
	}
	for _, child := range n.Children {
		if len(child.Children) > 0 {
			d.checkSpans(child, strings.TrimSuffix(path+"."+child.Key, "."))
		}
	}
}

// figure is the number that was written, or else 0.
func figure(n *tomltree.Node) int64 {
	if n == nil || n.Kind != tomltree.Integer {
		return 0
	}
	number, _ := strconv.ParseInt(n.Value, 0, 64) // decoding has reported a bad one
	return number
}

func (d *decoder) checkNames() {
	for _, catalog := range d.catalogs {
		for _, key := range catalog.Keys() {
			value, _ := catalog.lookup(key)
			e := value.Interface().(interface{ Base() *Entry }).Base()
			d.checkName(d.paths[e]+".name", e.Name)
			d.checkName(d.paths[e]+".plural", strings.TrimPrefix(e.Plural, e.Name))
		}
	}
}

// namePattern keeps out what marks numbers, tags and quotations in reports and orders.
var namePattern = regexp.MustCompile(`^[^()\[\]";\pC]*$`)

func (d *decoder) checkName(path, name string) {
	if !namePattern.MatchString(name) || utf8.RuneCountInString(name) > 60 {
		d.pathFault(path, "found %q, expected a name of at most 60 characters, without brackets, double quotes or semicolons", name)
	}
}

var (
	symbolPattern = regexp.MustCompile(`^[!-~]$`)
	colorPattern  = regexp.MustCompile(`^(#[0-9a-fA-F]{6})?$`)
)

func (d *decoder) checkLand(rs *Ruleset) {
	if rs.Water() == nil {
		d.pathFault("terrain", "no terrain has water = true, and a map needs a sea")
	}
	for _, terrain := range rs.Terrains.All {
		d.checkLooks(&terrain.Entry, terrain.Symbol, terrain.Color)
	}
	for _, terrain := range rs.Start.Terrain {
		d.checkWalkable("start.terrain", terrain)
	}
	if climates := rs.Map.Climates; len(climates) > 0 && !slices.ContainsFunc(climates, func(c Climate) bool { return c.Terrain == nil || c.Terrain.Walkable() }) {
		d.pathFault("map.climate", "no climate has land that can be entered, so nobody could start")
	}
	if n := len(rs.Map.Climates); n > 0 {
		if c := rs.Map.Climates[n-1]; c.MinHeight+c.MaxHeight+c.MinWarmth+c.MaxWarmth+c.MinWetness+c.MaxWetness > 0 {
			d.pathFault("map.climate", "the last climate must have no bounds, as it is for the land that fits no other")
		}
	}
}

func (d *decoder) checkWalkable(path string, t *Terrain) {
	if t != nil && !t.Walkable() {
		d.pathFault(path, "found the terrain %q, expected land that can be entered", t.Key)
	}
}

func (d *decoder) checkLooks(e *Entry, symbol, color string) {
	if _, written := d.at(d.paths[e] + ".symbol"); written && !symbolPattern.MatchString(symbol) {
		d.entryFault(e, "symbol", "found %q, expected one ASCII character", symbol)
	}
	if !colorPattern.MatchString(color) {
		d.entryFault(e, "color", "found %q, expected a color such as \"#a0c070\"", color)
	}
}

func (d *decoder) checkItems(rs *Ruleset) {
	for _, item := range rs.Items.All {
		d.checkArmor(item)
		switch {
		case rs.HasMagic():
		case item.Grants != nil:
			d.entryFault(&item.Entry, "", "needs a [magic] section")
		case item.NeedsMagic && !rs.HasLore():
			d.entryFault(&item.Entry, "", "needs a [magic] section or a [lore] section")
		}
	}
	for _, spell := range rs.Spells.All {
		switch {
		case rs.Magic == nil:
			d.entryFault(&spell.Entry, "", "needs a [magic] section")
		case spell.Effect == SpellMake && spell.Item == nil:
			d.entryFault(&spell.Entry, "item", "is missing")
		case spell.Castable() && spell.Cost == 0:
			d.entryFault(&spell.Entry, "cost", "is missing")
		case spell.Effect == SpellKill && spell.Power < 2:
			d.entryFault(&spell.Entry, "power", "found %d, expected at least 2", spell.Power)
		}
	}
}
