package soldiers

import (
	"math/big"

	"github.com/turnpost/turnpost/engine/internal/turn"
)

// A band of creatures keeps no wounds, but only how many hits a member has met with
// on average. As hits fall at random, that tells how many of the living have one left.

// Hits are counted in parts of oneHit.
const (
	hitBits = 30
	oneHit  = 1 << hitBits
)

// suffer adds the hits that each member meets with in a step, and returns its chance
// to die of them, out of oneHit.
func (b *band) suffer(hits *big.Int) int {
	const most = oneHit << 20
	n := atMost(hits, most)
	frail := frailty(b.hits(), b.battered+n/2)
	b.battered = min(b.battered+n, most)
	return min(turn.Part(n, frail, oneHit), oneHit)
}

// frailty is the part of the living, out of oneHit, whom the next hit kills. It is
// Erlang's loss formula.
func frailty(hits, battered int) int {
	frail := oneHit
	for wounds := 1; wounds < hits && frail > 0; wounds++ {
		flow := turn.Part(battered, frail, oneHit)
		frail = turn.Part(oneHit, flow, wounds*oneHit+flow)
	}
	return frail
}

// pace is how many hits make as much of a change to a band as one does to people.
func (b *band) pace() int {
	root := 1
	for (root+1)*(root+1) <= b.hits() {
		root++
	}
	return root
}
