package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/internal/ordermark"
)

// PasswordPlaceholder stands in a template where the password belongs.
const PasswordPlaceholder = "your-password"

func (t *text) template() {
	if t.Faction.Template == TemplateOff {
		return
	}
	t.add("Orders Template (").title(cmp.Or(string(t.Faction.Template), "long")).add(" Format):").unwrapped()
	t.blank()
	t.orderFile()
}

// orderFile writes the template, which must mean the same after a client has had
// it. Clients file each line under the unit above it, and some drop all before
// the first. So the cities come first, as one that isn't mentioned keeps its
// standing orders, and the first unit carries what would be missed.
func (t *text) orderFile() {
	if t.Faction.Status != Playing {
		t.line("; The game takes no more orders from you.")
		return
	}
	var carrier *Unit
	for _, u := range t.OwnUnits() {
		carrier = u
		break
	}
	t.add("#atlantis ").number(t.Faction.ID).addAll(` "`, PasswordPlaceholder, `"`).verbatim()
	t.label("")
	t.factionTemplate(carrier)
	for _, c := range t.OwnCities() {
		t.cityTemplate(c, carrier)
	}
	for i := range t.Regions {
		t.regionTemplate(&t.Regions[i], carrier)
	}
	t.blank()
	t.line("#end")
}

func (t *text) label(lead string) {
	if t.Game != "" {
		t.addAll(lead, "; Orders for turn ").number(t.Turn+1).addAll(` of "`, strings.ReplaceAll(sanitize(t.Game), `"`, "'"), `"`).verbatim()
	}
}

func (t *text) factionTemplate(carrier *Unit) {
	if carrier == nil {
		t.orders(t.Faction.Orders)
		t.orders(t.Faction.Suggested)
	}
	for _, o := range t.Faction.realm().Offers {
		if o.Agree != "" {
			t.line(";" + o.Agree + " ; to take its offer, delete the first semicolon")
		}
	}
}

func (t *text) cityTemplate(c *City, carrier *Unit) {
	carried := carrier != nil && len(c.Own.Suggested) > 0
	t.blank()
	t.add("city ").number(c.ID).verbatim()
	if t.Faction.Template != TemplateShort {
		t.addAll(sanitize(c.Name), ", size ").number(c.Population).addAll(", queue: ", cmp.Or(strings.Join(optionKeys(c.Own.Queue), ", "), "empty"))
		if carried {
			t.add("; its first orders are under unit ").number(carrier.ID)
		}
		t.wrap(";", ";  ")
	}
	t.orders(c.Own.Orders)
	if !carried {
		t.orders(c.Own.Suggested)
	}
}

// cargo writes the lines that the first unit carries for the faction and its cities.
func (t *text) cargo() {
	t.label("@")
	for _, line := range slices.Concat(t.Faction.Orders, t.Faction.Suggested) {
		t.order(ordermark.Faction.On(line))
	}
	for _, c := range t.OwnCities() {
		for _, line := range c.Own.Suggested {
			t.order("city " + strconv.Itoa(c.ID) + " " + line)
		}
	}
}

func (t *text) regionTemplate(r *Region, carrier *Unit) {
	headed := false
	for i := range r.Units {
		u := &r.Units[i]
		if u.Faction != t.Faction.ID {
			continue
		}
		if !headed {
			t.banner(r)
			headed = true
		}
		t.blank()
		t.add("unit ").number(u.ID).verbatim()
		// Without habits a unit has nothing to go on with, and its comment names the default.
		byDefault := t.rules.HasHabits() && u.Default != "" && u.Ongoing == "" && !t.plans.of(u).ownMonth
		if t.Faction.Template != TemplateShort {
			t.unitComment(u, stacking(r.Units[i:]), byDefault)
		}
		if u == carrier {
			t.cargo()
		}
		if byDefault {
			t.order(ordermark.Default.On(t.defaultOrder(u)))
		}
		t.unitOrders(u)
	}
}

// bannerLead begins the comments that clients take for no unit's.
const bannerLead = ";*** "

func (t *text) banner(r *Region) {
	t.blank()
	t.add(bannerLead)
	t.place(r.Terrain, r.X, r.Y, r.Name).add(" ***").verbatim()
	if t.Faction.Template == TemplateMap {
		t.surroundings(r)
	}
}

func (t *text) unitComment(u *Unit, stack string, byDefault bool) {
	t.add(sanitize(u.Name)).add(", ")
	t.unitSummary(u)
	if stack != "" {
		t.addAll(", ", stack)
	}
	if u.Default != "" && !byDefault {
		t.add(", default: ").add(u.Default)
	}
	if u.Training != nil && u.Training.Picks > 0 {
		t.addAll(", can choose: ", strings.Join(u.Training.CanChoose, ", "))
	}
	t.wrap(";", ";  ")
}

func (t *text) unitOrders(u *Unit) {
	for _, line := range u.Orders {
		t.order(t.playersOrder(line))
	}
	for _, line := range u.Suggested {
		t.order(t.forClients(line))
	}
	if u.Ongoing != "" {
		t.order(t.forClients(u.Ongoing))
	}
	t.orders(u.OnArrival)
}

// unitSummary says in a few words what an own unit is.
func (t *text) unitSummary(u *Unit) {
	if u.Type != "" {
		fortified := u.Training != nil && u.Training.Fortified > 0
		t.add(joinNonEmpty(u.labelUnlessInName(t.rules), "hits "+strconv.Itoa(u.HP), textIf(fortified, "fortified")))
		return
	}
	t.members(u, t.rules).add(", $").number(u.Money)
}

func (t *text) orders(lines []string) {
	for _, line := range lines {
		t.order(line)
	}
}

// order writes a line as its player did. Indented, it is no region's header to a
// client that looks for those even here.
func (t *text) order(line string) {
	t.add(line)
	if headerEnd(t.paragraph) > 0 {
		t.out = append(t.out, "  "...)
	}
	t.verbatim()
}
