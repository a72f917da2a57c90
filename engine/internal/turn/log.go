package turn

import (
	"fmt"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Log is what a faction is told of the turn. Nothing may enter it that the
// faction could not know.
type Log struct {
	Errors       []report.Error
	Events       EventLog
	Battles      []report.Battle
	Descriptions []report.Description
}

// Tell reports an event of a unit to its faction.
func (t *Turn) Tell(u *world.Unit, e report.Event, format string, args ...any) {
	var buffer [160]byte
	e.Subject, e.Unit, e.Name = report.OfUnit, u.ID, u.Name
	t.tellOf(u.Faction, u.AppendName(buffer[:0]), &e, format, args)
}

// TellCity reports an event of a city to its faction.
func (t *Turn) TellCity(c *world.City, e report.Event, format string, args ...any) {
	e.Subject, e.City, e.Name = report.OfCity, c.ID, c.Name
	t.tellOf(c.Faction, []byte(c.String()), &e, format, args)
}

// tellOf words an event that has a subject. Its deed shares the text's bytes.
func (t *Turn) tellOf(f *world.Faction, subject []byte, e *report.Event, format string, args []any) {
	if !f.IsPlayer() {
		return
	}
	opening := append(subject, ": "...)
	e.Text = string(fmt.Appendf(opening, format, args...))
	e.Deed = e.Text[len(opening):]
	t.Of(f).Events.add(e)
}

// TellFaction reports an event that belongs to no unit.
func (t *Turn) TellFaction(f *world.Faction, e report.Event, format string, args ...any) {
	if !f.IsPlayer() {
		return
	}
	e.Text = fmt.Sprintf(format, args...)
	t.Of(f).Events.add(&e)
}

// Epitaph ends the event of a company's losses, if they have left it nobody.
func Epitaph(u *world.Unit) string {
	if !u.Empty() {
		return ""
	}
	return " The unit is dead."
}

// AsSeenBy returns the number and name of a unit, as far as the faction of
// another in its hex can see it.
func (t *Turn) AsSeenBy(viewer, u *world.Unit) (id int, name string) {
	if viewer.Faction != u.Faction && !t.Watch.SeenBy(viewer, u) {
		return 0, "someone unseen"
	}
	return u.ID, u.String()
}

// At is a region's position for an event.
func At(r *world.Region) *hex.Coord {
	at := r.Coord
	return &at
}

// In returns the event with the number of a building or ship filled in.
func In(s *world.Structure, e report.Event) report.Event {
	if s.IsShip() {
		e.Ship = s.ID
	} else {
		e.Building = s.ID
	}
	return e
}

// NewBattle begins the record of a battle in a region.
func NewBattle(r *world.Region) report.Battle {
	return report.Battle{Place: r.Coord, Terrain: r.Terrain.Key, Province: r.Province(), Winner: report.Undecided, Rounds: []report.Round{}}
}

// AppendHoldings lists items for a report.
func AppendHoldings(list []report.Holding, items rules.Counts[*rules.Item]) []report.Holding {
	for _, held := range items {
		list = append(list, report.Holding{Item: held.Of.Key, Amount: held.N})
	}
	return list
}

// AppendCounts lists races, creatures or hulls for a report.
func AppendCounts[T rules.Named](list []report.Count, counts rules.Counts[T]) []report.Count {
	for _, c := range counts {
		list = append(list, report.Count{Key: c.Of.Base().Key, Amount: c.N})
	}
	return list
}

// Publish prints a public event in the newspaper. It must tell of no place.
func (t *Turn) Publish(format string, args ...any) {
	t.News = append(t.News, report.Article{Text: fmt.Sprintf(format, args...)})
}
