package soldiers

import (
	"math"
	"math/big"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
)

// A battle that is too great or too slow to be fought one by one is fought in
// bulk. All of a side who have one kit are a band. Time goes in steps so short
// that the danger hardly changes within one: a part of a round in a slaughter,
// and many rounds in a stalemate. Each step throws dice for the dead of each band,
// so the cost follows the logarithm of the people, and not the rounds.

const (
	ticksPerRound = 1 << 20
	// stepsPerDeath makes a step so long that the most endangered has one chance in so many to die.
	stepsPerDeath = 64
	// lastRound is the highest number that a round is given.
	lastRound = 1_000_000_000
)

type band struct {
	kit
	squads []*squad
	alive  int
	// danger is the hits that a member meets with in a round, in units of 2^-dangerBits.
	danger big.Int
	// battered is those that it has met with so far, in parts of oneHit.
	battered int
	// A band of the weakened has no squads, but is one of the variants of the origin that has.
	origin   *band
	variants []*band
}

const dangerBits = 128

// army is a side that fights in bulk.
type army struct {
	side  *side
	enemy *army
	bands []*band
	// front counts the living who are not behind, and afraid those exposed who are so.
	front, afraid int
	// rounds counts those that it has acted in.
	rounds int
	// penalty is what fear and dazzling take from the exposed in this step.
	penalty int
	magic   *magic
}

func newArmy(s *side) *army {
	a, byKit := &army{side: s}, map[kit]*band{}
	for _, squad := range s.squads {
		into := byKit[squad.kit]
		if into == nil {
			into = &band{kit: squad.kit}
			byKit[squad.kit] = into
			a.bands = append(a.bands, into)
		}
		into.squads = append(into.squads, squad)
		into.alive += squad.standing()
		if !squad.behind {
			a.front += squad.standing()
		}
	}
	for _, f := range s.exposed() {
		if f.is(afraid) {
			a.afraid++
		}
		if f.wounds > 0 {
			band := byKit[f.squad.kit]
			band.battered += int(f.wounds) * oneHit / band.alive
		}
	}
	for _, f := range s.exposed() {
		if f.weakenedBy != 0 {
			band := byKit[f.squad.kit]
			band.alive--
			a.variant(band, f.kit).alive++
		}
	}
	return a
}

func (a *army) exposes(b *band) bool { return b.alive > 0 && b.behind == (a.front == 0) }

func (a *army) exposed() int {
	if a.front > 0 {
		return a.front
	}
	return a.side.alive
}

func (a *army) acts(b *band) bool { return b.alive > 0 && (a.exposes(b) || b.ranged()) }

func (a *army) canKill() bool {
	return slices.ContainsFunc(a.bands, func(b *band) bool { return a.acts(b) && b.deadly() || b.alive > 0 && b.blasts() })
}

// formArmies has the rest of a battle fought in bulk.
func (b *battle) formArmies() {
	attackers, defenders := newArmy(b.attackers), newArmy(b.defenders)
	attackers.enemy, defenders.enemy = defenders, attackers
	b.attackers.army, b.defenders.army = attackers, defenders
}

func (b *battle) inBulk() bool { return b.attackers.army != nil }

// bulkRound plays one round.
func (b *battle) bulkRound(acting []*army) {
	for left := int64(ticksPerRound); left > 0 && !b.over(); {
		longest := big.NewInt(left)
		if slices.ContainsFunc(acting, func(a *army) bool { return len(a.curses()) > 0 }) {
			longest.SetInt64(min(left, ticksPerRound/stepsPerCurse))
		}
		span := b.weigh(acting)
		if span == nil || span.Cmp(longest) > 0 {
			span = longest
		}
		b.step(acting, span)
		left -= span.Int64()
	}
	for _, a := range acting {
		a.rounds++
	}
}

// bulkEnding plays all further rounds of a battle to the death.
func (b *battle) bulkEnding(acting ...*army) {
	elapsed := new(big.Int)
	for !b.over() {
		span := b.weigh(acting)
		if span == nil {
			break
		}
		b.step(acting, span)
		for _, a := range acting {
			a.raiseLayers()
		}
		elapsed.Add(elapsed, span)
	}
	b.current().Through = b.round + atMost(elapsed.Div(elapsed, big.NewInt(ticksPerRound)), lastRound-b.round)
}

// weigh works out everyone's danger, and returns the ticks of a step that suits
// it; nil if nobody is in any.
func (b *battle) weigh(acting []*army) *big.Int {
	for _, a := range acting {
		a.magic = b.magicOf(a, len(acting) > 1)
	}
	for _, a := range acting {
		a.enemy.penalty = b.penaltyOf(a.enemy)
	}
	worst := new(big.Int)
	for _, a := range acting {
		b.endanger(a)
		for _, target := range a.enemy.bands {
			danger := &target.danger
			if target.creature != nil {
				danger = new(big.Int).Div(danger, big.NewInt(int64(target.pace())))
			}
			if danger.Cmp(worst) > 0 {
				worst.Set(danger)
			}
		}
	}
	if worst.Sign() == 0 {
		return nil
	}
	span := new(big.Int).Lsh(big.NewInt(ticksPerRound/stepsPerDeath), dangerBits)
	span.Div(span, worst)
	return span.Add(span, big.NewInt(1))
}

// step lets some ticks pass. Chance says who strikes first, as only one side can fall.
func (b *battle) step(acting []*army, span *big.Int) {
	first := b.dice.Below(len(acting))
	for i := range acting {
		if a := acting[(first+i)%len(acting)]; !b.over() {
			b.frighten(a, span)
			b.weakenInBulk(a, span)
			b.thin(a.enemy, span)
		}
	}
}

// thin throws for the dead of some ticks.
func (b *battle) thin(a *army, span *big.Int) {
	exposed, dead := a.exposed(), 0
	var hits big.Int
	for _, target := range a.bands {
		hits.Mul(&target.danger, span)
		hits.Div(&hits, big.NewInt(ticksPerRound))
		hits.Rsh(&hits, dangerBits-hitBits)
		n := b.dice.Successes(target.alive, target.suffer(&hits), oneHit)
		target.alive -= n
		dead += n
	}
	a.front = max(0, a.front-dead)
	a.side.alive -= dead
	a.afraid = b.dice.Split(a.afraid, exposed-dead, exposed)
	if a.side == b.attackers {
		b.current().AttackerLosses += dead
	} else {
		b.current().DefenderLosses += dead
	}
}

// shareDead draws each band's dead from its squads.
func (b *battle) shareDead(a *army) {
	for _, band := range a.bands {
		if band.origin != nil {
			continue
		}
		standing, dead := make([]int, len(band.squads)), -band.alive
		for _, weak := range band.variants {
			dead -= weak.alive
		}
		for i, s := range band.squads {
			standing[i] = s.standing()
			dead += standing[i]
		}
		a.side.alive += dead // the squads count them anew
		for i, n := range b.dice.Share(dead, standing) {
			band.squads[i].lose(n)
		}
	}
}

// healInBulk revives as many as the healers would on average.
func (b *battle) healInBulk(winners *side) {
	power := new(big.Int)
	for _, s := range winners.squads {
		if s.healer {
			power.Add(power, product(s.standing(), dice.MeanRoll(b.rules.HealRoll*s.amplify)))
		}
	}
	b.revive(winners, atMost(power, math.MaxInt))
}

func product(a, b int) *big.Int { return new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(int64(b))) }

// scale multiplies n by a fraction.
func scale(n *big.Int, times, over int) {
	if times != over {
		n.Mul(n, big.NewInt(int64(times)))
		n.Div(n, big.NewInt(int64(over)))
	}
}

func atMost(n *big.Int, limit int) int {
	if n.Cmp(big.NewInt(int64(limit))) > 0 {
		return limit
	}
	return int(n.Int64())
}
