package soldiers

import (
	"fmt"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// A report details this many rounds, and this many spells in each.
const (
	maxRounds = 20
	maxNotes  = 30
)

// The limits on fighting one by one. A move is one attack that a fighter has in a round,
// or one whom a spell has to choose among. Each death earns a battle more of them,
// so it is those that drag on which run out.
const (
	maxOneByOne     = 300_000
	movesPerBattle  = 3_000_000
	movesPerDeath   = 300
	movesPerHex     = 15_000_000
	movesPerFaction = 30_000_000 // in the battles that it begins
)

var (
	movesInHex   = turn.NewTable[*world.Region, int]()
	movesBegunBy = turn.NewTable[*world.Faction, int]()
)

type battle struct {
	turn                 *turn.Turn
	rules                *rules.MusterRules
	dice                 *dice.Dice
	region               *world.Region
	attackers, defenders *side
	record               report.Battle
	round                int
	queue                []*fighter
	// moves are those made, and movesLeft those that earlier battles have left.
	moves, movesLeft int
	// winners is nil until the end, and after a draw.
	winners *side
	// loads are the weights aboard the fleets for which spoils have been weighed.
	loads passage.Loads
}

func newBattle(t *turn.Turn, r *world.Region) *battle {
	b := &battle{turn: t, rules: t.Rules.Muster, dice: t.Dice(r), region: r, attackers: &side{}, defenders: &side{}, loads: passage.Loads{}}
	b.record = turn.NewBattle(r)
	b.attackers.enemy, b.defenders.enemy = b.defenders, b.attackers
	return b
}

func (b *battle) sides() [2]*side { return [2]*side{b.attackers, b.defenders} }

func (b *battle) over() bool { return b.attackers.alive == 0 || b.defenders.alive == 0 }

// fight goes one by one as far as the limits allow, and then on in bulk.
func (b *battle) fight(begunBy *world.Faction) {
	inHex, byFaction := movesInHex.In(b.turn), movesBegunBy.In(b.turn)
	b.movesLeft = min(movesPerHex-inHex[b.region], movesPerFaction-byFaction[begunBy])
	if b.exceeds(min(maxOneByOne, b.movesLeft)) {
		b.formArmies()
	} else {
		b.attackers.formRanks()
		b.defenders.formRanks()
	}
	b.fightRounds()
	b.winners = b.victors()
	if b.winners != nil && !b.over() {
		b.pursue(b.winners)
	}
	if b.inBulk() {
		b.shareDead(b.attackers.army)
		b.shareDead(b.defenders.army)
	}
	inHex[b.region] += b.moves
	byFaction[begunBy] += b.moves
}

// exceeds reports whether the first round has more moves than some limit.
func (b *battle) exceeds(limit int) bool {
	for _, s := range b.sides() {
		for _, squad := range s.squads {
			if limit -= min(squad.people, maxOneByOne+1) * squad.moves(); limit < 0 {
				return true
			}
		}
	}
	return false
}

func (b *battle) fightRounds() {
	b.openingRound()
	for !b.decided() && (b.attackers.canKill() || b.defenders.canKill()) {
		if !b.inBulk() && b.outOfMoves() {
			b.formArmies()
		}
		b.beginRound()
		if b.inBulk() && b.round > maxRounds && b.rules.Rout == nil {
			b.bulkEnding(b.attackers.army, b.defenders.army)
			return
		}
		b.play(b.attackers, b.defenders)
	}
}

// openingRound plays the first round, if an assassin or a better tactician makes it one of its own.
func (b *battle) openingRound() {
	better, role := b.attackers, "attackers"
	if b.defenders.tactics > b.attackers.tactics {
		better, role = b.defenders, "defenders"
	}
	lead := better.tactics - better.enemy.tactics
	switch odds := b.rules.Odds; {
	case b.record.Assassination:
		b.beginRound()
		b.note("The assassin strikes first, and has this round alone.")
		b.play(b.attackers)
	case lead > 0 && odds == nil:
		b.beginRound()
		b.note("The %s have the better tactician, and a free round.", role)
		b.play(better)
	case lead > 0 && odds.MostTactics > 0:
		b.beginRound()
		better.edge = min(lead, odds.MostTactics)
		b.note("The %s have the better tactician, who adds %d in this round.", role, better.edge)
		b.play(b.attackers, b.defenders)
		better.edge = 0
	}
}

func (b *battle) outOfMoves() bool {
	return b.moves >= min(b.movesLeft, movesPerBattle+movesPerDeath*(len(b.attackers.fallen)+len(b.defenders.fallen)))
}

func (b *battle) beginRound() {
	b.round++
	if b.round <= maxRounds {
		b.record.Rounds = append(b.record.Rounds, report.Round{Number: b.round})
	} else {
		b.current().Through = b.round
	}
}

func (b *battle) current() *report.Round { return &b.record.Rounds[len(b.record.Rounds)-1] }

func (b *battle) note(format string, args ...any) {
	if round := b.current(); len(round.Notes) < maxNotes {
		round.Notes = append(round.Notes, fmt.Sprintf(format, args...))
	}
}

// play fights the round that has begun, in which one side acts or both do.
func (b *battle) play(acting ...*side) {
	b.raiseLayers(b.attackers)
	b.raiseLayers(b.defenders)
	if !b.inBulk() {
		b.playOneByOne(acting)
		return
	}
	armies := make([]*army, len(acting))
	for i, s := range acting {
		armies[i] = s.army
	}
	b.bulkRound(armies)
}

func (b *battle) playOneByOne(acting []*side) {
	b.queue = b.queue[:0]
	for _, s := range acting {
		b.queue = append(append(b.queue, s.front...), s.back...)
	}
	dice.Shuffle(b.dice, b.queue)
	attackers, defenders := b.attackers.alive, b.defenders.alive
	// Only spells make moves within a round, and so may cut it short.
	before, moves := b.moves, len(b.queue)
	for _, f := range b.queue {
		if b.over() || b.moves > before && b.outOfMoves() {
			break
		}
		if f.dead() {
			continue
		}
		moves += f.moves() - 1
		if f.talent.Special != nil {
			b.unleash(f)
		}
		if f.acts() && !b.over() {
			b.act(f)
		}
	}
	b.moves += moves
	b.current().AttackerLosses += attackers - b.attackers.alive
	b.current().DefenderLosses += defenders - b.defenders.alive
}

func (b *battle) act(f *fighter) {
	if f.shieldstone {
		f.side.shields += f.amplify
	}
	switch {
	case f.spell != nil:
		b.cast(f)
	case f.reloading > 0:
		f.reloading--
	default:
		for n := f.strokes; n > 0 && !b.over(); n-- {
			b.strike(f, dice.Pick(b.dice, f.side.enemy.exposed()))
		}
	}
	f.ailments &^= dazzled
}
