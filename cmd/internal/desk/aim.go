package desk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// Aim is what a unit could do about a hex.
type Aim struct {
	Options []Option `json:"options,omitempty"`
	// Plain is set if there is just a way to go, which needs no second thought.
	Plain bool `json:"plain,omitempty"`
	// Refusal says why there is no option, or none that fights what is there.
	Refusal string `json:"refusal,omitempty"`
}

// Option is some order lines, with what would come of them.
type Option struct {
	Order string `json:"order"`
	Label string `json:"label"`
	// Gist has any warnings and the result of each fight, and Reckoning how that comes about.
	Gist      []ack.Remark `json:"gist,omitempty"`
	Reckoning []ack.Remark `json:"reckoning,omitempty"`
	Sketch    Sketch       `json:"sketch"`

	fights bool
}

// AimAt lists a unit's ways to go to a hex, and to fight what is there.
func (d *Desk) AimAt(draft string, unit int, at hex.Coord) (*Aim, error) {
	if _, own := d.units[unit]; !own {
		return nil, ErrNotYours
	}
	a := &aimer{Desk: d, draft: draft, unit: unit, at: at}
	targets := a.targets()
	a.Refusal = a.doomed(targets)
	for _, t := range targets {
		a.strike("attack", "Attack ", t)
		a.strike("shoot", "Shoot at ", t)
	}
	goal := fmt.Sprintf(" to %d %d", at.X, at.Y)
	if at != d.units[unit].region.Coord() {
		// A whole stack fights only when it advances.
		if len(targets) > 0 && (len(a.Options) == 0 || d.leads(unit)) {
			a.advance("advance"+goal, targets[0])
		}
		if !slices.ContainsFunc(a.Options, needsNoDeclaration) {
			a.travel(goal)
		}
	}
	a.Plain = len(targets) == 0 && len(a.Options) == 1
	if a.Plain || slices.ContainsFunc(a.Options, func(o Option) bool { return o.fights }) {
		a.Refusal = ""
	}
	return &a.Aim, nil
}

const declaration = "declare "

func needsNoDeclaration(o Option) bool { return !strings.HasPrefix(o.Order, declaration) }

func (d *Desk) leads(unit int) bool {
	return slices.ContainsFunc(d.units[unit].region.Units, func(u report.Unit) bool { return u.Stack == unit })
}

type aimer struct {
	*Desk
	Aim
	draft string
	unit  int
	at    hex.Coord
}

// trial is one preview of some lines.
type trial struct {
	option  Option
	refusal ack.Problem
	works   bool
}

func (a *aimer) try(lines, label string) trial {
	e, err := a.edit(a.draft, Change{Subject: Subject{Unit: a.unit}, Add: lines})
	if err != nil {
		return trial{} // the rules have no such order
	}
	f := a.examine(e.String())
	if i := slices.IndexFunc(f.Refusals, func(p ack.Problem) bool { return e.isNew(p.Line) }); i >= 0 {
		return trial{refusal: f.Refusals[i]}
	}
	if f.Preview == nil {
		return trial{refusal: ack.Problem{Text: first(f.Preview.Remarks()).Text}}
	}
	return trial{option: a.describe(Option{Order: lines, Label: label, Sketch: a.sketch(f)}, f.Preview), works: true}
}

// describe tells of the fights of the unit's stack at the hex, and of what it is warned of.
func (a *aimer) describe(o Option, p *ack.Preview) Option {
	ours := ack.Preview{Trials: slices.DeleteFunc(p.Trials, func(t ack.Trial) bool { return t.Place != a.at }), HostileStrangers: p.HostileStrangers}
	for _, e := range p.Estimates {
		if u := a.units[e.Attacker.Unit].it; u != nil && e.Place == a.at && (u.ID == a.unit || u.Stack == a.unit) {
			ours.Estimates = append(ours.Estimates, e)
			o.Gist = append(o.Gist, ack.Remark{Text: gist(e)})
		}
	}
	if len(ours.Trials) > 0 {
		o.Gist = ours.Attacks()
	} else if len(ours.Estimates) > 0 {
		o.Reckoning = ours.Attacks()
	}
	o.fights = len(o.Gist) > 0
	for _, r := range p.Remarks() {
		if r.Unit == a.unit && r.Warns {
			o.Gist = append(o.Gist, r)
		}
	}
	return o
}

// take keeps a trial's option, or else its refusal if that is the first.
func (a *aimer) take(t trial) bool {
	if t.works {
		a.Options = append(a.Options, t.option)
	} else if a.Refusal == "" {
		a.Refusal = t.refusal.Text
	}
	return t.works
}

func (a *aimer) routeIn(t trial) (Route, bool) {
	i := slices.IndexFunc(t.option.Sketch.Routes, func(r Route) bool { return r.Unit == a.unit })
	if i < 0 {
		return Route{}, false
	}
	return t.option.Sketch.Routes[i], true
}

// travel takes the first way that gets the unit moving.
func (a *aimer) travel(goal string) {
	ways := []Option{{Order: "move" + goal, Label: "Go there"}}
	u := a.units[a.unit].it
	if u.Stack != 0 {
		ways = append(ways, Option{Order: orders.Format(orders.Unstack{}) + "\nmove" + goal, Label: "Leave the stack, and go there"})
	}
	if u.Ship != 0 {
		ways = slices.Insert(ways, 0, Option{Order: "sail" + goal, Label: "Sail there"})
	}
	for _, way := range ways {
		t := a.try(way.Order, way.Label)
		route, goes := a.routeIn(t)
		if t.works && (!goes || route.Steps[len(route.Steps)-1].Place != a.at) {
			t = trial{refusal: ack.Problem{Text: first(t.option.Gist).Text}}
		}
		t.option.Label += ": " + route.Summary
		if a.take(t) {
			return
		}
	}
}
