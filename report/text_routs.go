package report

// battleWithRout is battle under rules in which a side can flee. Clients match its words and blank lines.
func (t *text) battleWithRout(b *Battle) {
	t.battleOpening(b)
	for i := range b.Rounds {
		if round := &b.Rounds[i]; round.Pursuit {
			t.pursuit(b, round)
		} else {
			t.roundHeading(round)
			t.notes(round)
			t.blank()
			t.loses(b.Attackers.leader(), round.AttackerLosses)
			t.loses(b.Defenders.leader(), round.DefenderLosses)
		}
		t.blank()
	}
	losers, winners := b.ranked()
	if b.Winner == Undecided {
		t.line("Neither side wins.")
		t.blank()
	} else if !b.routed() {
		t.ofSide(losers, " is destroyed!")
		t.blank()
	}
	t.line("Total Casualties:")
	for _, s := range [...]*Side{losers, winners} {
		t.casualties(s, false)
		t.damagedUnits(s)
	}
	t.spoils(b)
}

func (t *text) pursuit(b *Battle, round *Round) {
	losers, winners := b.ranked()
	t.ofSide(losers, " is routed!")
	t.ofSide(winners, " gets a free round of attacks.")
	t.notes(round)
	t.blank()
	t.loses(losers.leader(), round.AttackerLosses+round.DefenderLosses)
}

// ofSide writes a sentence about a side. It stays on one line: a client that met only its end would take that for a headline.
func (t *text) ofSide(s *Side, deed string) {
	leader := s.leader()
	t.named(leader.Name, leader.key()).add(deed).unwrappedName()
}

func (t *text) damagedUnits(s *Side) {
	lead := "Damaged units: "
	for i := range s.Units {
		if f := &s.Units[i]; f.ID != 0 && f.Losses > 0 {
			t.add(lead).number(f.ID)
			lead = ", "
		}
	}
	if len(t.paragraph) > 0 {
		t.add(".").wrapHeading()
	}
}
