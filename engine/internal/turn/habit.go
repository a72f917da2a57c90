package turn

// IsAutoTax reports whether a job comes of the unit's AUTOTAX flag, and of no order.
func (t *Turn) IsAutoTax(job Job) bool { return job.Command == t.parsed[autoTax] }
