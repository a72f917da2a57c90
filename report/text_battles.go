package report

func (t *text) battles() {
	if len(t.Battles) == 0 {
		return
	}
	t.line("Battles during turn:")
	for i := range t.Battles {
		t.battle(&t.Battles[i])
	}
}

// leader is the fighter that a side is known by.
func (s *Side) leader() *Fighter {
	for i := range s.Units {
		if s.Units[i].ID == s.Leader {
			return &s.Units[i]
		}
	}
	return &s.Units[0]
}

func (t *text) battle(b *Battle) {
	attacker, defender := b.Attackers.leader(), b.Defenders.leader()
	t.named(attacker.Name, attacker.ID).add(" attacks ").named(defender.Name, defender.ID).add(" in ")
	t.place(b.Terrain, b.Place.X, b.Place.Y, b.Province).add("!").wrap("", "  ")
	t.blank()
	t.side("Attackers:", &b.Attackers)
	t.side("Defenders:", &b.Defenders)
	for _, round := range b.Rounds {
		t.add("Round ").number(round.Number).add(":").unwrapped()
		if round.Through > 0 {
			t.add("The fight goes on to round ").number(round.Through).add(".").unwrapped()
		}
		for _, note := range round.Notes {
			t.add(withoutRules(note)).wrap("", "  ")
		}
		t.loses(attacker, round.AttackerLosses)
		t.loses(defender, round.DefenderLosses)
		t.blank()
	}
	t.line("Total Casualties:")
	t.casualties(&b.Attackers, b.Winner == AttackersWon)
	t.casualties(&b.Defenders, b.Winner == DefendersWon)
	t.blank()
	t.add("Spoils: ")
	t.holdingsOrNone(b.Money, b.Loot).add(".").wrapOwn()
	t.blank()
}

func (t *text) side(heading string, s *Side) {
	t.line(heading)
	for _, f := range s.Units {
		if t.named(f.Name, f.ID); f.Faction != 0 {
			t.add(", ")
			t.faction(f.Faction)
		}
		if f.Behind {
			t.add(", behind")
		}
		t.add(", ")
		if t.people(f.People); len(f.Items) > 0 {
			t.add(", ")
			t.holdingsOrNone(0, f.Items)
		}
		t.add(".").wrap("", "  ")
	}
	t.blank()
}

func (t *text) loses(f *Fighter, n int) {
	t.named(f.Name, f.ID).add(" loses ").number(n).add(".").wrap("", "  ")
}

func (t *text) casualties(s *Side, won bool) {
	leader := s.leader()
	if s.Healed > 0 {
		t.named(leader.Name, leader.ID).add(" heals ").number(s.Healed).add(".").wrap("", "  ")
	}
	if t.loses(leader, s.Losses); won {
		t.named(leader.Name, leader.ID).add(" wins the battle.").wrap("", "  ")
	}
}
