package report

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/internal/factionid"
)

// Offer is a deal that stands between the reader and another faction.
type Offer struct {
	From  int      `json:"from" jsonschema:"The faction that made it."`
	To    int      `json:"to" jsonschema:"The faction that can agree to it."`
	Gives string   `json:"gives" jsonschema:"What from gives, as the terms of an OFFER order."`
	Wants string   `json:"wants" jsonschema:"What to gives, in the same form."`
	Notes []string `json:"notes,omitempty" jsonschema:"What the units and cities are that from gives."`
	Turns int      `json:"turns" jsonschema:"The turns to come in which it can be agreed to."`
	Agree string   `json:"agree,omitempty" jsonschema:"For an offer to the reader: the order that takes it."`
}

// Tie is what binds the reader and another faction.
type Tie struct {
	Faction int      `json:"faction" jsonschema:"The other faction."`
	Yours   Promises `json:"yours,omitzero" jsonschema:"What binds the reader."`
	Theirs  Promises `json:"theirs,omitzero" jsonschema:"What binds the other."`
}

// Promises are what binds one side of a Tie, each in turns to come.
type Promises struct {
	Peace      int    `json:"peace,omitempty" jsonschema:"Turns of agreed peace."`
	Notice     int    `json:"notice,omitempty" jsonschema:"Turns before the war that this side has declared begins."`
	Passage    int    `json:"passage,omitempty" jsonschema:"Turns for which this side admits the other."`
	Friendship int    `json:"friendship,omitempty" jsonschema:"Turns for which this side must still give notice of war."`
	Luxuries   []Loan `json:"luxuries,omitempty" jsonschema:"The luxuries that this side lends."`
}

// Loan is a luxury that is lent.
type Loan struct {
	Luxury string `json:"luxury" jsonschema:"Key of the resource."`
	Turns  int    `json:"turns" jsonschema:"Turns left."`
}

// Terms words the offer as the OFFER order has it, after the faction's number.
func (o Offer) Terms() string {
	if o.Wants == "nothing" {
		return o.Gives
	}
	return o.Gives + " for " + o.Wants
}

// truce is for how many turns to come the two can't be at war.
func (t Tie) truce() int { return max(t.Yours.Peace, t.Yours.Notice, t.Theirs.Peace, t.Theirs.Notice) }

// partyName names a faction for people.
func (r *Report) partyName(id int) string { return factionid.Label(sanitize(r.NameOf(id)), id) }

// offers words each offer that stands.
func (r *Report) offers() (l figureList) {
	for _, o := range r.Faction.realm().Offers {
		open := fmt.Sprintf("It stands through turn %d", r.Turn+o.Turns)
		if o.From == r.Faction.ID {
			l.add("To "+r.partyName(o.To), fmt.Sprintf("you give %s, and get %s. %s", o.Gives, o.Wants, open))
			continue
		}
		notes := textIf(len(o.Notes) > 0, "; "+strings.Join(o.Notes, "; "))
		l.add("From "+r.partyName(o.From), fmt.Sprintf("you get %s, and give %s%s. %s. To take it, write %s", o.Gives, o.Wants, notes, open, strings.ToUpper(o.Agree)))
	}
	return l
}

// ties words what binds the reader and each other faction.
func (r *Report) ties() (l figureList) {
	for _, tie := range r.Faction.realm().Ties {
		var parts []string
		through := func(turns int, what string) {
			if turns > 0 {
				parts = append(parts, fmt.Sprintf("%s through turn %d", what, r.Turn+turns))
			}
		}
		through(max(tie.Yours.Peace, tie.Theirs.Peace), "peace")
		if notice := max(tie.Yours.Notice, tie.Theirs.Notice); notice > 0 {
			parts = append(parts, fmt.Sprintf("war from turn %d", r.Turn+notice+1))
		}
		through(tie.Theirs.Passage, "you have passage")
		through(tie.Yours.Passage, "you give passage")
		for _, loan := range tie.Theirs.Luxuries {
			through(loan.Turns, "you get "+spacedKey(loan.Luxury))
		}
		for _, loan := range tie.Yours.Luxuries {
			through(loan.Turns, "you lend "+spacedKey(loan.Luxury))
		}
		through(tie.Yours.Friendship, "you owe it notice of war")
		through(tie.Theirs.Friendship, "it owes you notice of war")
		l.add("With "+r.partyName(tie.Faction), strings.Join(parts, "; "))
	}
	return l
}
