package economy

import (
	"github.com/turnpost/turnpost/engine/internal/towns"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() { turn.HandleRegion(pillage) }

// pillager is a unit that may pillage, if enough others do.
type pillager struct {
	turn.Job
	taxers int
}

func pillage(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Pillage]) {
	if r.Peasants > 0 && (r.Money == 0 || r.Wage <= t.Rules.Local.Money.Wage) {
		for _, req := range requests {
			t.Tell(req.Unit, report.Event{Kind: report.Raided, Place: turn.At(r)}, "Finds nothing to pillage in %s, as the peasants are too poor.", r)
		}
		return
	}
	band, taxers := musterPillagers(t, r, requests)
	perTaxer := t.Rules.Pillage.PerTaxer
	if needed := (r.Money + perTaxer - 1) / perTaxer; taxers < needed {
		tooFew := turn.Refuse(report.Unarmed, "Too few pillage here: it takes %s in all to overawe the peasants.", english.Count(needed, "taxer"))
		for _, p := range band {
			// Nothing comes before pillage that could have counted the hex.
			delete(t.Of(p.Faction).Exploited, r)
			t.Reject(p.Job, tooFew)
		}
	} else if taxers > 0 {
		sharePlunder(t, r, band, taxers)
	}
}

// musterPillagers returns those that nothing stops, and the number of their taxers.
func musterPillagers(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Pillage]) (band []pillager, taxers int) {
	guards := guardsOf(r)
	for _, req := range requests {
		p := pillager{req.Job, t.Taxers(req.Unit)}
		if refusal := mayPillage(t, p, guards); refusal != nil {
			t.Reject(req.Job, refusal)
			continue
		}
		band = append(band, p)
		taxers += p.taxers
	}
	return band, taxers
}

func mayPillage(t *turn.Turn, p pillager, guards []*world.Unit) *turn.Refusal {
	if p.taxers == 0 {
		return noTaxers(t.Rules)
	}
	if p.Unit.Region().Peasants == 0 {
		return noPeasants
	}
	for _, guard := range guards {
		if guard.Faction != p.Faction {
			return turn.Refuse(report.Guarded, "%s is on guard, and lets no other faction pillage.", guard).About(guard)
		}
	}
	return t.Exploit(p.Unit)
}

func sharePlunder(t *turn.Turn, r *world.Region, band []pillager, taxers int) {
	plunder := r.Money * t.Rules.Pillage.Percent / 100
	tookPart := map[*world.Faction]bool{}
	for _, p := range band {
		got := turn.Part(plunder, p.taxers, taxers)
		plunder -= got
		taxers -= p.taxers
		p.Unit.Money += got
		tookPart[p.Faction] = true
		t.Tell(p.Unit, report.Event{Kind: report.Raided, Amount: got, Place: turn.At(r)}, "Pillages $%d from %s.", got, r)
	}
	towns.NotePillage(t, r)
	for _, f := range r.Factions() {
		if !tookPart[f] {
			t.TellFaction(f, report.Event{Kind: report.Pillaged, Place: turn.At(r), Alert: true}, "The peasants of %s are pillaged.", r)
		}
	}
}
