package ack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// Remark is one line of a preview.
type Remark struct {
	Actor
	Place *hex.Coord `json:"place,omitempty"`
	Text  string     `json:"text"`
	// Warns is set for what is unlikely to be meant.
	Warns bool `json:"warns,omitempty"`
}

func previewLines(p *Preview) []string {
	p, workers := p.withoutWorkers()
	lines := each(p.Remarks(), func(r Remark) string {
		if r.Warns {
			return warning(r.Text)
		}
		return r.Text
	})
	if len(workers) > 0 {
		lines = append(lines, "These have no month order, and so work: "+strings.Join(workers, ", ")+".")
	}
	return lines
}

func warning(line string) string { return "Warning: " + line }

// Remarks words the preview, with what matters most first.
func (p *Preview) Remarks() []Remark {
	if p == nil {
		return []Remark{{Text: "No preview can be given this time."}}
	}
	return slices.Concat(warnings(p.Losses()), p.Attacks(), warnings(p.slips()), each(p.Events, eventRemark), each(p.Ongoing, ongoingRemark))
}

func warnings(remarks []Remark) []Remark {
	for i := range remarks {
		remarks[i].Warns = true
	}
	return remarks
}

// Losses words the deaths, and the end of the faction.
func (p *Preview) Losses() (remarks []Remark) {
	if p.EndsFaction {
		remarks = append(remarks, Remark{Text: "These orders are likely to end your faction."})
	}
	return append(remarks, each(p.Dangers, eventRemark)...)
}

func (p *Preview) slips() []Remark {
	remarks := each(p.Warnings, eventRemark)
	for _, u := range p.Idle {
		remarks = append(remarks, Remark{Actor: u, Text: u.Label + ": Stands idle."})
	}
	for _, c := range p.EmptyQueues {
		remarks = append(remarks, Remark{Actor: c, Text: c.Label + ": The queue is empty; TRAIN or CONSTRUCT something."})
	}
	if p.NoResearch {
		remarks = append(remarks, Remark{Text: "The research queue is empty; write RESEARCH TECH and a tech."})
	}
	return remarks
}

func eventRemark(e Event) Remark { return Remark{Actor: e.Actor, Place: e.Place, Text: eventLine(e)} }

func ongoingRemark(o Ongoing) Remark { return Remark{Actor: o.Actor, Text: ongoingLine(o)} }

func eventLine(e Event) string {
	switch {
	case e.Kind == report.Blocked && e.Place == nil:
		return e.Label + ": Goes on into land that you don't know."
	case e.Kind == report.GotMessage:
		return e.Label + ": This unit of your own gets a MESSAGE. For a faction, write MESSAGE FACTION."
	case e.Kind == report.Built && e.Text == "":
		return fmt.Sprintf("%s: Begins to build, and does %d work.", e.Label, e.Amount)
	case e.Kind == report.Founded:
		return fmt.Sprintf("%s: Founds a city at %s.", e.Label, e.Place)
	case e.Kind == report.Trained, e.Kind == report.Constructed:
		return fmt.Sprintf("%s: Finishes its %s.", e.Label, strings.ReplaceAll(e.Key, "_", " "))
	}
	return e.Text
}

func ongoingLine(o Ongoing) string {
	line := fmt.Sprintf("%s: Goes on next turn with %q", o.Label, o.Order)
	if len(o.Then) > 0 {
		line += ", and at its end: " + strings.Join(o.Then, "; ")
	}
	return line + "."
}

// Attacks words the fights, and then what their figures rest on.
func (p *Preview) Attacks() (remarks []Remark) {
	for _, t := range p.Trials {
		remarks = append(remarks, Remark{Place: &t.Place, Text: trialLine(t)})
	}
	for _, e := range p.Estimates {
		remarks = append(remarks, Remark{Actor: e.Attacker.Actor, Place: &e.Place, Text: estimateLine(e)})
	}
	if p.HostileStrangers {
		remarks = append(remarks, Remark{Text: "This takes the units whose faction you can't make out to be your enemies'."})
	}
	if len(p.Estimates) > 0 || p.HostileStrangers {
		remarks = append(remarks, Remark{Text: "An estimate can't know whether the enemy has dug in, nor its promotions and policies."})
	}
	return remarks
}

var trialResults = map[report.Outcome]string{report.AttackersWon: "win", report.DefendersWon: "lose", report.Undecided: "draw"}

func trialLine(t Trial) string {
	premise := "no hidden help"
	if t.GuessedLevel > 0 {
		premise = fmt.Sprintf("level %d with its weapons, and %s", t.GuessedLevel, premise)
	}
	return fmt.Sprintf("Attack in %s %s: in one trial you %s, losing %d and killing %d. It takes the enemy to have %s.",
		t.Terrain, t.Place, trialResults[t.Winner], t.Losses, t.Kills, premise)
}

func estimateLine(e Estimate) string {
	verb := "attacks"
	if e.Shot {
		verb = "shoots at"
	}
	line := fmt.Sprintf("Estimate: %s %s %s at %s.", e.Attacker.Label, verb, e.Defender.Label, e.Place)
	if e.Defender.Strength > 0 {
		line += fmt.Sprintf(" The defender loses %d of %d hit points", e.Defender.Damage, e.Defender.HP)
		if !e.Shot {
			line += fmt.Sprintf(", the attacker %d of %d", e.Attacker.Damage, e.Attacker.HP)
		}
		line += fmt.Sprintf(". The attack has %s; the defence %s.", might(e.Attacker), might(e.Defender))
	}
	return strings.Join(append([]string{line}, e.Notes...), " ")
}

func might(f Fighter) string {
	side := report.Side{Base: f.Base, Strength: f.Strength, Modifiers: f.Modifiers}
	return side.Might()
}
