package report

// entry is an event, with a link to where it happened.
type entry struct {
	Who, Text string
	Alert     bool
	Link      link
}

func (p *webPage) eventEntry(e *Event) entry {
	out := entry{Text: e.Text, Alert: e.Alert, Link: p.placeLink(e.Place, e.Unit, e.City)}
	if e.Subject != "" {
		out.Who, out.Text = e.Who(), e.Deed
	}
	return out
}

// errorView is an error with the way to its unit or city, and to their hex.
type errorView struct {
	Error
	Who, Link link
}

func (p *webPage) faults() (views []errorView) {
	for _, e := range p.Errors {
		view := errorView{Error: e, Link: p.placeLink(nil, e.Unit, e.City)}
		who := subject{unit: e.Unit}
		if e.Unit == 0 {
			who.city = e.City
		}
		if who != (subject{}) {
			view.Who = p.pieceLink(who)
			view.Who.Label = e.Name + who.number()
		}
		views = append(views, view)
	}
	return views
}

// chapter is the events of one sort, in their order.
type chapter struct {
	Anchor, Heading string
	Entries         []entry
}

func (p *webPage) chapters() []chapter {
	messages := chapter{Anchor: "messages", Heading: "Messages"}
	realm := chapter{Anchor: "faction-events", Heading: "Your faction"}
	units := chapter{Anchor: "unit-events", Heading: "Your units"}
	for i := range p.Events {
		e, into := &p.Events[i], &units
		if e.Kind == GotMessage {
			into = &messages
		} else if e.Unit == 0 || e.City != 0 {
			into = &realm
		}
		into.Entries = append(into.Entries, p.eventEntry(e))
	}
	return []chapter{messages, realm, units}
}
