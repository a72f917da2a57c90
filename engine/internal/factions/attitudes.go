package factions

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.HandleFaction(func(t *turn.Turn, f *world.Faction, o orders.Accept) *turn.Refusal {
		return consent(t, &t.Of(f).Accepts, o.Faction)
	})
	turn.HandleFaction(func(t *turn.Turn, f *world.Faction, o orders.Admit) *turn.Refusal {
		return consent(t, &t.Of(f).Admits, o.Faction)
	})
	turn.HandleFaction(ally)
	turn.HandleFaction(declare)
}

func consent(t *turn.Turn, given *map[*world.Faction]bool, id int) *turn.Refusal {
	guest, refusal := t.OtherFaction(id)
	if refusal != nil {
		return refusal
	}
	if *given == nil {
		*given = map[*world.Faction]bool{}
	}
	(*given)[guest] = true
	return nil
}

// party returns a faction toward which one can have an attitude: a player's, the guards or the monsters.
func party(t *turn.Turn, id int) (*world.Faction, *turn.Refusal) {
	if f := t.Party(id); t.OfTheLand(f) {
		return f, nil
	}
	return t.OtherFaction(id)
}

func ally(t *turn.Turn, f *world.Faction, o orders.Ally) *turn.Refusal {
	other, refusal := party(t, o.Faction)
	switch {
	case refusal != nil || other == f:
		return refusal
	case o.On:
		return declare(t, f, orders.Declare{Faction: o.Faction, Attitude: rules.Ally})
	case f.Attitude(other) != rules.Ally:
		return nil
	}
	return declare(t, f, orders.Declare{Faction: o.Faction, Reset: f.DefaultAttitude != rules.Ally})
}

func declare(t *turn.Turn, f *world.Faction, o orders.Declare) *turn.Refusal {
	if o.Faction == 0 {
		if f.DefaultAttitude != o.Attitude {
			rememberAttitudes(t, f)
			f.DefaultAttitude = o.Attitude
			t.TellFaction(f, report.Event{Kind: report.AttitudeChanged, Key: o.Attitude.String()}, "Your default attitude is now %s.", o.Attitude)
		}
		return nil
	}
	other, refusal := party(t, o.Faction)
	if refusal != nil {
		return refusal
	}
	if other == f {
		return turn.Refuse(report.BadTarget, "That is your own faction.")
	}
	hostile := o.Attitude == rules.Hostile || o.Reset && f.DefaultAttitude == rules.Hostile
	if turns := boundFor(f, other); hostile && turns > 0 {
		return turn.Refuse(report.Bound, "Your deal with %s rules out war for %s, this one included.", other, english.Count(turns, "turn"))
	}
	before := f.Attitude(other)
	rememberAttitudes(t, f)
	if o.Reset {
		delete(f.Attitudes, other.ID)
	} else {
		f.Attitudes[other.ID] = o.Attitude
	}
	if now := f.Attitude(other); now != before {
		t.TellFaction(f, report.Event{Kind: report.AttitudeChanged, Faction: other.ID, Key: now.String()}, "Your attitude to %s is now %s.", other, now)
	}
	return nil
}
