package report

func (t *text) economy(r *Region) {
	t.add(t.ground(r)).wrap("  ", "    ")
	t.add("  Wages: ")
	t.wage(r).add(" (Max: $").number(r.FoodLimit).add(").").unwrapped()
	t.market(r)
	t.add("  Entertainment available: $").number(r.entertainment(t.rules)).add(".").unwrapped()
	t.add("Products: ")
	t.holdingsOrNone(0, r.Products).add(".").wrap("  ", "    ")
}

// wage adds "$13", or "$13.5" under rules that count tenths.
func (t *text) wage(r *Region) *page {
	t.add("$").number(r.Wage)
	if t.rules.HasLocalEconomy() {
		t.add(".").number(r.WageTenths % 10)
	}
	return &t.page
}

// market writes what a hex wants and has for sale, as clients read it.
func (t *text) market(r *Region) {
	t.add("Wanted: ")
	wanted := t.listHere()
	t.stalls(wanted, r.Wanted)
	t.quotes(wanted, r.City, func(q Quote) int { return q.Bid })
	wanted.orNone().add(".").wrap("  ", "    ")

	t.add("For Sale: ")
	forSale := t.listHere()
	if recruits := r.recruits(t.rules); recruits > 0 && !t.rules.HasListedMarkets() {
		forSale.next().amount(recruits, t.race(r.peasantRace(t.rules))).add(" at $").number(t.rules.Company.RecruitCost)
	}
	t.stalls(forSale, r.ForSale)
	t.quotes(forSale, r.City, func(q Quote) int { return q.Price })
	forSale.orNone().add(".").wrap("  ", "    ")
}

func (t *text) stalls(l listing, stalls []Stall) {
	for _, s := range stalls {
		l.next().amount(s.Amount, t.ware(s)).add(" at $").number(s.Price)
	}
}

func (t *text) ware(s Stall) *nouns {
	if s.Race != "" {
		return t.race(s.Race)
	}
	return &t.items.get(s.Item).nouns
}

func (t *text) quotes(l listing, c *City, price func(Quote) int) {
	if c == nil || c.Market == nil {
		return
	}
	for _, q := range c.Market.Quotes {
		l.next().number(c.Market.Volume).add(t.items.get(q.Item).many).add(" at $").number(price(q))
	}
}

// containsTown adds a hex's town to its place.
func (t *text) containsTown(town *Town) *page {
	if town != nil {
		t.addAll(", contains ", field(town.Name), " [", find(&t.rules.Towns, town.Size).Name, "]")
	}
	return &t.page
}

// gate comes straight after the exits, where clients look for it.
func (t *text) gate(r *Region) {
	if r.Gate != 0 {
		t.add("There is a Gate here (Gate ").number(r.Gate).add(").").unwrapped()
		t.blank()
	}
}

// recollections adds what is remembered of a hex's own figures, in no words that clients read.
func (t *text) recollections(r *Region) {
	if r.Town != nil {
		t.addAll("The ", find(&t.rules.Towns, r.Town.Size).Name, " of ", sanitize(r.Town.Name), ". ")
	}
	if r.Gate != 0 {
		t.add("Gate ").number(r.Gate).add(". ")
	}
	if r.WageTenths > 0 {
		t.add("Work pays ")
		t.wage(r).add(". ")
	}
	t.prices("Buys ", r.Wanted)
	t.prices("Sells ", r.ForSale)
}

func (t *text) prices(lead string, stalls []Stall) {
	if len(stalls) == 0 {
		return
	}
	t.add(lead)
	l := t.listHere()
	for _, s := range stalls {
		l.next().add(t.ware(s).plural).add(" at $").number(s.Price)
	}
	t.add(". ")
}
