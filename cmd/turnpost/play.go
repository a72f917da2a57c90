package main

import (
	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/intake"
	"github.com/turnpost/turnpost/cmd/internal/job"
	"github.com/turnpost/turnpost/internal/english"
)

func (a *app) run() *cobra.Command {
	var now bool
	cmd := &cobra.Command{
		Use:   "run",
		Short: "For cron: fetch, play the turn if it is due, and send; silent when all is well",
		Args:  cobra.NoArgs,
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
			prepareHeap()
			return job.Run(cmd.Context(), g, now)
		}),
	}
	cmd.Flags().BoolVar(&now, "now", false, "play the turn even if it is not due")
	return cmd
}

func (a *app) fetch() *cobra.Command {
	return &cobra.Command{
		Use:   "fetch",
		Short: "Read new mail, and queue the answers",
		Args:  cobra.NoArgs,
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
			n, err := job.Fetch(cmd.Context(), g)
			return say(cmd, err, "Messages taken: %d", n)
		}),
	}
}

// takeOne is what a fetch starts for each message, after one has killed a process.
func (a *app) takeOne() *cobra.Command {
	return &cobra.Command{
		Use:    intake.ApartCommand,
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
			return intake.TakeOne(g, cmd.InOrStdin())
		}),
	}
}

func (a *app) turn() *cobra.Command {
	return &cobra.Command{
		Use:   "turn",
		Short: "Play one turn now, and queue its reports",
		Args:  cobra.NoArgs,
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
			prepareHeap()
			played, err := job.Turn(g)
			err = say(cmd, err, "Turn %d played: %s, %d with orders.", played.Turn, english.Count(played.Factions, "faction"), played.WithOrders)
			if err != nil {
				return err
			}
			return job.AfterTurn(cmd.Context(), g, played.Turn)
		}),
	}
}

func (a *app) send() *cobra.Command {
	return &cobra.Command{
		Use:   "send",
		Short: "Deliver the outbox",
		Args:  cobra.NoArgs,
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
			n, err := job.Send(cmd.Context(), g)
			return say(cmd, err, "Mails sent: %d", n)
		}),
	}
}
