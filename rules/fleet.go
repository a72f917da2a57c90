package rules

// Fleet is the figures of some hulls that sail together.
type Fleet struct {
	Capacity, Sailors, Speed int
	Flies                    bool
}

// FleetOf sums up hulls. They go at the pace of the slowest, and fly only if all do.
func FleetOf(hulls Counts[*ShipType]) Fleet {
	var f Fleet
	for i, h := range hulls {
		f.Capacity += h.N * h.Of.Capacity
		f.Sailors += h.N * h.Of.Sailors
		f.Flies = h.Of.Flies && (f.Flies || i == 0)
		if i == 0 || h.Of.Speed < f.Speed {
			f.Speed = h.Of.Speed
		}
	}
	return f
}
