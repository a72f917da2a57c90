package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/gamedata"
	"github.com/turnpost/turnpost/rules/internal/tomltree"
	"github.com/turnpost/turnpost/rules/spelling"
)

const mainFile = "ruleset.toml"

// Source is the text of a ruleset and of those it extends, the base first.
// A game keeps it, so that its rules outlive the folder and the release.
type Source []Layer

// Layer is one folder of a ruleset.
type Layer struct {
	// Name is that of a built-in ruleset, or the folder's path.
	Name  string
	Files []File
}

// File is one TOML file.
type File struct {
	Name string
	Data []byte
}

// Name is the name or path of the ruleset itself.
func (s Source) Name() string { return s[len(s)-1].Name }

// BuiltIn lists the rulesets in the binary.
func BuiltIn() []string {
	files, _ := fs.Glob(gamedata.Rulesets(), "*/"+mainFile) // the pattern is valid
	for i, file := range files {
		files[i], _, _ = strings.Cut(file, "/")
	}
	return files
}

// Load reads and checks a built-in ruleset, or the one in a folder.
func Load(nameOrPath string) (*Ruleset, error) {
	var source Source
	for name := nameOrPath; name != ""; {
		layer, err := readLayer(name)
		if err != nil {
			if len(source) > 0 {
				err = fmt.Errorf("%s: extends: %w", filepath.Join(source[0].Name, mainFile), err)
			}
			return nil, err
		}
		if slices.ContainsFunc(source, func(l Layer) bool { return l.Name == layer.Name }) {
			return nil, fmt.Errorf("%s: extends: %s extends itself", filepath.Join(source[0].Name, mainFile), layer.Name)
		}
		source = slices.Insert(source, 0, layer)
		name = layer.parent()
	}
	return source.Load()
}

func readLayer(name string) (Layer, error) {
	var folder fs.FS
	if slices.Contains(BuiltIn(), name) {
		folder, _ = fs.Sub(gamedata.Rulesets(), name) // the name is valid
	} else {
		if filepath.Base(name) == mainFile {
			name = filepath.Dir(name)
		}
		folder = os.DirFS(name)
		if _, err := fs.Stat(folder, mainFile); err != nil {
			return Layer{}, fmt.Errorf("no ruleset %q: it is not %s, nor a folder with a %s%s",
				name, strings.Join(BuiltIn(), " or "), mainFile, spelling.Hint(name, BuiltIn()))
		}
		var err error
		if name, err = filepath.Abs(name); err != nil {
			return Layer{}, err
		}
	}
	layer := Layer{Name: name}
	files, err := fs.Glob(folder, "[^.]*.toml")
	if err != nil {
		return layer, err
	}
	for _, file := range files {
		data, err := fs.ReadFile(folder, file)
		if err != nil {
			return layer, fmt.Errorf("ruleset %s: %w", name, err)
		}
		layer.Files = append(layer.Files, File{file, data})
	}
	return layer, nil
}

// parent returns what the layer extends. A broken file is reported later,
// together with the other faults.
func (l Layer) parent() string {
	i := slices.IndexFunc(l.Files, func(f File) bool { return f.Name == mainFile })
	tree, _ := tomltree.Parse(mainFile, l.Files[i].Data)
	extends := tree.Get("extends")
	if extends == nil {
		return ""
	}
	if extends.Value == "" || slices.Contains(BuiltIn(), extends.Value) || filepath.IsAbs(extends.Value) {
		return extends.Value
	}
	return filepath.Join(l.Name, extends.Value)
}

// Load checks the source and builds its ruleset. The error lists every fault.
func (s Source) Load() (*Ruleset, error) {
	var merged *tomltree.Node
	var faults []error
	broken := false
	for _, layer := range s {
		tree, errs := layer.parse()
		faults = append(faults, errs...)
		if broken = broken || tree == nil; broken {
			continue
		}
		if without := tree.Get("without"); without != nil {
			for _, path := range without.Children {
				if merged == nil || !merged.Remove(path.Value) {
					faults = append(faults, fmt.Errorf("%s: without: found %q, expected a section or entry of the ruleset that is extended", path.Place(), path.Value))
				}
			}
		}
		tree.Remove("without")
		tree.Remove("extends")
		if merged == nil {
			merged = tree
		} else {
			merged.Merge(tree, nil)
		}
	}
	if broken {
		return nil, errors.Join(faults...)
	}
	rs := &Ruleset{Source: s}
	d := decoder{root: merged, faults: faults}
	d.decodeRuleset(rs)
	d.compileEffects(rs)
	d.check(rs)
	if len(d.faults) > 0 {
		return nil, errors.Join(d.faults...)
	}
	return rs, nil
}

// parse joins the layer's files into one tree, which is nil if one of them is
// not TOML.
func (l Layer) parse() (tree *tomltree.Node, faults []error) {
	tree, _ = tomltree.Parse(filepath.Join(l.Name, mainFile), nil)
	broken := false
	for _, file := range l.Files {
		part, err := tomltree.Parse(filepath.Join(l.Name, file.Name), file.Data)
		if err != nil {
			faults, broken = append(faults, err), true
			continue
		}
		tree.Merge(part, func(first, second *tomltree.Node) {
			faults = append(faults, fmt.Errorf("%s: %s is also set at %s", second.Place(), second.Key, first.Place()))
		})
	}
	if broken {
		return nil, faults
	}
	return tree, faults
}
