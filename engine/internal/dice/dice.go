// Package dice is all the chance in a game. It uses integers only, so that a
// turn gives the same result on every machine.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// Dice is one stream of chance.
type Dice struct{ source rand.PCG }

// New returns the stream for one purpose in a game. Its seed is hashed, so
// that what players see of one stream tells nothing of another.
func New(seed uint64, purpose string, numbers ...int) *Dice {
	var buffer [96]byte
	key := binary.BigEndian.AppendUint64(buffer[:0], seed)
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint64(key, uint64(n))
	}
	sum := sha256.Sum256(append(key, purpose...))
	d := &Dice{}
	d.source.Seed(binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:]))
	return d
}

// Below returns a number from 0 to n-1.
func (d *Dice) Below(n int) int {
	high, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(high)
}

// Chance is true k times in n.
func (d *Dice) Chance(k, n int) bool { return d.Below(n) < k }

// Percent is true p times in a hundred.
func (d *Dice) Percent(p int) bool { return d.Chance(p, 100) }

// Round is n / of, rounded up with the chance of its fraction.
func (d *Dice) Round(n, of int) int { return (n + d.Below(of)) / of }

// Roll is the sum of two dice of n/2 sides.
func (d *Dice) Roll(n int) int {
	sides := max(1, n/2)
	return 2 + d.Below(sides) + d.Below(sides)
}

// MeanRoll is what Roll gives on average.
func MeanRoll(n int) int { return max(1, n/2) + 1 }

// Pick returns one of a list that is not empty.
func Pick[T any](d *Dice, list []T) T { return list[d.Below(len(list))] }

// Shuffle puts a list in random order.
func Shuffle[T any](d *Dice, list []T) { Sample(d, list, len(list)) }

// Sample moves up to n random members of a list to its front, and returns them.
func Sample[T any](d *Dice, list []T, n int) []T {
	n = min(n, len(list))
	for i := range n {
		j := i + d.Below(len(list)-i)
		list[i], list[j] = list[j], list[i]
	}
	return list[:n]
}

// exactCoins is the most coins that are tossed one by one.
const exactCoins = 1 << 20

// heads tosses n coins.
func (d *Dice) heads(n int) int {
	if n > exactCoins {
		// Four times the coins have twice the spread.
		quarter := n / 4
		return min(max(2*d.heads(quarter)+quarter+d.heads(n%4), 0), n)
	}
	count := 0
	for ; n >= 64; n -= 64 {
		count += bits.OnesCount64(d.source.Uint64())
	}
	return count + bits.OnesCount64(d.source.Uint64()&(1<<n-1))
}

// Successes makes a number of tries, each with a chance of k in n. It compares
// all tries with the binary digits of k/n at once, so a crowd is cheap.
func (d *Dice) Successes(tries, k, n int) int {
	if k >= n {
		return tries
	}
	successes := 0
	for undecided := tries; undecided > 0 && k > 0; {
		decided := d.heads(undecided)
		undecided -= decided
		k *= 2
		if k >= n {
			k -= n
			successes += decided
		}
	}
	return successes
}

// Share draws a pool's worth of tickets from the requests, uniformly and
// without replacement, and returns what each gets.
func (d *Dice) Share(pool int, requests []int) []int {
	shares, open := make([]int, len(requests)), append([]int(nil), requests...)
	if sum(open) <= pool {
		return open
	}
	// Each ticket tosses a coin. If the heads fit the pool they all win and the
	// tails go on; if not, the tails all lose and the heads go on.
	heads := make([]int, len(open))
	for pool > 0 {
		for i, tickets := range open {
			heads[i] = d.heads(tickets)
		}
		if total := sum(heads); total > pool {
			copy(open, heads)
		} else {
			pool -= total
			for i, won := range heads {
				shares[i] += won
				open[i] -= won
			}
		}
	}
	return shares
}

// Deal gives each of some groups' members as many of n things as any other, and those
// that are left over one each, by lot. Not all groups may be empty.
func (d *Dice) Deal(n int, members []int) []int {
	total := sum(members)
	shares := d.Share(n%total, members)
	for i, count := range members {
		shares[i] += n / total * count
	}
	return shares
}

// Scatter gives each of n things to one of the weights' owners, in proportion.
// Not all weights may be zero.
func (d *Dice) Scatter(n int, weights []int) []int {
	// Each owner in turn costs a toss for all that is left. Halving gives the
	// same odds for much less, but other throws.
	const mostTosses = 1 << 30
	if len(weights)*min(n, exactCoins) > mostTosses {
		return d.scatterByHalves(n, weights, nil)
	}
	shares, rest := make([]int, len(weights)), sum(weights)
	for i, weight := range weights {
		if weight > 0 && n > 0 {
			shares[i] = d.Successes(n, weight, rest)
			n -= shares[i]
			rest -= weight
		}
	}
	return shares
}

// scatterByHalves appends the shares.
func (d *Dice) scatterByHalves(n int, weights, shares []int) []int {
	if len(weights) == 1 {
		return append(shares, n)
	}
	front, back := weights[:len(weights)/2], weights[len(weights)/2:]
	toFront := d.Successes(n, sum(front), sum(weights))
	shares = d.scatterByHalves(toFront, front, shares)
	return d.scatterByHalves(n-toFront, back, shares)
}

// Split is the part of a total that stays when kept out of old people do.
func (d *Dice) Split(total, kept, old int) int {
	if old == 0 {
		return 0
	}
	return total/old*kept + d.Successes(total%old, kept, old)
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}
