package rulesjson

import (
	"encoding/json"
	"reflect"

	"github.com/turnpost/turnpost/internal/schemas"
	"github.com/turnpost/turnpost/rules"
)

// Schema prints the JSON Schema of a Book.
func Schema() ([]byte, error) {
	figures := rules.FiguresSchema()
	figures.Description = "The ruleset with the keys of its TOML, and with all that it extends worked in. Its costs are before pace."
	definitions := figures.Defs
	figures.Defs = nil
	root, err := schemas.Of[Book]("Turnpost rules", "A resolved ruleset. What is zero or empty is mostly absent.", schemas.Given{
		reflect.TypeFor[Giver]():           schemas.Enum(givers[:]...),
		reflect.TypeFor[json.RawMessage](): figures,
	})
	if err != nil {
		return nil, err
	}
	root.Defs = definitions
	return schemas.Print(root, nil)
}
