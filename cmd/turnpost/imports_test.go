package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/turnpost/turnpost/"

// layer says what some packages may import. A pattern that ends in /... takes
// in the packages below it.
type layer struct {
	packages     string
	ours, banned []string
}

var impure = []string{"engine/store", "os/...", "net/...", "time/..."}

// cmdAnd lists some packages of cmd/internal, and some others.
func cmdAnd(names string, others ...string) []string {
	for name := range strings.FieldsSeq(names) {
		others = append(others, "cmd/internal/"+name)
	}
	return others
}

// The first layer that matches a package holds for it. Any may import internal/...
// None lists dev/... or hosttest, so the program can't hold them.
var layers = []layer{
	{packages: "cmd/turnpost", ours: cmdAnd("ack archive client demo doctor edit failure host input intake job local login outbox release roster rulebook ruleset rulesjson saved schedule server simulate site standings status web", "report", "rules")},
	{packages: "cmd/internal/server", ours: cmdAnd("ack client desk host intake password rulesjson settings shelf site web", "engine/store", "orders", "report")},
	{packages: "cmd/internal/local", ours: cmdAnd("accounts ack client desk host intake password roster saved settings shelf web", "engine/store", "engine/world", "orders", "report")},
	{packages: "cmd/internal/shelf", ours: cmdAnd("client desk host password rulesjson settings", "engine/store", "orders", "report", "rules")},
	{packages: "cmd/internal/web", ours: cmdAnd("client")},
	{packages: "cmd/internal/demo", ours: cmdAnd("archive bot host job roster settings", "engine", "mail", "mail/mailtest", "report", "rules")},
	{packages: "cmd/internal/hosttest", ours: cmdAnd("archive bot client failure host job settings status", "engine", "engine/store", "mail/mailtest", "orders", "report", "rules")},
	{packages: "cmd/internal/doctor", ours: cmdAnd("host intake outbox settings status", "engine/store")},
	{packages: "cmd/internal/status", ours: cmdAnd("accounts host outbox settings", "engine/store", "rules")},
	{packages: "cmd/internal/job", ours: cmdAnd("archive failure host intake outbox settings", "engine/store")},
	{packages: "cmd/internal/site", ours: cmdAnd("accounts host rulebook settings standings", "engine", "engine/store", "engine/world", "report", "rules")},
	{packages: "cmd/internal/standings", ours: cmdAnd("host", "engine/store", "engine/world")},
	{packages: "cmd/internal/simulate", ours: cmdAnd("archive bot host parallel roster", "engine/store", "orders", "report")},
	{packages: "cmd/internal/intake", ours: cmdAnd("accounts ack archive failure host input outbox parallel password roster saved schedule settings status",
		"engine", "engine/store", "engine/world", "mail", "orders", "report", "rules", "rules/spelling")},
	{packages: "cmd/internal/roster", ours: cmdAnd("accounts host outbox password", "engine", "engine/store", "engine/world", "mail", "orders", "rules")},
	{packages: "cmd/internal/edit", ours: cmdAnd("accounts host input outbox ruleset worldfile", "engine", "engine/store", "engine/world", "orders", "rules")},
	{packages: "cmd/internal/host", ours: cmdAnd("accounts archive bot input outbox parallel password release ruleset schedule settings worldfile",
		"engine", "engine/store", "engine/world", "orders", "report", "rules")},
	{packages: "cmd/internal/schedule", ours: cmdAnd("accounts archive outbox settings", "engine/store")},
	{packages: "cmd/internal/outbox", ours: cmdAnd("accounts archive failure rulebook rulesjson settings", "engine/store", "mail", "report", "rules")},
	{packages: "cmd/internal/archive", ours: cmdAnd("accounts", "engine", "engine/store", "engine/world", "orders", "report", "rules")},
	{packages: "cmd/internal/accounts", ours: []string{"engine/store", "engine/world"}},
	{packages: "cmd/internal/worldfile", ours: cmdAnd("input parallel password", "engine", "engine/world", "mail", "rules")},
	{packages: "cmd/internal/ruleset", ours: []string{"engine", "rules"}},
	{packages: "cmd/internal/ack", ours: []string{"engine", "orders", "report", "rules", "rules/hex"}, banned: impure},
	{packages: "cmd/internal/bot/...", ours: []string{"cmd/internal/bot/...", "orders", "report", "rules/...", "engine/combat"}},
	{packages: "cmd/internal/rulebook", ours: []string{"orders", "report", "rules/..."}},
	{packages: "cmd/internal/client", ours: cmdAnd("ack desk rulebook", "rules/hex")},
	{packages: "cmd/internal/desk", ours: cmdAnd("ack rulebook rulesjson", "orders", "report", "rules/..."), banned: impure},
	{packages: "cmd/internal/rulesjson", ours: []string{"orders", "rules"}},
	{packages: "cmd/internal/saved", ours: cmdAnd("input rulesjson", "engine", "mail", "report", "rules")},
	{packages: "cmd/internal/login", ours: cmdAnd("failure host oauth settings", "engine/store", "mail")},
	{packages: "cmd/internal/settings", ours: cmdAnd("oauth", "mail", "orders", "rules/spelling")},
	{packages: "cmd/internal/oauth/...", ours: []string{"mail"}},
	{packages: "cmd/internal/failure", ours: []string{"engine/store", "mail"}},
	{packages: "cmd/internal/input"},
	{packages: "cmd/internal/parallel"},
	{packages: "cmd/internal/password"},
	{packages: "cmd/internal/release"},
	{packages: "dev/bench", ours: []string{"engine/store", "engine/world", "rules/hex"}},
	{packages: "dev/..."},
	{packages: "engine/store/...", ours: []string{"engine/store/internal/...", "engine/world", "rules/..."}},
	{packages: "engine/world", ours: []string{"engine/internal/physique", "rules/..."}, banned: impure},
	{packages: "engine/internal/gametest", ours: []string{"engine", "engine/world", "orders", "report", "rules", "rules/hex"}},
	{packages: "engine/...", ours: []string{"engine/...", "orders", "report", "rules/...", "gamedata"}, banned: impure},
	{packages: "orders/...", ours: []string{"orders/...", "rules/..."}},
	{packages: "report/...", ours: []string{"report/...", "orders", "rules/..."}},
	{packages: "mail/...", ours: []string{"mail/..."}},
	{packages: "rules/...", ours: []string{"rules/...", "gamedata"}},
	{packages: "gamedata"},
	{packages: "internal/board", ours: []string{"rules/hex"}},
	{packages: "internal/..."},
}

func matches(name string, patterns ...string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		prefix, below := strings.CutSuffix(pattern, "...")
		return name == pattern || below && strings.HasPrefix(name+"/", prefix)
	})
}

func TestImportDirections(t *testing.T) {
	root, checked := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name() == "node_modules" || entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		i := slices.IndexFunc(layers, func(l layer) bool { return matches(path.Dir(name), l.packages) })
		if i < 0 {
			t.Errorf("%s is in no layer", name)
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			checked++
			if matches(imported, layers[i].banned...) || ours && !matches(imported, "internal/...") && !matches(imported, layers[i].ours...) {
				t.Errorf("%s must not import %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports (error: %v)", checked, err)
	}
}
