package rules

import (
	"reflect"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// maxFigure keeps every product of a figure and an amount far from overflow.
// Figures that multiply one another have a lower `max` tag.
const maxFigure = 1_000_000

// field is a struct field as TOML sees it.
type field struct {
	key      string
	index    []int
	required bool
	min, max int
}

var fieldCache sync.Map // reflect.Type to []field

func fieldsOf(t reflect.Type) []field {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]field)
	}
	var fields []field
	for _, sf := range reflect.VisibleFields(t) {
		tag := sf.Tag.Get("rule")
		if sf.Anonymous || !sf.IsExported() || tag == "-" {
			continue
		}
		f := field{key: snakeCase(sf.Name), index: sf.Index, max: maxFigure}
		for option := range strings.SplitSeq(tag, ",") {
			if option == "required" {
				f.required = true
			} else if option != "" && option != "optional" {
				f.key = option
			}
		}
		if n, err := strconv.Atoi(sf.Tag.Get("min")); err == nil {
			f.min, f.required = n, f.required || n > 0 && tag != "optional"
		}
		if n, err := strconv.Atoi(sf.Tag.Get("max")); err == nil {
			f.max = n
		}
		fields = append(fields, f)
	}
	fieldCache.Store(t, fields)
	return fields
}

func snakeCase(name string) string {
	var b strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) && !unicode.IsUpper(rune(name[i-1])) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
	}
	return b.String()
}
