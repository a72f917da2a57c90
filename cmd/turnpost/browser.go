package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/local"
	"github.com/turnpost/turnpost/cmd/internal/ruleset"
	"github.com/turnpost/turnpost/cmd/internal/web"
)

// playing is the command line of play.
type playing struct {
	plan              local.Plan
	seed              uint64
	listen            string
	afresh, noBrowser bool
}

// newGameFlags say what game to start. Of them, only --ruleset also goes with a report.
var newGameFlags = []string{"players", "seed", "turns", "world", "name", "trait", "handicap"}

func (a *app) play() *cobra.Command {
	var p playing
	cmd := &cobra.Command{
		Use:   "play [REPORT]",
		Short: "Play against bots in the browser; or write the orders for a report, a saved mail or its zip",
		Long: `Start a game against bots, or go on with it, in the browser. It is saved after
each turn, in your own folder of settings unless -C names another.

With a REPORT of any game, which is its JSON or the mail or zip that holds that,
open the same page to write the orders that you then mail. Earlier reports in
the same folder are shown too.`,
		Args: cobra.MaximumNArgs(1),
		RunE: a.plain(func(cmd *cobra.Command, args []string) error {
			listener, err := local.ListenOnLoopback(p.listen, cmd.ErrOrStderr())
			if err != nil {
				return fmt.Errorf("--listen: %w", err)
			}
			defer listener.Close()
			var seat client.Seat
			if len(args) > 0 {
				seat, err = p.onReport(cmd, args[0])
			} else {
				seat, err = p.againstBots(cmd, a.dir)
			}
			if err != nil {
				return err
			}
			gate, address := local.NewGate(seat, cmd.ErrOrStderr()), web.URL(listener)+"?key="
			cmd.PrintErrln("Play at this address, and end with Ctrl-C:")
			if err := say(cmd, nil, "%s", address+gate.Key); err != nil {
				return err
			}
			if !p.noBrowser {
				browser.Stdout, browser.Stderr = io.Discard, io.Discard
				go browser.OpenURL(address + gate.Ticket) // if it fails, the address is there to copy
			}
			return web.Serve(cmd.Context(), listener, gate, cmd.ErrOrStderr())
		}),
	}
	flags := cmd.Flags()
	flags.BoolVar(&p.afresh, "new", false, "start a new game, and set the saved one aside")
	flags.StringVar(&p.plan.Game.Ruleset, "ruleset", "", "empires, classic, frontier or a folder (default "+ruleset.Default+"); with a report, the game's mod")
	flags.IntVar(&p.plan.Game.Players, "players", 4, "how many factions there are, yours included")
	flags.Uint64Var(&p.seed, "seed", 0, "decides the map and all dice (default random)")
	flags.IntVar(&p.plan.Game.LastTurn, "turns", 0, "the last turn, after which the best score wins (default none)")
	flags.StringVar(&p.plan.Game.WorldFile, "world", "", "start from this world `file`; if it has factions, yours is the first")
	flags.StringVar(&p.plan.Player.Name, "name", "", "your faction's name")
	flags.StringVar(&p.plan.Player.Trait, "trait", "", "its trait, from the rulebook")
	flags.StringVar(&p.plan.Player.Handicap, "handicap", "", "its handicap, from the rulebook")
	flags.StringVar(&p.listen, "listen", "", "an `address` on loopback (default "+local.DefaultAddress+", or another if that is in use)")
	flags.BoolVar(&p.noBrowser, "no-browser", false, "only print the address")
	return cmd
}

// firstSet returns the first of some flags that the command line has, or "".
func firstSet(cmd *cobra.Command, flags ...string) string {
	for _, name := range flags {
		if cmd.Flags().Changed(name) {
			return name
		}
	}
	return ""
}

func (p *playing) onReport(cmd *cobra.Command, path string) (client.Seat, error) {
	if flag := firstSet(cmd, append(newGameFlags, "new")...); flag != "" {
		return nil, usage("--%s is for a game against bots, and does not go with a report", flag)
	}
	return local.OpenReport(path, p.plan.Game.Ruleset)
}

func (p *playing) againstBots(cmd *cobra.Command, dir string) (seat client.Seat, err error) {
	if cmd.Flags().Changed("dir") {
		dir, err = filepath.Abs(dir)
	} else {
		dir, err = local.DefaultDir()
	}
	if err != nil {
		return nil, err
	}
	starting := p.afresh || !local.HasGame(dir)
	if starting {
		if err := p.start(cmd, dir); err != nil {
			return nil, err
		}
	}
	if seat, err = local.Resume(cmd.Context(), dir, cmd.ErrOrStderr()); err != nil {
		return nil, err
	}
	if starting {
		cmd.PrintErrf("Started a game against bots. It is saved in %s.\nThe same command goes on with it, and --new starts another.\n", dir)
		return seat, nil
	}
	cmd.PrintErrf("Going on with the game in %s. --new starts another.\n", dir)
	if flag := firstSet(cmd, append(newGameFlags, "ruleset")...); flag != "" {
		cmd.PrintErrf("Note: --%s counts only for a new game.\n", flag)
	}
	return seat, nil
}

func (p *playing) start(cmd *cobra.Command, dir string) error {
	if err := completePlan(cmd, &p.plan.Game, p.seed); err != nil {
		return err
	}
	earlier, err := local.Start(dir, p.plan)
	if earlier != "" {
		cmd.PrintErrf("The earlier game is now in %s, which -C opens.\n", earlier)
	}
	return err
}
