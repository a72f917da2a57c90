package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

// builtKind is the kind of a lot on which something stands, or nil.
func (l Lot) builtKind(rs *rules.Ruleset) *rules.Lot {
	if !l.Built {
		return nil
	}
	return rs.Lots.Find(l.Kind)
}

// legend explains the letters of a plan's built lots.
func (p Plan) legend(rs *rules.Ruleset) (entries []string) {
	for _, lot := range p.Lots {
		if kind := lot.builtKind(rs); kind != nil && !slices.Contains(entries, kind.Symbol+" "+kind.Name) {
			entries = append(entries, kind.Symbol+" "+kind.Name)
		}
	}
	return entries
}

// cityNotes says what holding a city wins and who has the first claim to it, or returns "".
func (r *Report) cityNotes(c *City, rs *rules.Ruleset) string {
	if c.Besieger == 0 {
		return c.victoryNote(rs)
	}
	return strings.TrimSpace(c.victoryNote(rs) + " It is besieged by " + r.partyName(c.Besieger) + ", which has the first claim to it.")
}

// victoryNote says what holding the city wins, or returns "".
func (c *City) victoryNote(rs *rules.Ruleset) string {
	if wonder := rs.Buildings.Find(c.Wonder); wonder != nil {
		return "It has the " + wonder.Name + "; holding that for " + english.Count(wonder.WinsAfter, "turn") + " wins the game."
	}
	if !c.Atlantis || !rs.HasVictory() || rs.Realm.Atlantis == nil {
		return ""
	}
	text := "Holding it for " + english.Count(rs.Realm.Atlantis.HoldTurns, "turn") + " wins the game"
	if c.Own != nil {
		text += "; you have held it for " + english.Count(c.Own.HeldTurns, "turn")
	}
	return text + "."
}

// figures describe an own city.
func (c *City) figures(rs *rules.Ruleset) (l figureList) {
	own := c.Own
	yields := own.Yields.String()
	if own.Focus != "" {
		yields += "; focus on " + own.Focus
	}
	l.add("Yields", yields)
	l.addStore("Growth", fmt.Sprintf("%+d food a turn", own.Surplus), own.Food, own.FoodNeeded, own.Surplus)
	if len(own.Queue) > 0 {
		first := own.Queue[0]
		l.addStore("Making", first.Key, own.Production, first.Cost, own.Yields.Production)
		if own.Production >= first.Cost && len(first.goods(rs)) > 0 {
			l[len(l)-1].Value = fmt.Sprintf("%s, %d of %d, due once its goods are here", first.Key, own.Production, first.Cost)
		}
		l.addKeys("Then", optionKeys(own.Queue[1:]))
	} else {
		l.add("Making", fmt.Sprintf("nothing; %d production stored", own.Production))
	}
	l.addStore("Next hex", fmt.Sprintf("%+d culture a turn", own.Yields.Culture), own.Culture, own.CultureNeeded, own.Yields.Culture)
	l.addKeys("Buildings", own.Buildings)
	if own.WonderTurns > 0 {
		l.add("Wonder held", english.Count(own.WonderTurns, "turn"))
	}
	if own.Rally != nil {
		l.add("New units go to", own.Rally.String())
	}
	var units, buildings []string
	for _, o := range own.CanMake {
		list := &buildings
		if o.Unit {
			list = &units
		}
		offer := o.Key + " " + strconv.Itoa(o.Cost) + textIf(len(*list) == 0, " production")
		for _, goods := range o.goods(rs) {
			offer += " and " + goods.Of.Amount(goods.N)
		}
		*list = append(*list, offer)
	}
	l.addKeys("Can train", units)
	l.addKeys("Can construct", buildings)
	return l
}

// goods are the items that a unit type or building takes.
func (o Option) goods(rs *rules.Ruleset) rules.Counts[*rules.Item] {
	if t := rs.UnitTypes.Find(o.Key); o.Unit && t != nil {
		return t.Goods
	}
	if b := rs.Buildings.Find(o.Key); !o.Unit && b != nil {
		return b.Goods
	}
	return nil
}
