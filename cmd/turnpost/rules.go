package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/edit"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/cmd/internal/ruleset"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/rules"
)

func (a *app) rules() *cobra.Command {
	return parent("rules", "Copy, check, apply or print a ruleset", a.rulesExport(), a.rulesCheck(), a.rulesUpdate(), a.rulesBook())
}

func (a *app) rulesExport() *cobra.Command {
	return &cobra.Command{
		Use:   "export [NAME] DIR",
		Short: "Copy a built-in ruleset, or with no NAME this game's, into a new folder",
		Args:  cobra.RangeArgs(1, 2),
		RunE: a.plain(func(cmd *cobra.Command, args []string) error {
			const done = "Copied %s to %s. When you have edited it, run \"turnpost rules check %[2]s\"."
			if len(args) == 2 {
				return say(cmd, ruleset.ExportBuiltIn(args[0], args[1]), done, args[0], args[1])
			}
			g, err := host.Open(a.dir)
			if err != nil {
				return usage("name a built-in ruleset and a folder, as in \"turnpost rules export %s mine\", or a game with -C", ruleset.Default)
			}
			rs, err := archive.Rules(g.Store)
			if err != nil {
				return err
			}
			return say(cmd, ruleset.Export(rs.Source, args[0]), done, "the game's rules", args[0])
		}),
	}
}

func (a *app) rulesCheck() *cobra.Command {
	return &cobra.Command{
		Use:   "check PATH",
		Short: "List every fault in a ruleset's folder",
		Args:  cobra.ExactArgs(1),
		RunE: a.plain(func(cmd *cobra.Command, args []string) error {
			rs, err := ruleset.Load(args[0])
			if err != nil {
				// Each fault begins a line, where an editor can find it.
				return fmt.Errorf("%s does not load:\n%w", args[0], err)
			}
			// More than a screenful is a ruleset of its own, and no slip.
			if added := rs.Added(); len(added) > 0 && len(added) <= 40 {
				return say(cmd, nil, "%s has no faults. It adds: %s.", args[0], strings.Join(added, ", "))
			}
			return say(cmd, nil, "%s has no faults.", args[0])
		}),
	}
}

func (a *app) rulesUpdate() *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "update PATH",
		Short: "Play this game under a copy of a ruleset, from the next turn on",
		Args:  cobra.ExactArgs(1),
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, args []string) error {
			update, err := edit.Rules(g, args[0], dryRun)
			if len(update.Spoilt) > 0 && err == nil {
				cmd.PrintErrf("Under these rules, some orders on file are faulty:\n  %s\n", strings.Join(update.Spoilt, "\n  "))
			}
			switch {
			case update.Turn == 0:
				return say(cmd, err, "The game already has these rules.")
			case dryRun:
				return say(cmd, err, "The rules of %s fit the game. Nothing was changed.", args[0])
			}
			return say(cmd, err, "The rules of %s hold from turn %d on. That turn's reports bring them; \"turnpost announce\" tells players sooner.", args[0], update.Turn)
		}),
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "only check that the rules fit the game")
	return cmd
}

func (a *app) rulesBook() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "book [PATH|NAME]",
		Short: "Print the rulebook of this game, or of a ruleset",
		Args:  cobra.MaximumNArgs(1),
		RunE: a.plain(func(cmd *cobra.Command, args []string) error {
			write := bookFormats[format]
			if write == nil {
				return usage("--format is markdown, html or json, not %q", format)
			}
			rs, err := a.rulesForBook(args)
			if err != nil {
				return err
			}
			book, err := write(rs)
			return emit(cmd, book, err)
		}),
	}
	cmd.Flags().StringVar(&format, "format", "markdown", "markdown, html or json")
	return cmd
}

var bookFormats = map[string]func(*rules.Ruleset) ([]byte, error){"markdown": rulebook.Markdown, "html": rulebook.HTML, "json": rulesjson.JSON}

// rulesForBook returns the ruleset that is named, or else the game's.
func (a *app) rulesForBook(args []string) (*rules.Ruleset, error) {
	if len(args) > 0 {
		return ruleset.Load(args[0])
	}
	g, err := host.Open(a.dir)
	if err != nil {
		return nil, fmt.Errorf("%w\nwithout a game, name a ruleset, as in \"turnpost rules book %s\"", err, ruleset.Default)
	}
	return archive.Rules(g.Store)
}
