package turn

// Table is a map that one system keeps to itself, and that is empty as each
// turn begins. What several systems share belongs in UnitState or FactionState.
type Table[K comparable, V any] struct{ index int }

// tableMakers is filled at start-up, with a maker of each Table's map and each Slot's value.
var tableMakers []func() any

// NewTable declares a table. It is for package-level variables.
func NewTable[K comparable, V any]() Table[K, V] {
	tableMakers = append(tableMakers, func() any { return map[K]V{} })
	return Table[K, V]{len(tableMakers) - 1}
}

// In returns the table's contents in a turn.
func (table Table[K, V]) In(t *Turn) map[K]V { return t.tables[table.index].(map[K]V) }

// Slot is like a Table, for a single value that is zero as each turn begins.
type Slot[V any] struct{ index int }

// NewSlot declares a slot. It is for package-level variables.
func NewSlot[V any]() Slot[V] {
	tableMakers = append(tableMakers, func() any { return new(V) })
	return Slot[V]{len(tableMakers) - 1}
}

// In points to the slot's value in a turn.
func (slot Slot[V]) In(t *Turn) *V { return t.tables[slot.index].(*V) }
