package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/failure"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/input"
	"github.com/turnpost/turnpost/cmd/internal/intake"
	"github.com/turnpost/turnpost/cmd/internal/saved"
)

// asFlag is the faction on whose behalf the game master acts, or 0.
type asFlag int

func (f *asFlag) Type() string { return "FACTION" }

func (f *asFlag) String() string { return strings.TrimPrefix(strconv.Itoa(int(*f)), "0") }

func (f *asFlag) Set(word string) error {
	n, err := factionNumber(word)
	*f = asFlag(n)
	return err
}

func (a *app) submit() *cobra.Command {
	var as asFlag
	var out intake.Printer
	cmd := &cobra.Command{
		Use:   "submit FILE...",
		Short: "Take orders from text files or raw messages (- is standard input)",
		Args:  cobra.MinimumNArgs(1),
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, files []string) error {
			out.To = cmd.OutOrStdout()
			var result error
			// One bad file does not keep the orders in the others out.
			for _, file := range files {
				err := answerFile(file, out, func(data []byte) error { return intake.SubmitAs(g, int(as), data, out) })
				if failure.Temporary(err) {
					return err
				}
				if err != nil && !errors.Is(err, intake.ErrRefused) {
					fmt.Fprintln(cmd.ErrOrStderr(), "turnpost:", err)
				}
				if err != nil {
					result = intake.ErrRefused
				}
			}
			return result
		}),
	}
	cmd.Flags().Var(&as, "as", "file them for this faction, with no password or envelope; its player is told")
	cmd.Flags().BoolVar(&out.JSON, "json", false, jsonHelp)
	return cmd
}

func (a *app) check() *cobra.Command {
	var report, ruleset string
	var out intake.Printer
	var as asFlag
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "Preview orders without storing them; exit 1 on a faulty line or a foreseen refusal",
		Args:  cobra.ExactArgs(1),
		RunE: a.plain(func(cmd *cobra.Command, args []string) error {
			out.To = cmd.OutOrStdout()
			if report != "" {
				last, err := saved.Open(report, ruleset)
				if err != nil {
					out.Failure(err)
					return err
				}
				return answerFile(args[0], out, func(data []byte) error { return intake.CheckAgainst(last, data, out) })
			}
			if ruleset != "" {
				return usage("--ruleset goes with --report")
			}
			g, err := host.Open(a.dir)
			if err != nil {
				return fmt.Errorf("%w; a player needs none, with --report", err)
			}
			return answerFile(args[0], out, func(data []byte) error { return intake.CheckAs(g, int(as), data, out) })
		}),
	}
	cmd.Flags().StringVar(&report, "report", "", "check against this `file`, with no game: a JSON report, or the mail or zip that holds it")
	cmd.Flags().StringVar(&ruleset, "ruleset", "", "with --report: the `path` of the game's mod, a folder or a JSON file")
	cmd.Flags().BoolVar(&out.JSON, "json", false, jsonHelp)
	cmd.Flags().Var(&as, "as", "check them as this faction's, with no password or envelope")
	cmd.MarkFlagsMutuallyExclusive("as", "report")
	return cmd
}

const jsonHelp = `print each answer as a line of JSON; see "turnpost schema check"`

// answerFile is withInput that leaves no file without an answer in JSON.
func answerFile(file string, out intake.Printer, use func([]byte) error) error {
	err := withInput(file, use)
	if err != nil && !errors.Is(err, intake.ErrRefused) && !failure.Temporary(err) {
		out.Failure(err)
	}
	return err
}

func withInput(file string, use func([]byte) error) error {
	data, err := input.Read(file)
	if err != nil {
		return err
	}
	err = use(data)
	if errors.Is(err, intake.ErrNoOrders) && file != "-" {
		return fmt.Errorf("%s: %w", file, err)
	}
	return err
}
