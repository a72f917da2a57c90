package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/demo"
	"github.com/turnpost/turnpost/cmd/internal/doctor"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/ruleset"
)

func (a *app) demo() *cobra.Command {
	var options demo.Options
	cmd := &cobra.Command{
		Use:   "demo [DIR]",
		Short: "Watch bots play a small game by mail, over servers on loopback",
		Args:  cobra.MaximumNArgs(1),
		RunE: a.plain(func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				options.Dir = args[0]
			} else if cmd.Flags().Changed("dir") {
				options.Dir = a.dir
			}
			if options.Turns < 1 {
				return usage("--turns must be at least 1")
			}
			return demo.Run(cmd.Context(), options, cmd.OutOrStdout(), cmd.ErrOrStderr())
		}),
	}
	cmd.Flags().StringVar(&options.Ruleset, "ruleset", ruleset.Default, "a built-in ruleset, or a folder")
	cmd.Flags().IntVar(&options.Turns, "turns", 8, "how many turns to play")
	return cmd
}

func (a *app) initGame() *cobra.Command {
	var plan host.Plan
	var seed uint64
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Create a game, from a generated map or a world file",
		Args:  cobra.NoArgs,
		RunE: a.plain(func(cmd *cobra.Command, _ []string) error {
			if err := completePlan(cmd, &plan, seed); err != nil {
				return err
			}
			_, err := host.Create(a.dir, plan)
			return say(cmd, err, "Created a game, with its settings in %s. \"turnpost join\" adds players.", filepath.Join(a.dir, "turnpost.toml"))
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&plan.Ruleset, "ruleset", "", "empires, classic, frontier or a folder (default "+ruleset.Default+", or the world file's)")
	flags.Uint64Var(&seed, "seed", 0, "decides the map and all dice (default random, which keeps them secret)")
	flags.IntVar(&plan.Players, "players", 8, "how many factions the map is sized for")
	flags.IntVar(&plan.LastTurn, "turns", 0, "the last turn, after which the best score wins (default none)")
	flags.StringVar(&plan.WorldFile, "world", "", "start from this world `file` in place of a generated map")
	flags.StringVar(&plan.Name, "name", "", "the game's name")
	flags.StringVar(&plan.Address, "address", "", "the game's mail address")
	flags.StringVar(&plan.GM, "gm", "", "the game master's mail address")
	flags.StringVar(&plan.Deadline, "deadline", "", "when turns are played, in cron syntax")
	flags.StringVar(&plan.Timezone, "timezone", "", "the deadline's zone, such as Europe/Berlin")
	return cmd
}

// completePlan takes in --seed, and checks --players and --turns.
func completePlan(cmd *cobra.Command, plan *host.Plan, seed uint64) error {
	if cmd.Flags().Changed("seed") {
		plan.Seed = &seed
	}
	if plan.Players < 1 || plan.Players > host.MaxPlayers {
		return usage("--players must be from 1 to %d", host.MaxPlayers)
	}
	if cmd.Flags().Changed("turns") && (plan.LastTurn < 1 || plan.LastTurn > host.MaxLastTurn) {
		return usage("--turns must be from 1 to %d", host.MaxLastTurn)
	}
	return nil
}

func (a *app) doctor() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Test the settings, the mail logins and all that is in the database",
		Args:  cobra.NoArgs,
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
			return doctor.Examine(cmd.Context(), g, cmd.OutOrStdout())
		}),
	}
}
