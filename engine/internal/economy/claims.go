package economy

import (
	"sort"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// claims gathers what units ask of one of a region's pools. Each unit of it is
// one ticket, so splitting a request gains nothing.
type claims struct {
	units   []*world.Unit
	tickets []int
	total   int
}

func (c *claims) add(u *world.Unit, tickets int) {
	c.units = append(c.units, u)
	c.tickets = append(c.tickets, tickets)
	c.total += tickets
}

// share hands out the pool, in proportion, in turns or by lot if it is too small.
func (c *claims) share(t *turn.Turn, r *world.Region, pool int, grant func(u *world.Unit, got, asked int)) {
	shares := c.tickets
	if c.total > pool && t.Rules.Shares == rules.ByProportion {
		shares = c.inProportion(pool)
	} else if c.total > pool && t.Rules.HasLots() {
		shares = c.inTurns(pool)
	} else if c.total > pool {
		shares = t.Dice(r).Share(pool, c.tickets)
	}
	for i, u := range c.units {
		grant(u, shares[i], c.tickets[i])
	}
}

// inProportion gives each in turn its ask's part of what is left.
func (c *claims) inProportion(pool int) []int {
	shares, asks := make([]int, len(c.tickets)), c.total
	for i, ask := range c.tickets {
		shares[i] = min(ask, turn.Part(pool, ask, asks))
		pool -= shares[i]
		asks -= ask
	}
	return shares
}

// shareStock is share for a market, which rounds a proportion up with the chance of
// its fraction. deal returns how many were taken, and the rest is left for the others.
func (c *claims) shareStock(t *turn.Turn, r *world.Region, stock int, deal func(u *world.Unit, got, asked int) int) {
	if t.Rules.Shares != rules.ByProportion {
		c.share(t, r, stock, func(u *world.Unit, got, asked int) { deal(u, got, asked) })
		return
	}
	asks := c.total
	for i, ask := range c.tickets {
		got := ask
		if asks > stock {
			got = turn.Part(stock, ask, asks)
			// The products may overflow, but their difference is right.
			if fraction := stock*ask - got*asks; fraction > 0 && t.Dice(r).Chance(fraction, asks) {
				got++
			}
		}
		stock -= deal(c.units[i], got, ask)
		asks -= ask
	}
}

// inTurns lets the factions take one at a time, so that asking for more wins no
// larger share. The claims come by initiative, and a faction's are met in their order.
func (c *claims) inTurns(pool int) []int {
	var factions []*world.Faction
	wanted := map[*world.Faction]int{}
	for i, u := range c.units {
		if _, listed := wanted[u.Faction]; !listed {
			factions = append(factions, u.Faction)
		}
		wanted[u.Faction] += c.tickets[i]
	}
	takenIn := func(rounds int) (total int) {
		for _, f := range factions {
			total += min(wanted[f], rounds)
		}
		return total
	}
	rounds := sort.Search(pool, func(n int) bool { return takenIn(n+1) > pool })
	spare, due := pool-takenIn(rounds), map[*world.Faction]int{}
	for _, f := range factions {
		due[f] = min(wanted[f], rounds+min(spare, 1))
		spare -= max(0, due[f]-rounds)
	}
	shares := make([]int, len(c.units))
	for i, u := range c.units {
		shares[i] = min(c.tickets[i], due[u.Faction])
		due[u.Faction] -= shares[i]
	}
	return shares
}

// shortOf ends the sentence of a request that was not met in full.
func shortOf(got, asked int, why string) string {
	if got == asked {
		return "."
	}
	return ", as " + why + "."
}
