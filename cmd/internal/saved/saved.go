// Package saved opens a report as a player has saved it, and finds its rules.
package saved

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/turnpost/turnpost/cmd/internal/input"
	"github.com/turnpost/turnpost/internal/charset"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Report is a report with all that it takes to check orders against it.
type Report struct {
	*report.Report
	JSON  []byte
	Rules *rules.Ruleset
	// Caveat is set if the Rules may not be the game's. It is a paragraph for the player.
	Caveat string
}

// Open reads a JSON report, or the mail or zip file that holds one. ruleset
// names its rules, or is "" to have them found.
func Open(path, ruleset string) (*Report, error) {
	r, enclosed, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return r, r.findRules(path, ruleset, enclosed)
}

func readFile(path string) (*Report, []file, error) {
	data, err := input.Read(path)
	if err != nil {
		return nil, nil, err
	}
	r, enclosed, err := read(data)
	return r, enclosed, input.InFile(path, err)
}

// read also returns the files that came with the report.
func read(data []byte) (*Report, []file, error) {
	files, packed, err := unpack(data)
	if err != nil {
		return nil, nil, err
	}
	if !packed {
		r, err := parse(data)
		return r, nil, err
	}
	for _, f := range files {
		if isReport, _ := filepath.Match("report*.json", f.name); isReport {
			r, err := parse(f.data)
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", f.name, err)
			}
			return r, files, nil
		}
	}
	return nil, nil, errors.New("it holds no JSON report; if your reports come without one, send the order OPTION JSON 1")
}

func parse(data []byte) (*Report, error) {
	text, err := charset.Decode(data, "")
	if err != nil {
		return nil, err
	}
	r, err := report.Parse([]byte(text))
	return &Report{Report: r, JSON: []byte(text)}, err
}
