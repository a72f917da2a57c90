package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// How far the heap may grow between collections, in percent. Nearly all that a
// turn allocates stays in use, so to collect during one is wasted work.
const (
	usualGC = 150
	turnGC  = 400
)

func paceCollector(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// turnHeap is about what a turn of 10,000 units takes.
const turnHeap = 64 << 20

// ballast counts as in use, and so puts off the first collection. It is never touched, so it takes no memory.
//
//lint:ignore U1000 only the collector reads it
var ballast []byte

// prepareHeap readies the memory for playing turns.
func prepareHeap() {
	paceCollector(turnGC)
	ballast = make([]byte, turnHeap*100/turnGC)
	// The next allocations take this room's place. In small pages, that is a tenth of such a turn's time.
	adviseHugePages(make([]byte, turnHeap))
	runtime.GC()
}
