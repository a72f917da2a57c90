package rules

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"
)

// FiguresSchema is the JSON Schema of a ruleset's Figures. It refers to its own
// definitions as "#/$defs/...", so they belong at the root of any schema that holds it.
func FiguresSchema() *jsonschema.Schema {
	d := describer{}
	root := d.table(reflect.TypeFor[Ruleset]())
	root.Defs = d
	return root
}

// describer holds the tables that stand in several places.
type describer map[string]*jsonschema.Schema

func (d describer) table(t reflect.Type) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}}}
	for _, f := range fieldsOf(t) {
		s.Properties[f.key] = d.value(t.FieldByIndex(f.index).Type, f)
		if f.required {
			s.Required = append(s.Required, f.key)
		}
	}
	return s
}

func (d describer) shared(t reflect.Type) *jsonschema.Schema {
	name := snakeCase(t.Name())
	if d[name] == nil {
		d[name] = d.table(t)
	}
	return &jsonschema.Schema{Ref: "#/$defs/" + name}
}

func (d describer) value(t reflect.Type, f field) *jsonschema.Schema {
	switch v := reflect.New(t).Interface().(type) {
	case anyCatalog:
		return &jsonschema.Schema{Type: "object", Description: "By key, in the order written.", AdditionalProperties: d.table(v.entryType().Elem())}
	case anyCounts:
		return &jsonschema.Schema{Type: "object", Description: "Amounts by the key of " + kindOf(v.entryType()) + ".", AdditionalProperties: integerSchema(f)}
	case *Effect, *Unlocks, *Yields:
		return d.shared(t)
	case choice:
		s := &jsonschema.Schema{Type: "string"}
		for _, word := range v.choices() {
			s.Enum = append(s.Enum, word)
		}
		return s
	}
	switch t.Kind() {
	case reflect.String:
		return &jsonschema.Schema{Type: "string"}
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.Int:
		return integerSchema(f)
	case reflect.Slice:
		return &jsonschema.Schema{Type: "array", Items: d.value(t.Elem(), f)}
	case reflect.Pointer:
		if t.Implements(reflect.TypeFor[hasEntry]()) {
			return &jsonschema.Schema{Type: "string", Description: "The key of " + kindOf(t) + "."}
		}
		return d.value(t.Elem(), f)
	}
	return d.table(t)
}

func integerSchema(f field) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "integer", Minimum: new(float64(f.min)), Maximum: new(float64(f.max))}
}

// kindOf names the catalog that holds entries of a type, as "a unit type".
func kindOf(entryType reflect.Type) string {
	root := reflect.TypeFor[Ruleset]()
	for _, f := range fieldsOf(root) {
		catalog, ok := reflect.New(root.FieldByIndex(f.index).Type).Interface().(anyCatalog)
		if ok && catalog.entryType() == entryType {
			return withArticle(namedCatalog{catalog, f.key}.kind())
		}
	}
	return "an entry"
}
