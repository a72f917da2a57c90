package rules

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// Entry is what everything that a ruleset names has in common.
type Entry struct {
	// Key is the name in TOML, saves and JSON: singular lower snake case.
	Key string `rule:"-"`
	// Index is the entry's position in its catalog.
	Index   int `rule:"-"`
	Name    string
	Plural  string
	Tag     string
	Aliases []string
	Text    string
	// Lock is asked of Effects, to learn whether the thing is allowed.
	Lock Lock `rule:"-"`
}

// Base returns the entry itself, for code that works on any kind.
func (e *Entry) Base() *Entry { return e }

// Named is a pointer to any kind of entry.
type Named interface {
	comparable
	Base() *Entry
}

// KeyOf returns an entry's key, or "" for nil.
func KeyOf[T Named](entry T) string {
	var none T
	if entry == none {
		return ""
	}
	return entry.Base().Key
}

// Keys returns the keys of some entries, or nil for none.
func Keys[T Named](entries []T) []string {
	var keys []string
	for _, entry := range entries {
		keys = append(keys, entry.Base().Key)
	}
	return keys
}

// Catalog holds all entries of one kind, in the order they were written.
type Catalog[T Named] struct {
	All    []T
	byWord map[string]T
}

// Find returns the entry that a key, name, plural, tag or alias stands for,
// whatever its case, or nil.
func (c *Catalog[T]) Find(word string) T {
	if entry, ok := c.byWord[word]; ok || word == "" {
		return entry
	}
	return c.byWord[normalize(word)]
}

// Keys lists every key.
func (c *Catalog[T]) Keys() []string { return Keys(c.All) }

func normalize(word string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(word)), " ", "_")
}

// anyCatalog lets the loader fill catalogs without knowing their kind.
type anyCatalog interface {
	entryType() reflect.Type
	declare(key string) *Entry
	lookup(key string) (reflect.Value, bool)
	indexWords(clash func(word string, first, second *Entry))
	Keys() []string
}

func (c *Catalog[T]) entryType() reflect.Type { return reflect.TypeFor[T]() }

func (c *Catalog[T]) declare(key string) *Entry {
	entry := reflect.New(c.entryType().Elem()).Interface().(T)
	entry.Base().Key, entry.Base().Index = key, len(c.All)
	c.All = append(c.All, entry)
	if c.byWord == nil {
		c.byWord = map[string]T{}
	}
	c.byWord[key] = entry
	return entry.Base()
}

func (c *Catalog[T]) lookup(key string) (reflect.Value, bool) {
	entry, ok := c.byWord[key]
	return reflect.ValueOf(entry), ok && entry.Base().Key == key
}

func (c *Catalog[T]) indexWords(clash func(word string, first, second *Entry)) {
	for _, entry := range c.All {
		e := entry.Base()
		e.Name = cmp.Or(e.Name, strings.ReplaceAll(e.Key, "_", " "))
		e.Plural = cmp.Or(e.Plural, e.Name+"s")
		for _, word := range append([]string{e.Name, e.Plural, e.Key + "s", e.Tag}, e.Aliases...) {
			word = normalize(word)
			if other, taken := c.byWord[word]; taken && other != entry {
				clash(word, other.Base(), e)
			} else if word != "" {
				c.byWord[word] = entry
			}
		}
	}
}

// Count is an amount of one entry.
type Count[T Named] struct {
	Of T
	N  int
}

// Counts is a small set of non-zero amounts, in catalog order.
type Counts[T Named] []Count[T]

// Get returns the amount of an entry; 0 for nil.
func (c Counts[T]) Get(entry T) int {
	for _, count := range c {
		if count.Of == entry {
			return count.N
		}
	}
	return 0
}

// Add changes the amount of an entry by n, which may be negative.
func (c *Counts[T]) Add(entry T, n int) {
	if n == 0 {
		return
	}
	i := 0
	for i < len(*c) && (*c)[i].Of.Base().Index < entry.Base().Index {
		i++
	}
	switch {
	case i == len(*c) || (*c)[i].Of != entry:
		*c = slices.Insert(*c, i, Count[T]{entry, n})
	case (*c)[i].N+n == 0:
		*c = slices.Delete(*c, i, i+1)
	default:
		(*c)[i].N += n
	}
}

// anyCounts lets the loader fill counts without knowing their kind.
type anyCounts interface {
	entryType() reflect.Type
	addValue(entry reflect.Value, n int)
	each(visit func(key string, n int))
}

func (c *Counts[T]) entryType() reflect.Type             { return reflect.TypeFor[T]() }
func (c *Counts[T]) addValue(entry reflect.Value, n int) { c.Add(entry.Interface().(T), n) }

func (c *Counts[T]) each(visit func(key string, n int)) {
	for _, count := range *c {
		visit(count.Of.Base().Key, count.N)
	}
}
