package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/turnpost/turnpost/internal/charset"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

// ExportBuiltIn copies a built-in ruleset into a folder that is new or empty.
func ExportBuiltIn(name, dir string) error {
	if !isBuiltIn(name) {
		return fmt.Errorf("there is no built-in ruleset %q; choose %s", name, english.Or(rules.BuiltIn()))
	}
	source, err := rules.Read(name)
	if err != nil {
		return err
	}
	return Export(source[len(source)-1:], dir)
}

const (
	mainFile = "ruleset.toml"
	// baseFolder holds what an exported layer extends.
	baseFolder = "base"
)

// Export writes a ruleset, with all that it extends, into a folder that is new or empty.
func Export(layers rules.Source, dir string) error {
	// Commands and reports name a ruleset by its folder.
	if base := filepath.Base(dir); isBuiltIn(base) {
		return fmt.Errorf("a folder called %s would be taken for the built-in ruleset; give it a name of its own", base)
	}
	there, err := os.ReadDir(dir)
	if len(there) > 0 {
		return fmt.Errorf("%s is not empty", dir)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return writeLayers(layers, dir)
}

// writeLayers writes the main file last, so that a copy that is broken off
// can't be taken for a ruleset.
func writeLayers(layers rules.Source, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	base, top := layers[:len(layers)-1], layers[len(layers)-1]
	var main []byte
	for _, file := range top.Files {
		if file.Name == mainFile {
			main = file.Data
			continue
		}
		if err := os.WriteFile(filepath.Join(dir, file.Name), file.Data, 0o644); err != nil {
			return err
		}
	}
	if len(base) > 0 {
		var err error
		main, err = extending(main, baseFolder)
		if err != nil {
			return fmt.Errorf("%s: %w", filepath.Join(top.Name, mainFile), err)
		}
		if err := writeLayers(base, filepath.Join(dir, baseFolder)); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, mainFile), main, 0o644)
}

// extending returns a main file, in UTF-8, with another value for extends.
func extending(main []byte, base string) ([]byte, error) {
	text, err := charset.Decode(main, "utf-8")
	if err != nil {
		return nil, err
	}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	// The key is at the top, so it comes before the first table.
	for parser.NextExpression() && parser.Expression().Kind == unstable.KeyValue {
		key := parser.Expression().Key()
		key.Next()
		if string(key.Node().Data) == "extends" {
			value := parser.Expression().Value().Raw
			return []byte(text[:value.Offset] + strconv.Quote(base) + text[value.Offset+value.Length:]), nil
		}
	}
	return nil, cmp.Or(parser.Error(), errors.New("extends is missing"))
}
