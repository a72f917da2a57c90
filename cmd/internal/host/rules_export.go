package host

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/rules"
)

// ExportRules copies a built-in ruleset into a folder that is new or empty.
func ExportRules(name, dir string) error {
	if !slices.Contains(rules.BuiltIn(), name) {
		return fmt.Errorf("there is no built-in ruleset %q; choose %s", name, strings.Join(rules.BuiltIn(), " or "))
	}
	source, err := rules.Read(name)
	if err != nil {
		return err
	}
	return writeLayers(source[len(source)-1:], dir)
}

// ExportRules writes out the rules that the game has stored, with all that
// they extend.
func (g *Game) ExportRules(dir string) error {
	return g.store.View(func(tx *store.Tx) error {
		rs, err := tx.Rules(tx.State().Turn, store.Amended)
		if err != nil {
			return err
		}
		return writeLayers(rs.Source, dir)
	})
}

// baseFolder holds what an exported layer extends.
const baseFolder = "base"

var extendsLine = regexp.MustCompile(`(?m)^(\x{feff}?[ \t]*extends[ \t]*=).*$`)

func writeLayers(layers []rules.Layer, dir string) error {
	// Commands and reports name a ruleset by its folder.
	if base := filepath.Base(dir); slices.Contains(rules.BuiltIn(), base) {
		return fmt.Errorf("a folder called %s would be taken for the built-in ruleset; give it a name of its own", base)
	}
	if there, err := os.ReadDir(dir); len(there) > 0 {
		return fmt.Errorf("%s is not empty", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for i, layer := range slices.Backward(layers) {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return err
		}
		for _, file := range layer.Files {
			if i > 0 {
				file.Data = extendsLine.ReplaceAll(file.Data, []byte(`$1 "`+baseFolder+`"`))
			}
			if err := os.WriteFile(filepath.Join(dir, file.Name), file.Data, 0o644); err != nil {
				return err
			}
		}
		dir = filepath.Join(dir, baseFolder)
	}
	return nil
}
