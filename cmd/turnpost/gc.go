package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// delayFirstCollection lets the heap reach 128 MB before the collector starts.
// Most commands then end without it, and a large turn is spared the many
// cycles of a small heap.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const percent = 3200 // of the runtime's first goal, 4 MB
	runtime.AddCleanup(new([64]byte), func(usual int) { debug.SetGCPercent(usual) }, debug.SetGCPercent(percent))
}
