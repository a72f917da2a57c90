// Package rulesjson writes the rulebook for programs: a ruleset's figures, and
// what follows from them that a tool would else have to work out.
package rulesjson

import (
	"encoding/json"

	"github.com/turnpost/turnpost/rules"
)

// Format is the version of the layout.
const Format = 1

// Book is the whole file.
type Book struct {
	Format int    `json:"format" jsonschema:"Version of this layout."`
	Name   string `json:"name" jsonschema:"The name that the ruleset gives itself."`
	Hash   string `json:"hash" jsonschema:"What a report under these rules has as its rules_hash."`

	Movement Movement `json:"movement" jsonschema:"Where units can go, and at what cost."`
	Phases   []Phase  `json:"phases" jsonschema:"The phases of a turn, in order."`
	Orders   []Order  `json:"orders" jsonschema:"Each form of each order."`
	Catalogs

	Figures json.RawMessage `json:"figures"`
}

// Of resolves a ruleset.
func Of(rs *rules.Ruleset) *Book {
	return &Book{
		Format: Format, Name: rs.Name, Hash: rs.Hash(),
		Movement: movementOf(rs), Phases: phasesOf(rs), Orders: ordersOf(rs), Catalogs: catalogsOf(rs), Figures: rs.Figures(),
	}
}

// JSON prints a ruleset's book.
func JSON(rs *rules.Ruleset) ([]byte, error) {
	data, err := json.MarshalIndent(Of(rs), "", " ")
	return append(data, '\n'), err
}

// FileName is what the book of the rules with some hash is called in mail.
func FileName(hash string) string { return "rules-" + hash + ".json" }
