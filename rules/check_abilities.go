package rules

import (
	"reflect"
	"slices"
)

// verbKeys are the keys that a command must have, and those that it may.
var verbKeys = map[Verb]struct{ needed, optional []string }{
	DoBuild:    {optional: []string{"build"}},
	DoPlace:    {needed: []string{"improvement"}},
	DoAnnex:    {needed: []string{"radius"}},
	DoHeal:     {needed: []string{"amount"}, optional: []string{"radius"}},
	DoHurry:    {optional: []string{"amount", "per_citizen"}},
	DoGainGold: {needed: []string{"amount"}},
}

// singleVerbs would fail the second time, but all commands of an ability are
// judged before the first runs.
var singleVerbs = []Verb{DoFoundCity, DoBuild, DoUpgrade, DoFreeTech}

func (d *decoder) checkAbility(a *Ability) {
	path := d.paths[&a.Entry] + ".commands"
	list, _ := d.at(path)
	for i, c := range a.Commands {
		if !slices.Contains(c.Do.choices(), string(c.Do)) {
			continue
		}
		n, keys := list.Children[i], verbKeys[c.Do]
		for _, key := range keys.needed {
			if n.Get(key) == nil {
				d.fault(n, path+"."+key, "is missing, and %s needs it", c.Do)
			}
		}
		known := func(key string) bool {
			return slices.ContainsFunc(fieldsOf(reflect.TypeFor[Command]()), func(f field) bool { return f.key == key })
		}
		for _, child := range n.Children {
			if child.Key != "do" && known(child.Key) && !slices.Contains(slices.Concat(keys.needed, keys.optional), child.Key) {
				d.fault(child, path+"."+child.Key, "%s has no use for it", c.Do)
			}
		}
		if slices.Contains(singleVerbs, c.Do) && slices.ContainsFunc(a.Commands[:i], func(earlier Command) bool { return earlier.Do == c.Do }) {
			d.fault(n, path, "found %s twice, expected it at most once", c.Do)
		}
	}
}
