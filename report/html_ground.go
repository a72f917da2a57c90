package report

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// going says what a hex costs to enter, and what it gives those who defend it.
func (p *webPage) going(r *Region) (l figureList) {
	g := r.Ground(p.rules)
	if g.Terrain == nil {
		return nil
	}
	l.add("Move cost", p.moveCost(r, g.Terrain))
	if !g.Terrain.Impassable {
		l.add("Defence", p.defence(r, g))
	}
	return l
}

func (p *webPage) moveCost(r *Region, terrain *rules.Terrain) string {
	moves := p.rules.InMoves
	switch {
	case terrain.Impassable:
		return "impassable"
	case terrain.Water && p.rules.HasGaits():
		return moves(terrain.MoveCost) + ", for fleets, swimmers and flyers"
	case terrain.Water:
		return "ships only"
	case !p.rules.HasTerritory():
		return moves(terrain.MoveCost)
	case r.Sight == glimpsed:
		return moves(terrain.MoveCost) + " if it is open ground"
	}
	cost := moves(r.entryCost(p.rules, terrain, true))
	if r.City != nil && r.City.Faction == p.Faction.ID {
		cost = "1"
	}
	if r.hasRoad() && !p.atWarWith(r.Owner) {
		cost += ", or " + moves(p.rules.Realm.Units.RoadCost) + " from road to road"
	}
	return cost + textIf(len(r.Rivers) > 0, "; crossing the river takes all moves"+textIf(r.hasRoad(), ", unless roads bridge it"))
}

func (r *Report) atWarWith(faction int) bool { return faction != 0 && r.isFoe(faction) }

func (p *webPage) defence(r *Region, g rules.Ground) string {
	if !p.rules.HasStrengthBattles() {
		sized := slices.ContainsFunc(r.Buildings, func(s Structure) bool { return s.Type == "" })
		return "none from the ground" + textIf(sized, "; a building shelters as many as its size") + textIf(g.Terrain.Riding, "; mounts help here")
	}
	if r.Sight == glimpsed {
		return "not known"
	}
	total := 0
	var sources []string
	g.Cover(p.rules, func(percent int, source string) {
		if percent != 0 {
			total += percent
			sources = append(sources, source)
		}
	})
	text := "+0%"
	if len(sources) > 0 {
		text = fmt.Sprintf("%+d%% for %s", total, joinNonEmpty(sources...))
	}
	if fort := p.rules.Realm.Combat.Fort; fort != 0 && len(r.Buildings) > 0 {
		text += fmt.Sprintf("; %+d%% more in a fort", fort)
	}
	return text
}
