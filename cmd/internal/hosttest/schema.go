package hosttest

import (
	"bytes"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Validator returns a call that checks JSON against a schema, with another library than wrote that.
func Validator(t *testing.T, schema []byte) func([]byte) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema))
	Must(t, err)
	compiler := jsonschema.NewCompiler()
	Must(t, compiler.AddResource("schema.json", document))
	compiled, err := compiler.Compile("schema.json")
	Must(t, err)
	return func(data []byte) error {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		Must(t, err)
		return compiled.Validate(value)
	}
}
