package main

import "github.com/spf13/cobra"

func (a *app) rules() *cobra.Command { return parent("rules", "Copy, check, apply or print a ruleset") }

func (a *app) schema() *cobra.Command { return parent("schema", "Print the report's JSON Schema") }
