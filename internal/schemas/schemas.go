// Package schemas derives JSON Schemas from the Go types that are written as JSON.
package schemas

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
)

// Given has the schemas of the types that have one of their own.
type Given map[reflect.Type]*jsonschema.Schema

// Of returns the schema of a document. It has no null, which any Go slice or
// pointer could be: our documents leave such a field out, or write an empty list.
func Of[T any](title, description string, given Given) (*jsonschema.Schema, error) {
	root, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: given})
	if err != nil {
		return nil, err
	}
	root.Schema, root.Title, root.Description = "https://json-schema.org/draft/2020-12/schema", title, description
	Walk(root, "", func(s *jsonschema.Schema, _ string) {
		if types := slices.DeleteFunc(slices.Clone(s.Types), func(t string) bool { return t == "null" }); len(types) == 1 {
			s.Type, s.Types = types[0], nil
		}
	})
	return root, nil
}

// Walk visits a schema and all in it, with paths such as ".regions.exits". A
// list and its items have one path.
func Walk(s *jsonschema.Schema, path string, visit func(s *jsonschema.Schema, path string)) {
	visit(s, path)
	if s.Items != nil {
		Walk(s.Items, path, visit)
	}
	for name, property := range s.Properties {
		Walk(property, path+"."+name, visit)
	}
}

// Enum is the schema of a text that has one of a few values.
func Enum[T ~string](values ...T) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		s.Enum = append(s.Enum, string(value))
	}
	return s
}

// Print writes a schema for people to read, unless there was an error.
func Print(s *jsonschema.Schema, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	data, err := json.MarshalIndent(s, "", "  ")
	return append(data, '\n'), err
}
