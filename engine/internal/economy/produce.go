package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.HandleRegion(gather)
	turn.Handle(craft)
}

// output is how many of an item a unit can produce in a month.
func output(t *turn.Turn, u *world.Unit, item *rules.Item) (int, *turn.Refusal) {
	if item.Skill == nil {
		return 0, turn.Refuse(report.NotProducible, "No skill produces %s.", item.Plural)
	}
	if !t.UnitEffects(u).Allows(item.Lock) {
		return 0, t.Locked(u.Faction, &item.Entry)
	}
	needed := max(1, item.LevelsEach)
	if t.Level(u, item.Skill) < needed {
		return 0, noSkill(item.Skill, needed)
	}
	return u.People * (t.Level(u, item.Skill) / needed), nil
}

func noSkill(skill *rules.Skill, level int) *turn.Refusal {
	return turn.Refuse(report.NoSkill, "That takes level %d in %s.", level, skill.Name)
}

func noMaterial(item *rules.Item) *turn.Refusal {
	return turn.Refuse(report.NoMaterial, "The unit has no %s.", item.Plural)
}

func gather(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Gather]) {
	// Who finds a limit of 0 shares nothing, and so can't spoil it for others.
	type pool struct {
		item  *rules.Item
		limit int
	}
	var order []pool
	pools := map[pool]*claims{}
	counts := map[*world.Unit]int{}
	for _, req := range requests {
		n, refusal := output(t, req.Unit, req.Order.Item)
		t.Reject(req.Job, refusal)
		if refusal != nil {
			continue
		}
		p := pool{req.Order.Item, t.Goods(r.Land, req.Faction).Get(req.Order.Item)}
		if pools[p] == nil {
			pools[p] = &claims{}
			order = append(order, p)
		}
		pools[p].add(req.Unit, atMost(n, req.Order.Count))
		if req.Order.Count > 0 {
			counts[req.Unit] = req.Order.Count
		}
	}
	for _, p := range order {
		pools[p].share(t, r, p.limit, func(u *world.Unit, got, asked int) {
			why := "the land gives no more"
			if p.limit == 0 {
				why = "there is none here"
			}
			produced(t, u, p.item, got, shortOf(got, asked, why))
			countDown(t, u, counts[u]-got, orders.Gather{Item: p.item, Count: counts[u] - got})
		})
	}
}

func craft(t *turn.Turn, u *world.Unit, o orders.Craft) *turn.Refusal {
	able, refusal := output(t, u, o.Item)
	if refusal != nil {
		return refusal
	}
	able = atMost(able, o.Count)
	n := min(able, u.Items.Get(o.Item.Material))
	if n == 0 {
		return noMaterial(o.Item.Material)
	}
	u.Items.Add(o.Item.Material, -n)
	produced(t, u, o.Item, n, shortOf(n, able, "it has no more "+o.Item.Material.Plural))
	o.Count -= n
	countDown(t, u, o.Count, o)
	return nil
}

// atMost limits an output to the count that an order may name.
func atMost(n, count int) int {
	if count == 0 {
		return n
	}
	return min(n, count)
}

// countDown goes on with the rest of an order while any of its count is left.
func countDown(t *turn.Turn, u *world.Unit, left int, rest orders.Order) {
	if left > 0 {
		t.Pursue(u, rest)
	} else {
		t.EndPursuit(u)
	}
}

func produced(t *turn.Turn, u *world.Unit, item *rules.Item, n int, ending string) {
	u.Items.Add(item, n)
	t.Practise(u, item.Skill, u.People)
	t.Tell(u, report.Event{Kind: report.Produced, Item: item.Key, Amount: n}, "Produces %s%s", item.Amount(n), ending)
}
