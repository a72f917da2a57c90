package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/report"
)

// mostTargets is how many units of one hex are offered as targets.
const mostTargets = 4

// target is a stranger's unit or city.
type target struct {
	// word is what an order calls it, and name what people do.
	word, name string
	faction    int
}

func (a *aimer) targets() (targets []target) {
	i := slices.IndexFunc(a.Report.Regions, func(r report.Region) bool { return r.Coord() == a.at })
	if i < 0 {
		return nil
	}
	region := &a.Report.Regions[i]
	if c := region.City; c != nil && c.Own == nil {
		return []target{{fmt.Sprint("city ", c.ID), fmt.Sprintf("%s [%d]", c.Name, c.ID), c.Faction}}
	}
	for _, u := range region.Units {
		if u.Faction != a.Report.Faction.ID && u.Stack == 0 && len(targets) < mostTargets {
			targets = append(targets, target{fmt.Sprint(u.ID), fmt.Sprintf("%s (%d)", u.Name, u.ID), u.Faction})
		}
	}
	return targets
}

// doomed says if the draft's other fights leave nothing of a target.
func (a *aimer) doomed(targets []target) string {
	if len(targets) == 0 {
		return ""
	}
	for _, e := range cmp.Or(a.examine(a.draft).Preview, &ack.Preview{}).Estimates {
		if e.Place == a.at && e.Attacker.Unit != a.unit && e.Defender.Unit != 0 && e.Defender.Damage >= e.Defender.HP {
			return fmt.Sprintf("As things stand, %s falls to %s.", e.Defender.Label, e.Attacker.Label)
		}
	}
	return ""
}

func gist(e ack.Estimate) string {
	if e.Defender.Strength == 0 {
		return strings.Join(e.Notes, " ")
	}
	text := fmt.Sprintf("%s goes from %d to %d hit points", e.Defender.Label, e.Defender.HP, max(0, e.Defender.HP-e.Defender.Damage))
	if !e.Shot {
		text += fmt.Sprintf(", %s from %d to %d", e.Attacker.Label, e.Attacker.HP, max(0, e.Attacker.HP-e.Attacker.Damage))
	}
	return text + "."
}

func (a *aimer) strike(keyword, label string, enemy target) {
	line := keyword + " " + enemy.word
	t := a.try(line, label+enemy.name)
	if t.refusal.Code == report.NotAtWar && enemy.faction != 0 {
		war := a.try(fmt.Sprintf("%s%d hostile\n%s", declaration, enemy.faction, line), "Declare war, and "+strings.ToLower(label)+enemy.name)
		if war.works {
			t = war
		}
	}
	if t.works && !t.option.fights {
		t = trial{}
	}
	if t.refusal.Code != report.WrongUnit && t.refusal.Code != report.OutOfRange {
		a.take(t)
	}
}

// advance is for an enemy that is out of reach. If the fight is for a later
// turn, the estimate is of how it would go from the route's last hex.
func (a *aimer) advance(line string, enemy target) {
	t := a.try(line, "Advance on "+enemy.name)
	route, goes := a.routeIn(t)
	if goes && !t.option.fights {
		last := route.From
		for _, step := range route.Steps {
			if step.Place != a.at {
				last = step.Place
			}
		}
		beside := &aimer{Desk: a.withStackAt(a.unit, last), unit: a.unit, at: a.at}
		fight := beside.try(line, "").option
		t.option.Gist = slices.Concat(t.option.Gist, []ack.Remark{{Text: "Once there, if nothing changes:"}}, fight.Gist)
		t.option.Reckoning, t.option.fights = fight.Reckoning, fight.fights
	}
	if goes && len(route.Steps) > 1 {
		t.option.Label += ": " + route.Summary
	}
	if t.option.fights {
		a.take(t)
	}
}
