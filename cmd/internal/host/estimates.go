package host

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func (o *outlook) battles() {
	estimate := o.trial
	if o.rules.Battle == rules.Strength {
		estimate = exchange
	}
	for i := range o.Report.Battles {
		o.attacks = append(o.attacks, estimate(&o.Report.Battles[i]))
	}
	if o.HostileStrangers {
		o.attacks = append(o.attacks, "This takes the units whose faction you can't make out to be your enemies'.")
	}
	if o.rules.Battle == rules.Strength && len(o.attacks) > 0 {
		o.attacks = append(o.attacks, "An estimate can't know whether the enemy has dug in, nor its promotions and policies.")
	}
}

// trial words one throw of a battle that has dice.
func (o *outlook) trial(b *report.Battle) string {
	result := map[report.Outcome]string{report.AttackersWon: "win", report.DefendersWon: "lose", report.Undecided: "draw"}[b.Winner]
	return fmt.Sprintf("Attack in %s %s: in one trial you %s, losing %d and killing %d. It takes the enemy to have level %d with its weapons, and no hidden help.",
		b.Terrain, b.Place, result, b.Attackers.Losses, b.Defenders.Losses, o.GuessedLevel)
}

// exchange words a fight of the strength model.
func exchange(b *report.Battle) string {
	attacker, defender := b.Attackers.Units[0], b.Defenders.Units[0]
	verb := "attacks"
	if b.Shot {
		verb = "shoots at"
	}
	words := []string{fmt.Sprintf("Estimate: %s %s %s at %s.", fighterName(attacker), verb, fighterName(defender), b.Place)}
	if b.Defenders.Strength > 0 {
		words = append(words, fmt.Sprintf("The defender loses %d of %d hit points", b.Defenders.Losses, defender.HP))
		if !b.Shot {
			words[1] += fmt.Sprintf(", the attacker %d of %d", b.Attackers.Losses, attacker.HP)
		}
		words[1] += fmt.Sprintf(". The attack has %s; the defence %s.", b.Attackers.Might(), b.Defenders.Might())
	}
	return strings.Join(append(words, b.Rounds[0].Notes...), " ")
}

func fighterName(f report.Fighter) string {
	if f.City != 0 {
		return fmt.Sprintf("%s [%d]", f.Name, f.City)
	}
	return fmt.Sprintf("%s (%d)", f.Name, f.ID)
}
