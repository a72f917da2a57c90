package ack

import (
	"fmt"

	"github.com/turnpost/turnpost/report"
)

// structure is the number of a building, or that of a ship.
type structure struct{ building, ship int }

func structuresIn(r *report.Report) map[structure]bool {
	found := map[structure]bool{}
	for i := range r.Regions {
		for _, s := range r.Regions[i].Buildings {
			found[structure{building: s.ID}] = true
		}
		for _, s := range r.Regions[i].Ships {
			found[structure{ship: s.ID}] = true
		}
	}
	return found
}

// begun has the typed buildings that the turn would add to those standing, by their made-up numbers.
func (f forecast) begun(standing map[structure]bool) map[int]*report.Structure {
	sites := map[int]*report.Structure{}
	for i := range f.Report.Regions {
		buildings := f.Report.Regions[i].Buildings
		for j := range buildings {
			if s := &buildings[j]; !standing[structure{building: s.ID}] && f.rules.Structures.Find(s.Type) != nil {
				sites[s.ID] = s
			}
		}
	}
	return sites
}

// workOnNew words work on such a building by its type, and says how the month leaves it.
func (f forecast) workOnNew(site *report.Structure, work int) string {
	deed := fmt.Sprintf("Does %d work on a new %s", work, f.rules.Structures.Find(site.Type).Name)
	if site.WorkLeft == 0 {
		return deed + ", which is then finished."
	}
	return fmt.Sprintf("%s, which then needs %d more.", deed, site.WorkLeft)
}
