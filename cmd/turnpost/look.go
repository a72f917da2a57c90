package main

import (
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/host"
)

func (a *app) status() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Show the turn, the deadline, who has sent orders, and the outbox",
		Args:  cobra.NoArgs,
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
			status, err := g.Status()
			if err != nil {
				return err
			}
			if !asJSON {
				return status.Write(cmd.OutOrStdout())
			}
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			return encoder.Encode(status)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func (a *app) report() *cobra.Command {
	var format string
	cmd := &cobra.Command{Use: "report FACTION", Short: "Print a faction's report", Args: cobra.ExactArgs(1)}
	turn := turnFlag(cmd, "turn", "the turn (default: the faction's last)")
	cmd.Flags().StringVar(&format, "format", string(host.Text), "text, json or html")
	cmd.RunE = a.onGame(func(cmd *cobra.Command, g *host.Game, args []string) error {
		faction, err := factionNumber(args[0])
		if err != nil {
			return err
		}
		if !slices.Contains([]host.Format{host.Text, host.JSON, host.HTML}, host.Format(format)) {
			return usage("--format is text, json or html, not %q", format)
		}
		data, err := g.Report(faction, *turn, host.Format(format))
		if err == nil {
			_, err = cmd.OutOrStdout().Write(data)
		}
		return err
	})
	return cmd
}

func (a *app) export() *cobra.Command {
	cmd := &cobra.Command{Use: "export", Short: "Print the world file", Args: cobra.NoArgs}
	turn := turnFlag(cmd, "turn", "the world after this turn (default: the last)")
	cmd.RunE = a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
		return g.Export(*turn, cmd.OutOrStdout())
	})
	return cmd
}

func (a *app) log() *cobra.Command {
	return &cobra.Command{
		Use:   "log",
		Short: "List the turns, the changes between them, and what became of each mail",
		Args:  cobra.NoArgs,
		RunE: a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
			return g.WriteLog(cmd.OutOrStdout())
		}),
	}
}

func (a *app) worldMap() *cobra.Command { return parent("map", "Draw the world as SVG") }
