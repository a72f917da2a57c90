package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/edit"
	"github.com/turnpost/turnpost/cmd/internal/host"
)

func (a *app) redo() *cobra.Command {
	var plan host.Redo
	var mend edit.Mending
	cmd := &cobra.Command{
		Use:   "redo --from N",
		Short: "Play turn N and all later ones again with their stored orders, and mail the reports that change",
		Example: `  turnpost rules update mended && turnpost redo --from 7
  turnpost export --turn 6 > world.json && $EDITOR world.json && turnpost redo --from 7 --edit world.json`,
		Args: cobra.NoArgs,
	}
	from := turnFlag(cmd, "from", "the first turn to play again")
	flags := cmd.Flags()
	flags.StringVar(&mend.File, "edit", "", "start from this `file`, an edited export of the turn before")
	flags.StringVar(&mend.Reason, "reason", "", "why it was edited, for the log")
	flags.BoolVar(&mend.Undo, "undo-edit", false, "first take back the last edit made before turn N")
	flags.BoolVar(&plan.KeepRules, "keep-rules", false, "leave a rules update since the last turn for the turns to come")
	flags.BoolVar(&plan.DryRun, "dry-run", false, "only list what would change")
	cmd.MarkFlagsMutuallyExclusive("edit", "undo-edit")
	cmd.RunE = a.onGame(func(cmd *cobra.Command, g *host.Game, _ []string) error {
		prepareHeap()
		plan.From = *from
		edited, done, err := edit.Redo(g, plan, mend)
		if len(edited) > 0 {
			err = say(cmd, err, "In the world after turn %d:\n  %s", plan.From-1, strings.Join(edited, "\n  "))
		}
		return say(cmd, err, "%s", redoText(plan, done))
	})
	return require(cmd, "from")
}

func redoText(plan host.Redo, done host.Redone) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s turns %d to %d again", tense(plan.DryRun, "Would play", "Played"), plan.From, done.Reached)
	if done.NewRules {
		out.WriteString(", under the updated rules")
	}
	out.WriteString(".\n")
	if done.Reached < done.Last {
		fmt.Fprintf(&out, "The game then ends with turn %d, and the turns up to %d are gone.\n", done.Reached, done.Last)
	}
	if len(done.Changed) == 0 {
		return out.String() + "No report differs, and nobody is mailed."
	}
	out.WriteString("These reports differ:\n")
	for _, faction := range slices.Sorted(maps.Keys(done.Changed)) {
		turns := strings.Trim(fmt.Sprint(done.Changed[faction]), "[]")
		fmt.Fprintf(&out, "  faction %d: turn %s", faction, strings.ReplaceAll(turns, " ", ", "))
		if n := done.Stray[faction]; n > 0 {
			fmt.Fprintf(&out, "; orders for a unit or city that it no longer has: %d", n)
		}
		if slices.Contains(done.Lost, faction) {
			out.WriteString("; IT IS THEN OUT OF THE GAME")
		}
		out.WriteString("\n")
	}
	return out.String() + tense(plan.DryRun, "Nothing is changed or mailed.", `They are queued. The deadline stays; "turnpost postpone" gives players more time.`)
}
