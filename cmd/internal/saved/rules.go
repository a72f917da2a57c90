package saved

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/rules"
)

// findRules takes the first there is of: the named rules, those that came with
// the report, those saved beside it, and the built-in ones of its name.
func (r *Report) findRules(path, named string, enclosed []file) (err error) {
	wanted := rulesjson.FileName(r.RulesHash)
	beside := filepath.Join(filepath.Dir(path), wanted)
	if _, err := os.Stat(beside); err == nil && named == "" {
		named = beside
	}
	switch i := slices.IndexFunc(enclosed, func(f file) bool { return f.name == wanted }); {
	case named != "":
		r.Rules, err = engine.LoadRules(named)
	case i >= 0:
		named = wanted
		r.Rules, err = loadJSON(enclosed[i])
	case slices.Contains(rules.BuiltIn(), r.Ruleset):
		return r.takeBuiltIn()
	case r.RulesHash == "":
		return fmt.Errorf("%s is of a game under the ruleset %q; name its folder with --ruleset", path, r.Ruleset)
	default:
		return fmt.Errorf("%s is of a game under the ruleset %q; name its folder with --ruleset.\n%s", path, r.Ruleset, r.whereToGetRules())
	}
	if err == nil && !r.fits() {
		return fmt.Errorf("%s has the wrong rules: their hash is %s, and the report's is %s.\n%s", named, r.Rules.Hash(), r.RulesHash, r.whereToGetRules())
	}
	return err
}

// fits trusts the rules if the report is too old to name its own.
func (r *Report) fits() bool { return r.RulesHash == "" || r.RulesHash == r.Rules.Hash() }

// takeBuiltIn makes do with rules that differ, as a game keeps those of the release that it began under.
func (r *Report) takeBuiltIn() (err error) {
	r.Rules, err = engine.LoadRules(r.Ruleset)
	if err == nil && !r.fits() {
		r.Caveat = fmt.Sprintf("Warning: the game's rules differ from this program's %q, so the\npreview may be wrong.\n%s\n", r.Ruleset, r.whereToGetRules())
	}
	return err
}

func (r *Report) whereToGetRules() string {
	return fmt.Sprintf("Save %s beside the report. It came with your welcome\nmail, or with the first report after the rules changed; a mail that says\n#rules brings it again.",
		rulesjson.FileName(r.RulesHash))
}

func loadJSON(f file) (*rules.Ruleset, error) {
	source, err := rules.SourceOfJSON(f.name, f.data)
	if err != nil {
		return nil, err
	}
	return source.Load()
}
