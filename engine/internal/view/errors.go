package view

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// listedErrors sorts errors by line, and lists no more than the limit.
func listedErrors(all []report.Error) []report.Error {
	listed := slices.SortedStableFunc(slices.Values(all), func(a, b report.Error) int { return a.Line - b.Line })
	if extra := len(listed) - orders.MaxFaults; extra > 0 {
		listed = append(listed[:orders.MaxFaults], report.Error{
			Code: report.OverLimit,
			Text: fmt.Sprintf("There are %d more errors; the limit of errors listed is %d.", extra, orders.MaxFaults),
		})
	}
	return orEmpty(listed)
}
