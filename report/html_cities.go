package report

import (
	"fmt"
	"strings"
)

// lotSize is the side of a cell of a plan, as drawn.
const lotSize = 10

type cityView struct {
	*City
	Link    link
	Prize   string
	Figures figureList
	Worked  []link

	Width, Height int
	// FreeLots is the outline of all lots that are not built on, as path data.
	FreeLots string
	Houses   []houseView
	Legend   []string
}

// houseView is a built lot, seen from above.
type houseView struct {
	X, Y, Width, Height int
	MiddleX, MiddleY    int
	Name, Symbol        string
	// Style is home, hall or wonder.
	Style string
}

// cities are the reader's, and then any other whose plan it sees.
func (p *webPage) cities() (views []cityView) {
	for r, c := range p.OwnCities() {
		v := p.cityView(r, c.Own.Plan)
		v.Figures = append(c.figures(p.rules), v.Figures...)
		for _, at := range c.Own.Worked {
			v.Worked = append(v.Worked, p.hexLink(at))
		}
		views = append(views, v)
	}
	for _, r := range p.known {
		if r.City != nil && r.City.Plan != nil {
			views = append(views, p.cityView(r, *r.City.Plan))
		}
	}
	return views
}

func (p *webPage) cityView(r *Region, plan Plan) cityView {
	v := cityView{
		City: r.City, Link: p.hexLink(r.Coord()), Prize: p.cityNotes(r.City, p.rules),
		Width: lotSize * (plan.Width + 1), Height: lotSize * (plan.Height + 1), Legend: plan.legend(p.rules),
	}
	if m := r.City.Market; m != nil {
		v.Figures.add("Market", m.describe(p.rules))
	}
	v.FreeLots, v.Houses = p.lots(plan)
	return v
}

func (p *webPage) lots(plan Plan) (free string, houses []houseView) {
	var outline strings.Builder
	for _, lot := range plan.Lots {
		h := houseView{X: lotSize*lot.X + lotSize/2, Y: lotSize*lot.Y + lotSize/2, Width: lotSize * lot.Width, Height: lotSize * lot.Height, Style: "home"}
		kind := lot.builtKind(p.rules)
		if kind == nil {
			fmt.Fprintf(&outline, "M%d %dh%dv%dh-%[3]dz", h.X, h.Y, h.Width, h.Height)
			continue
		}
		h.Name, h.Symbol = kind.Name, kind.Symbol
		h.MiddleX, h.MiddleY = h.X+h.Width/2, h.Y+h.Height/2
		if len(kind.Buildings) > 0 {
			h.Style = "hall"
			if kind.Buildings[0].Wonder {
				h.Style = "wonder"
			}
		}
		houses = append(houses, h)
	}
	return outline.String(), houses
}
