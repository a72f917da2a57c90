package simulate

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/cmd/internal/parallel"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Standings say how each faction has fared in a simulation.
type Standings struct {
	// Turns is how many were played, and Over whether they ended the game.
	Turns int
	Over  bool

	styles    []bot.Style
	byFaction map[int]*factionRow
}

type factionRow struct {
	last                     *report.Report
	orders, refused, battles int
}

// read takes in the reports of the latest turn, and returns them.
func (s *Standings) read(tx *store.Tx) ([]*report.Report, error) {
	turn := tx.State().Turn
	var texts [][]byte
	for _, a := range tx.Accounts() {
		if tx.HasReport(turn, a.Faction) && (!a.Ended || s.Turns > 0) {
			text, err := tx.Report(turn, a.Faction, store.JSON)
			if err != nil {
				return nil, err
			}
			texts = append(texts, text)
		}
	}
	reports := make([]*report.Report, len(texts))
	err := parallel.Do(len(texts), func(i int) (err error) {
		reports[i], err = report.Parse(texts[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, r := range reports {
		known := s.byFaction[r.Faction.ID]
		if known == nil {
			s.byFaction[r.Faction.ID] = &factionRow{last: r}
			continue
		}
		known.last = r
		known.refused += len(r.Errors)
		known.battles += len(r.Battles)
	}
	return reports, nil
}

func (s *Standings) countOrders(faction int, set *orders.Set) {
	if row := s.byFaction[faction]; row != nil {
		row.orders += len(set.Faults) + len(slices.Collect(set.All()))
	}
}

type figure struct {
	heading string
	value   int
}

func (row *factionRow) figures() []figure {
	var units, people, silver, cities, citizens int
	for _, u := range row.last.OwnUnits() {
		units++
		people += u.People
		silver += u.Money
	}
	silver += row.last.Faction.Unclaimed
	var list []figure
	if score := row.last.Faction.Score; score != nil {
		list = append(list, figure{"Score", score.Points})
	}
	if realm := row.last.Faction.Realm; realm != nil {
		for _, c := range row.last.OwnCities() {
			cities++
			citizens += c.Population
		}
		list = append(list, figure{"Cities", cities}, figure{"Citizens", citizens}, figure{"Techs", len(realm.Techs)})
		silver += realm.Treasury
	}
	return append(list, []figure{
		{"Units", units}, {"People", people}, {"Silver", silver}, {"Hexes", len(row.last.Regions)},
		{"Battles", row.battles}, {"Orders", row.orders}, {"Refused", row.refused},
	}...)
}

// Write prints a row for each faction.
func (s *Standings) Write(to io.Writer) error {
	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	ending := ""
	if s.Over {
		ending = " The game is over."
	}
	for i, id := range slices.Sorted(maps.Keys(s.byFaction)) {
		row := s.byFaction[id]
		if result := row.last.Result; result != nil {
			ending = " " + result.Text
		}
		headings := []string{"Faction", "Status"}
		cells := []string{fmt.Sprintf("%s (%d)", row.last.Faction.Name, id), string(row.last.Faction.Status)}
		if row.last.Faction.Realm != nil {
			headings, cells = append(headings, "Style"), append(cells, bot.Seated(s.styles, id).Name)
		}
		for _, f := range row.figures() {
			headings = append(headings, f.heading)
			cells = append(cells, fmt.Sprint(f.value))
		}
		if i == 0 {
			fmt.Fprintln(table, strings.Join(headings, "\t"))
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	fmt.Fprintf(table, "\n%s played.%s\n", english.Count(s.Turns, "turn"), ending)
	return table.Flush()
}
