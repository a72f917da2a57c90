package desk

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// Outlook is what a draft would bring.
type Outlook struct {
	Marks   []Mark       `json:"marks,omitempty"`
	Sheets  []ack.Sheet  `json:"sheets,omitempty"`
	Remarks []ack.Remark `json:"remarks,omitempty"`
	// Losses are the remarks on what the faction would lose.
	Losses    []ack.Remark `json:"losses,omitempty"`
	Sketch    Sketch       `json:"sketch"`
	Decisions []Decision   `json:"decisions,omitempty"`
	// Bare is the draft as it goes out.
	Bare string `json:"bare"`
	// Fingerprint is the same for two drafts that give the same orders.
	Fingerprint string `json:"fingerprint"`
}

// Mark is a problem to show on its line.
type Mark struct {
	ack.Problem
	// Grave is set if the order will not be done.
	Grave bool `json:"grave,omitempty"`
}

// Sketch is what of a preview is drawn on the map.
type Sketch struct {
	Routes  []Route     `json:"routes,omitempty"`
	Strikes []Strike    `json:"strikes,omitempty"`
	Cities  []hex.Coord `json:"cities,omitempty"`
}

// Route is a stack's way, with its cost and turns in words.
type Route struct {
	ack.Route
	Summary string `json:"summary"`
}

// Strike is an attack or a shot.
type Strike struct {
	From hex.Coord `json:"from"`
	To   hex.Coord `json:"to"`
}

// anyPassword stands for each password in a draft, as a desk can check none.
const anyPassword = "any"

func (d *Desk) seal(draft string) orders.Text {
	return orders.Seal(orders.Envelope{Text: orders.Text{Body: Bare(draft)}}, d.Rules, func(string) string { return anyPassword })
}

func (d *Desk) examine(draft string) *ack.Findings {
	return ack.Examine(d.Report, d.Rules, d.seal(draft), anyPassword)
}

// CheckSize says which limit a draft breaks as a whole. A desk must be given none that does.
func CheckSize(draft string) error { return orders.CheckSize(orders.Text{Body: draft}) }

// Check previews a draft.
func (d *Desk) Check(draft string) *Outlook {
	sealed := d.seal(draft)
	f := ack.Examine(d.Report, d.Rules, sealed, anyPassword)
	f.Locate(orders.Text{Body: draft}, d.Rules)
	o := &Outlook{Bare: Bare(draft), Marks: append(d.strayOpeners(draft), marks(f)...), Sheets: f.Understood, Remarks: f.Preview.Remarks(), Sketch: d.sketch(f)}
	if f.Preview != nil {
		o.Losses = f.Preview.Losses()
	}
	o.Fingerprint = Fingerprint(orders.Shown(sealed))
	o.Decisions = d.decisions(orders.Parse(sealed, d.Rules), f, o.Marks)
	return o
}

func marks(f *ack.Findings) (all []Mark) {
	for _, p := range slices.Concat(f.Faults, f.Refusals) {
		all = append(all, Mark{p, true})
	}
	for _, p := range f.Doubts {
		p.Text = "This works only if the other faction accepts or admits yours."
		all = append(all, Mark{Problem: p})
	}
	for _, p := range f.Warnings {
		all = append(all, Mark{Problem: p})
	}
	slices.SortStableFunc(all, func(a, b Mark) int { return a.Line - b.Line })
	return all
}

// Fingerprint sums up orders as orders.Shown gives them, whatever their spacing.
func Fingerprint(shown string) string {
	sum := sha256.New()
	for line := range strings.Lines(shown) {
		if words := strings.Fields(line); len(words) > 0 {
			fmt.Fprintln(sum, strings.ToLower(words[0]), words[1:])
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}

func (d *Desk) sketch(f *ack.Findings) (s Sketch) {
	if f.Preview == nil {
		return s
	}
	for _, r := range f.Preview.Routes {
		s.Routes = append(s.Routes, Route{r, d.summary(r)})
	}
	for _, e := range f.Preview.Estimates {
		if from, err := d.regionOf(Subject{e.Attacker.Unit, e.Attacker.City}); from != nil && err == nil {
			s.Strikes = append(s.Strikes, Strike{from.Coord(), e.Place})
		}
	}
	for _, t := range f.Preview.Trials {
		s.Strikes = append(s.Strikes, Strike{t.Place, t.Place})
	}
	for _, e := range f.Preview.Events {
		if e.Kind == report.Founded && e.Place != nil {
			s.Cities = append(s.Cities, *e.Place)
		}
	}
	return s
}

// summary words a route: "4 hexes, 5.5 moves, 3 turns".
func (d *Desk) summary(r ack.Route) string {
	points := 0
	for _, step := range r.Steps {
		points += step.Points
	}
	parts := []string{english.CountAs(len(r.Steps), "hex", "hexes")}
	if d.Rules.HasGaits() && points > 0 {
		parts = append(parts, english.Count(points, "point"))
	} else if points == d.Rules.Movement.PointsPerMove {
		parts = append(parts, "1 move")
	} else if points > 0 {
		parts = append(parts, d.Rules.InMoves(points)+" moves")
	}
	return strings.Join(append(parts, english.Count(r.Steps[len(r.Steps)-1].Turn, "turn")), ", ")
}
