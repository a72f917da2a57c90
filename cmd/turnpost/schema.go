package main

import (
	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/report"
)

var schemaOf = map[string]func() ([]byte, error){
	"report": report.Schema,
	"rules":  rulesjson.Schema,
	"check":  ack.Schema,
}

func (a *app) schema() *cobra.Command {
	return &cobra.Command{
		Use:   "schema [report|rules|check]",
		Short: "Print the JSON Schema of the report, the JSON rulebook or an acknowledgement",
		Args:  cobra.MaximumNArgs(1),
		RunE: a.plain(func(cmd *cobra.Command, args []string) error {
			name := append(args, "report")[0]
			if schemaOf[name] == nil {
				return usage("there are schemas of report, rules and check, not of %q", name)
			}
			schema, err := schemaOf[name]()
			return emit(cmd, schema, err)
		}),
	}
}
