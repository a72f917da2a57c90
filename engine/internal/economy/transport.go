package economy

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.HandleWorld(transport) }

// leg is a part of the way that goods can go in a month. The legs run in this order.
type leg int

const (
	toPost leg = iota
	betweenPosts
	fromPost
	legs
)

// shipment is an order whose way is open.
type shipment struct {
	turn.Request[orders.Transport]
	to *world.Unit
	// n is how many have been sent.
	n int
}

func transport(t *turn.Turn, requests []turn.Request[orders.Transport]) {
	var rounds [legs][]shipment
	for _, req := range requests {
		to, leg, refusal := wayOf(t, req.Unit, req.Order)
		t.Reject(req.Job, refusal)
		if refusal == nil {
			rounds[leg] = append(rounds[leg], shipment{Request: req, to: to})
		}
	}
	for i, round := range rounds {
		// Between posts all is sent before any arrives, so that no chain of them passes goods across the world.
		batch := 1
		if leg(i) == betweenPosts {
			batch = max(1, len(round))
		}
		for together := range slices.Chunk(round, batch) {
			dispatch(t, together)
		}
	}
	practiseSending(t, rounds)
}

func dispatch(t *turn.Turn, together []shipment) {
	for i := range together {
		s := &together[i]
		t.SetCurrent(&s.Job)
		t.Reject(s.Job, s.send(t))
	}
	for _, s := range together {
		if s.n > 0 {
			turn.Add(s.to, s.Order.Item, s.n)
			tellReceipt(t, s.Unit, goodsFor(s.to, s.Order.Item), s.n)
		}
	}
}

// practiseSending comes last, so that a new level changes no fare in mid-month.
func practiseSending(t *turn.Turn, rounds [legs][]shipment) {
	skill, done := t.Rules.Transport.Skill, map[*world.Unit]bool{}
	for _, round := range rounds {
		for _, s := range round {
			if u := s.Unit; s.n > 0 && u.Skills.Get(skill) > 0 && !done[u] {
				done[u] = true
				t.Practise(u, skill, u.People)
			}
		}
	}
}

// isPost reports whether a unit is a quartermaster who owns a finished building for one.
// A preview knows no stranger's skills, and goes by the building.
func isPost(t *turn.Turn, u *world.Unit, sender *world.Faction) bool {
	if !u.Owns() || u.Inside().Kind == nil || !u.Inside().Kind.Post || u.Inside().WorkLeft > 0 {
		return false
	}
	return t.Level(u, t.Rules.Transport.Skill) > 0 || t.Previewing && u.Faction != sender
}

// wayOf returns the unit that an order sends to, and the leg on which it does.
func wayOf(t *turn.Turn, u *world.Unit, o orders.Transport) (*world.Unit, leg, *turn.Refusal) {
	if o.Item != nil && o.Item.NoTransport {
		return nil, 0, turn.Refuse(report.BadTarget, "No %s can be transported; a unit must MOVE with them.", o.Item.Plural)
	}
	if to := t.Lookup(u, o.To); to != nil {
		leg, refusal := legBetween(t, u, to)
		if refusal == nil || to.Faction == u.Faction || t.Watch.Sees(u.Faction, to) {
			return to, leg, refusal
		}
	}
	return nil, 0, turn.Refuse(report.NoSuchUnit,
		"You see no unit %s, and the goods reach none. It must be friendly to you and in range, and it or the sender must be a post.", o.To)
}

func legBetween(t *turn.Turn, u, to *world.Unit) (leg, *turn.Refusal) {
	figures := t.Rules.Transport
	way, reach := fromPost, figures.FreeRange
	switch sends, takes := isPost(t, u, u.Faction), isPost(t, to, u.Faction); {
	case to == u:
		return 0, turn.Refuse(report.BadTarget, "That is the unit itself.")
	case t.OfTheLand(to.Faction):
		return 0, takesNothing(to)
	case !t.Accepts(to.Faction, u.Faction):
		return 0, notFriendly(to)
	case sends && takes:
		way, reach = betweenPosts, figures.Range+(t.Level(u, figures.Skill)+1)/figures.LevelsPerStep
	case takes:
		way = toPost
	case !sends:
		return 0, turn.Refuse(report.WrongUnit, "Neither this unit nor %s is a post: one with a level of %s that owns a finished %s.",
			to, figures.Skill.Name, postName(t.Rules)).About(to)
	}
	if steps := stepsBetween(u, to); steps > reach {
		return 0, turn.Refuse(report.OutOfRange, "%s is %d hexes away, and the goods go only %d.", to, steps, reach).About(to)
	}
	return way, nil
}

func stepsBetween(u, to *world.Unit) int { return u.Region().Distance(to.Region().Coord) }

func postName(rs *rules.Ruleset) string {
	for _, kind := range rs.Structures.All {
		if kind.Post {
			return kind.Name
		}
	}
	return "building for one"
}

// fare is what the sender pays for n of its goods.
func (s *shipment) fare(t *turn.Turn, n int) int {
	figures, item := t.Rules.Transport, s.Order.Item
	if item == nil || stepsBetween(s.Unit, s.to) <= figures.FreeRange {
		return 0
	}
	times := max(1, figures.FullFare-(t.Level(s.Unit, figures.Skill)+1)/figures.LevelsPerRebate)
	return world.AddWeight(0, world.AddWeight(0, n, item.Weight), figures.Price*times)
}

func (s *shipment) send(t *turn.Turn) *turn.Refusal {
	u, item := s.Unit, s.Order.Item
	n, refusal := portionOfMeans(t, u, s.Order.Amount, item)
	if n == 0 {
		return refusal
	}
	fare, ending := s.fare(t, n), ""
	if has := t.Means(u, nil, fare); has < fare {
		return turn.Refuse(report.CannotPay, "Sending %s so far costs $%d, and the unit has $%d at hand.", turn.Goods(item, n), fare, has)
	}
	if fare > 0 {
		t.Spend(u, nil, fare)
		ending = fmt.Sprintf(" for $%d", fare)
	}
	s.n = t.Spend(u, item, n)
	id, name := asSeenBy(t, u, s.to)
	t.Tell(u, report.Event{Kind: report.Transported, To: id, Item: rules.KeyOf(item), Amount: s.n}, "Sends %s to %s%s.", turn.Goods(item, s.n), name, ending)
	return refusal
}
