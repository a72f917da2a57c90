package host

import "github.com/turnpost/turnpost/report"

// Schema returns the JSON Schema of the reports.
func Schema() ([]byte, error) { return report.Schema() }
