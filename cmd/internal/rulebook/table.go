package rulebook

import (
	"fmt"
	"slices"
	"strings"
)

// code is a cell that a player would type.
type code string

// table lays out a row for each entry, under headings separated by |. A zero
// is left blank, and a column or table with nothing in it is left out.
func table[T any](entries []T, headings string, row func(T) []any) string {
	if len(entries) == 0 {
		return ""
	}
	header := strings.Split(headings, "|")
	rows := each(entries, func(entry T) []string { return each(row(entry), cell) })
	var out strings.Builder
	for _, line := range slices.Concat([][]string{header, slices.Repeat([]string{"---"}, len(header))}, rows) {
		for i, text := range line {
			if slices.ContainsFunc(rows, func(row []string) bool { return row[i] != "" }) {
				out.WriteString("| " + text + " ")
			}
		}
		out.WriteString("|\n")
	}
	return out.String()
}

// caseTable lays out pairs of a case and its value, but for those whose value is blank.
func caseTable(headings string, rows [][]any) string {
	return table(only(rows, func(row []any) bool { return cell(row[1]) != "" }), headings, func(row []any) []any { return row })
}

func cell(value any) string {
	switch value := value.(type) {
	case markdown:
		return string(value)
	case code:
		return when(value != "", "`%s`", strings.ReplaceAll(string(value), "|", `\|`))
	}
	return when(value != 0, "%s", linking(fmt.Sprint(value)))
}
