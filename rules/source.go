package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/turnpost/turnpost/gamedata"
	"github.com/turnpost/turnpost/internal/english"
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

// Load reads and checks a built-in ruleset, or the one in a folder or JSON file.
func Load(nameOrPath string) (*Ruleset, error) {
	source, err := Read(nameOrPath)
	if err != nil {
		return nil, err
	}
	return source.Load()
}

// Read gathers the files of a ruleset and of those that it extends, unchecked.
func Read(nameOrPath string) (Source, error) {
	var source Source
	for name := nameOrPath; name != ""; {
		layer, err := readLayer(name)
		if err != nil {
			if len(source) > 0 {
				err = fmt.Errorf("%s: extends: %w", source[0].extends().Place(), err)
			}
			return nil, err
		}
		if slices.ContainsFunc(source, func(l Layer) bool { return l.Name == layer.Name }) {
			return nil, fmt.Errorf("%s: extends: %s extends itself", source[0].extends().Place(), layer.Name)
		}
		source = slices.Insert(source, 0, layer)
		name = layer.parent()
	}
	if source == nil {
		return nil, errors.New("the name of the ruleset is empty")
	}
	return source, nil
}

func readLayer(name string) (Layer, error) {
	var folder fs.FS
	if slices.Contains(BuiltIn(), name) {
		folder, _ = fs.Sub(gamedata.Rulesets(), name) // the name is valid
	} else if isJSONFile(name) {
		return readJSONLayer(name)
	} else {
		if filepath.Base(name) == mainFile {
			name = filepath.Dir(name)
		}
		folder = os.DirFS(name)
		if _, err := fs.Stat(folder, mainFile); err != nil {
			return Layer{}, fmt.Errorf("no ruleset %q: it is not %s, nor a folder with a %s%s",
				name, english.Or(BuiltIn()), mainFile, spelling.Hint(filepath.Base(name), BuiltIn()))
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

// extends returns the layer's key of that name, or nil. A broken file is
// reported later, together with the other faults.
func (l Layer) extends() *tomltree.Node {
	for _, file := range l.Files {
		if file.Name == mainFile {
			tree, _ := tomltree.Parse(filepath.Join(l.Name, mainFile), file.Data)
			return tree.Get("extends")
		}
	}
	return nil
}

// parent returns the name or path of what the layer extends.
func (l Layer) parent() string {
	extends := l.extends()
	if extends == nil || extends.Kind != tomltree.Text {
		return ""
	}
	if extends.Value == "" || slices.Contains(BuiltIn(), extends.Value) || filepath.IsAbs(extends.Value) {
		return extends.Value
	}
	return filepath.Join(l.Name, extends.Value)
}

// Load checks the source and builds its ruleset. The error lists every fault,
// with those that the further checks find. They are given a ruleset that may be
// at fault already, in which any reference may be nil.
func (s Source) Load(further ...func(*Ruleset) error) (*Ruleset, error) {
	var d decoder
	if !d.merge(s) {
		return nil, errors.Join(d.faults...)
	}
	// Else every section would be missed, one by one.
	if len(s) == 1 && d.root.Get("battle") == nil && d.root.Get("company") == nil {
		return nil, fmt.Errorf("%s: extends: is missing; a mod begins with a line such as  extends = \"empires\"", d.root.Place())
	}
	rs := &Ruleset{Source: s}
	rs.hash = sync.OnceValue(rs.computeHash)
	d.decodeRuleset(rs)
	d.compileEffects(rs)
	d.check(rs)
	for _, check := range further {
		d.faults = append(d.faults, check(rs))
	}
	if err := errors.Join(d.faults...); err != nil {
		return nil, err
	}
	return rs, nil
}

// Added lists the entries, such as "tech.falconry", that the ruleset has and the
// one that it extends has not. A misspelt key shows up here.
func (rs *Ruleset) Added() (paths []string) {
	var base decoder
	if len(rs.Source) < 2 || !base.merge(rs.Source[:len(rs.Source)-1]) {
		return nil
	}
	inherited := base.root.Paths()
	for _, path := range rs.paths {
		if !slices.Contains(inherited, path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// merge lays the layers over one another, and reports whether the result is
// whole. If not, checking it would only bury the cause under what follows from it.
func (d *decoder) merge(s Source) (whole bool) {
	whole = true
	for _, layer := range s {
		tree, faults := layer.parse()
		d.faults = append(d.faults, faults...)
		whole = whole && tree != nil && d.takeExtends(layer, tree)
		if !whole {
			continue
		}
		if without := tree.Get("without"); without != nil {
			for _, path := range d.children(without, "without", tomltree.List) {
				if d.expect(path, "without", tomltree.Text) && !d.root.Remove(path.Value) {
					d.fault(path, "without", "found %q, expected a section, entry or key of the ruleset that is extended%s", path.Value, spelling.Hint(path.Value, d.root.Paths()))
				}
			}
			tree.Remove("without")
		}
		if d.root == nil {
			d.root = tree
		} else {
			d.root.Merge(tree, nil)
		}
	}
	return whole
}

// takeExtends removes that key, and reports whether Read has followed it.
func (d *decoder) takeExtends(l Layer, tree *tomltree.Node) bool {
	extends := tree.Get("extends")
	if !tree.Remove("extends") {
		return true
	}
	if l.extends() == nil {
		d.fault(extends, "extends", "belongs in %s", mainFile)
		return false
	}
	return d.expect(extends, "extends", tomltree.Text)
}

// parse joins the layer's files into one tree, which is nil if one of them is
// not TOML.
func (l Layer) parse() (tree *tomltree.Node, faults []error) {
	tree, _ = tomltree.Parse(filepath.Join(l.Name, mainFile), nil)
	broken := false
	for _, file := range l.Files {
		part, err := tomltree.Parse(filepath.Join(l.Name, file.Name), file.Data)
		if err != nil {
			faults = append(faults, err)
			broken = true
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
