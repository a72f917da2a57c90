// Turnpost hosts a strategy game that is played by email.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/failure"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/intake"
	"github.com/turnpost/turnpost/cmd/internal/release"
)

func main() {
	paceCollector(usualGC)
	os.Exit(execute())
}

func execute() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first signal ends waits on the network; a second one kills.
	context.AfterFunc(ctx, stop)
	a := &app{}
	cmd, err := a.root().ExecuteContextC(ctx)
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, intake.ErrRefused):
		return failure.ExitFailed
	case misused || !a.started:
		fmt.Fprintf(os.Stderr, "turnpost: %v\nSee \"%s --help\".\n", err, cmd.CommandPath())
		return failure.ExitUsage
	}
	fmt.Fprintln(os.Stderr, "turnpost:", err)
	if failure.Temporary(err) {
		return failure.ExitLater
	}
	return failure.ExitFailed
}

// usageError is a fault in the command line.
type usageError struct{ error }

func usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// app is what all commands share.
type app struct {
	dir string
	// started is set once cobra has accepted the command line.
	started bool
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "turnpost",
		Short: "Host a strategy game that is played by email",
		Long: `Turnpost hosts a strategy game that is played by email. A game is a folder.
Try "turnpost demo" first.

Exit status: 0 done, 1 failed or refused, 2 wrong usage, 75 try again later.`,
		Version:       release.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVarP(&a.dir, "dir", "C", ".", "the game's `folder`")
	cobra.EnableCommandSorting = false
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, c := range commands {
			c.GroupID = title
			explainArguments(c)
			root.AddCommand(c)
		}
	}
	group("Setting up:", a.demo(), a.play(), a.initGame(), a.join(), a.login(), a.doctor())
	group("Playing a turn:", a.run(), a.fetch(), a.turn(), a.send(), a.submit(), a.check())
	group("Looking:", a.status(), a.orders(), a.report(), a.worldMap(), a.export(), a.log())
	group("A public face:", a.standings(), a.site(), a.serve())
	group("Rules and tools:", a.rules(), a.schema(), a.simulate())
	group("Game master's tools:", a.faction(), a.announce(), a.editorial(), a.resend(), a.postpone(), a.gmPassword(), a.end())
	group("Mending and keeping:", a.edit(), a.redo(), a.rollback(), a.replay(), a.backup(), a.prune())
	root.AddCommand(a.takeOne())
	return root
}

// explainArguments shows how a command is written, where cobra would count its
// arguments or take one for a subcommand.
func explainArguments(cmd *cobra.Command) {
	for _, child := range cmd.Commands() {
		explainArguments(child)
	}
	if check := cmd.Args; check != nil && !cmd.HasSubCommands() {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if check(cmd, args) != nil {
				return usage("wrong number of arguments; write  %s", cmd.UseLine())
			}
			return nil
		}
	}
}

type runFunc func(cmd *cobra.Command, args []string) error

// plain marks the start of a command's own work.
func (a *app) plain(run runFunc) runFunc {
	return func(cmd *cobra.Command, args []string) error {
		a.started = true
		return run(cmd, args)
	}
}

// onGame is plain for a command that works on an existing game.
func (a *app) onGame(run func(cmd *cobra.Command, g *host.Game, args []string) error) runFunc {
	return a.plain(func(cmd *cobra.Command, args []string) error {
		g, err := host.Open(a.dir)
		if err != nil {
			return err
		}
		g.Warnings = cmd.ErrOrStderr()
		g.Program, _ = os.Executable()
		err = run(cmd, g, args)
		// A step may have carried on past damage, as if it were one mail's trouble.
		if damage := g.Store.Damage(); damage != nil && (err == nil || failure.Temporary(err)) {
			return damage
		}
		return err
	})
}

// parent is a command that only holds others.
func parent(use, short string, children ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error {
		return usage("%s needs a subcommand", use)
	}}
	cmd.AddCommand(children...)
	return cmd
}

// say prints a line of results, unless there was an error.
func say(cmd *cobra.Command, err error, format string, args ...any) error {
	if err == nil {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), format+"\n", args...)
	}
	return err
}

// emit prints a file's content, unless there was an error.
func emit(cmd *cobra.Command, data []byte, err error) error {
	if err == nil {
		_, err = cmd.OutOrStdout().Write(data)
	}
	return err
}

func printJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func factionNumber(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 {
		return 0, usage("%q is not a faction number", word)
	}
	return n, nil
}

func factionNumbers(words []string) (numbers []int, err error) {
	for _, word := range words {
		n, err := factionNumber(word)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// turnNumber is a flag for a turn, which is the latest unless it is set.
type turnNumber int

func turnFlag(cmd *cobra.Command, name, help string) *int {
	n := archive.Latest
	cmd.Flags().Var((*turnNumber)(&n), name, help)
	return &n
}

func (n *turnNumber) Type() string { return "N" }

func (n *turnNumber) String() string {
	if *n == archive.Latest {
		return ""
	}
	return strconv.Itoa(int(*n))
}

func (n *turnNumber) Set(word string) error {
	number, err := strconv.Atoi(word)
	if err != nil || number < 0 {
		return errors.New("expected a turn number")
	}
	*n = turnNumber(number)
	return nil
}

func require(cmd *cobra.Command, flags ...string) *cobra.Command {
	for _, name := range flags {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
	return cmd
}
