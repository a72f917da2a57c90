package economy

import (
	"github.com/turnpost/turnpost/engine/internal/towns"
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
	level := t.Level(u, item.Skill)
	if needed := max(1, item.LevelsEach, item.Level); level < needed {
		return 0, noSkill(item.Skill, needed)
	}
	if len(item.CookedFrom) > 0 {
		return u.People * portions(level), nil
	}
	effort := u.People*(level/max(1, item.LevelsEach)) + min(u.People, u.Items.Get(item.Tool))*item.ToolBonus
	return effort / max(1, item.Months), nil
}

// portions is how many a cook of some level makes of one food.
func portions(level int) int { return (level + 1) / 2 }

func noSkill(skill *rules.Skill, level int) *turn.Refusal {
	return turn.Refuse(report.NoSkill, "That takes level %d in %s.", level, skill.Name)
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
		n, limit, refusal := harvest(t, req.Unit, req.Order.Item)
		t.Reject(req.Job, refusal)
		if refusal != nil {
			continue
		}
		p := pool{req.Order.Item, limit}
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

// harvest is how much of a raw good a unit can take, and the limit of its hex.
func harvest(t *turn.Turn, u *world.Unit, item *rules.Item) (able, limit int, refusal *turn.Refusal) {
	// The skill comes first, as it takes that to know whether a rare good is there.
	able, refusal = output(t, u, item)
	if refusal != nil {
		return 0, 0, refusal
	}
	if !t.Rules.HasLocalEconomy() {
		return able, t.Goods(u.Region().Land, u.Faction).Get(item), t.Exploit(u)
	}
	limit = monthlyYield(t, u.Region(), item)
	if limit == 0 {
		return 0, 0, turn.Refuse(report.WrongPlace, "This hex has no %s among its products.", item.Plural)
	}
	return able, limit, t.Exploit(u)
}

func craft(t *turn.Turn, u *world.Unit, o orders.Craft) *turn.Refusal {
	able, refusal := output(t, u, o.Item)
	if refusal != nil {
		return refusal
	}
	able = atMost(able, o.Count)
	each := 1
	if len(o.Item.CookedFrom) > 0 {
		each = portions(t.Level(u, o.Item.Skill))
	}
	recipe := recipeFor(o.Item)
	lots, lacking := recipe.within(t, u, (able+each-1)/each)
	if lots == 0 && o.Item.Material != nil {
		return noMaterial(o.Item.Material.Plural)
	}
	if refusal := t.Exploit(u); refusal != nil {
		return refusal
	}
	recipe.use(t, u, lots)
	n := min(able, lots*each)
	ending := shortOf(n, able, "it has no more "+lacking)
	if able == 0 {
		ending = ", as it has too few workers to finish one in a month."
	}
	produced(t, u, o.Item, n, ending)
	towns.NoteWork(t, u.Region(), n)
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
	turn.Add(u, item, n)
	t.Practise(u, item.Skill, u.People)
	t.Tell(u, report.Event{Kind: report.Produced, Item: item.Key, Amount: n}, "Produces %s%s", item.Amount(n), ending)
}
