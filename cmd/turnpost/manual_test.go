package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var updateManual = flag.Bool("update-manual", false, "rewrite the tables of docs/commands.md")

func TestTheManualHasEveryCommandAndFlag(t *testing.T) {
	const (
		path   = "../../docs/commands.md"
		marker = "<!-- The rest is written by: go test ./cmd/turnpost -run Manual -update-manual -->\n"
	)
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	opening, _, _ := strings.Cut(string(page), marker)
	want := opening + marker
	root := (&app{}).root()
	for _, group := range root.Groups() {
		want += fmt.Sprintf("\n## %s\n\n| Command | Does |\n|---|---|\n", strings.TrimSuffix(group.Title, ":"))
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				want += manualRows(cmd)
			}
		}
	}
	if *updateManual {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, string(page)); diff != "" {
		t.Errorf("%s is out of date; run this test with -update-manual:\n%s", path, diff)
	}
}

func manualRows(cmd *cobra.Command) (rows string) {
	for _, child := range cmd.Commands() {
		rows += manualRows(child)
	}
	if rows != "" {
		return rows
	}
	cell := strings.NewReplacer("|", `\|`).Replace
	use := strings.TrimPrefix(cmd.Parent().CommandPath()+" "+cmd.Use, "turnpost ")
	rows = fmt.Sprintf("| `%s` | %s |\n", cell(use), cell(cmd.Short))
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		argument, help := pflag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "0" && f.DefValue != "false" {
			help += " (default " + f.DefValue + ")"
		}
		rows += fmt.Sprintf("| &emsp;`%s` | %s |\n", strings.TrimSpace("--"+f.Name+" "+argument), cell(help))
	})
	return rows
}
