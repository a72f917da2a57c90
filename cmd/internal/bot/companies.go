package bot

import (
	"fmt"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// A company's name is its trade, as the bot has no memory of its own.
const (
	workers = "Workers"
	smiths  = "Smiths"
	guards  = "Guards"
	scouts  = "Scouts"
)

const (
	crewSize = 10
	// reserveTurns of upkeep stay in a new company's purse.
	reserveTurns = 5
	// mostCompanies keeps a long game from growing without end.
	mostCompanies = 12
)

// playCompanies plays a game that has only companies: the first of a region
// raises others, who gather, make weapons, tax and fight.
func (b *bot) playCompanies() {
	count := map[string]int{}
	total := 0
	for _, u := range b.OwnUnits() {
		count[u.Name]++
		total++
	}
	for region, u := range b.OwnUnits() {
		weapon := b.localWeapon(region)
		switch {
		case u.Name == scouts:
			b.wander(region, u)
		case weapon == nil:
			b.order(u, "work")
		case u.Name == workers:
			b.produce(region, u, weapon.Material, smiths)
		case u.Name == smiths:
			b.produce(region, u, weapon, guards)
		case u.Name == guards:
			b.soldier(region, u, weapon)
		default:
			if total < mostCompanies {
				b.raise(region, u, weapon, count)
			}
			if skill := b.rules.Entertainment.Skill; b.atCap(u, skill) {
				b.order(u, "entertain")
			} else {
				b.order(u, "study %s", skill.Key)
			}
		}
	}
}

// localWeapon is the best weapon that can be made from a region's goods.
func (b *bot) localWeapon(region *report.Region) (finest *rules.Item) {
	for _, item := range b.rules.Items.All {
		if item.Weapon != nil && item.Skill != nil && item.Material != nil && item.Material.Skill != nil && amount(region.Products, item.Material) > 0 &&
			(finest == nil || item.Weapon.Rank > finest.Weapon.Rank) {
			finest = item
		}
	}
	return finest
}

func (b *bot) raise(region *report.Region, chief *report.Unit, weapon *rules.Item, count map[string]int) {
	upkeep := b.rules.Company.Upkeep
	if race := b.rules.Races.Find(region.Race); race != nil {
		upkeep = race.Upkeep
		// Those who can't earn their keep would eat up the faction's silver.
		if upkeep > region.Wage {
			return
		}
	}
	each := b.rules.Company.RecruitCost + reserveTurns*upkeep
	people := min(crewSize, region.Peasants/b.rules.Company.RecruitShare)
	name, study := guards, weapon.Weapon.Skill
	switch {
	case count[workers] == 0:
		name, study = workers, weapon.Material.Skill
	case count[scouts] == 0:
		name, study, people = scouts, b.rules.Entertainment.Skill, min(people, 1)
	case count[smiths] == 0:
		name, study, people = smiths, weapon.Skill, people/2
	}
	if people == 0 || chief.Money < (people+crewSize)*each {
		return
	}
	lines := []string{"study " + study.Key}
	if b.rules.HasStacks() && name != scouts && chief.Stack == 0 {
		lines = append(lines, fmt.Sprint("stack ", chief.ID))
	}
	b.form(chief, name, people, people*each, lines...)
}

// produce makes an item, and passes it to the company of a trade that has least.
func (b *bot) produce(region *report.Region, u *report.Unit, item *rules.Item, customers string) {
	var taker *report.Unit
	for i := range region.Units {
		if other := &region.Units[i]; b.own(other) && other.Name == customers && (taker == nil || amount(other.Items, item) < amount(taker.Items, item)) {
			taker = other
		}
	}
	held := amount(u.Items, item)
	if taker != nil && held > 0 && amount(taker.Items, item) < crewSize {
		b.order(u, "give %d all %s", taker.ID, item.Key)
	}
	switch {
	case level(u, item.Skill) == 0:
		b.order(u, "study %s", item.Skill.Key)
	case held > 2*crewSize || item.Material != nil && amount(u.Items, item.Material) == 0:
		b.order(u, "work")
	default:
		b.order(u, "produce %s", item.Key)
	}
}

func (b *bot) soldier(region *report.Region, u *report.Unit, weapon *rules.Item) {
	armed := min(u.People, amount(u.Items, weapon))
	if level(u, weapon.Weapon.Skill) < 2 && !b.atCap(u, weapon.Weapon.Skill) {
		b.order(u, "study %s", weapon.Weapon.Skill.Key)
		return
	}
	b.order(u, "work")
	if armed == 0 {
		return
	}
	var chief, prey *report.Unit
	guarded, strangers := false, 0
	for i := range region.Units {
		if other := &region.Units[i]; !b.own(other) {
			prey = other
			guarded = guarded || other.Guard
			strangers += other.People
		} else if chief == nil {
			chief = other
		}
	}
	if prey != nil && 2*strangers < armed && b.rules.HasSoldierBattles() {
		b.order(u, "attack %d", prey.ID)
	}
	// Taxing more than the peasants can spare would starve them.
	if !guarded && region.Money > armed*b.rules.Tax.PerHead {
		b.order(u, "tax")
	}
	if spare := u.Money - reserveTurns*u.Upkeep(b.rules); spare > 0 && chief != u {
		b.order(u, "give %d %d silv", chief.ID, spare)
	}
}

// wander walks to the neighbour seen longest ago, and works when it is poor.
func (b *bot) wander(region *report.Region, u *report.Unit) {
	way, oldest := "", b.Turn+1
	for i := range region.Exits {
		exit := region.Exits[(i+b.pseudoRandom(6, u.ID, b.Turn))%len(region.Exits)]
		seen := -1
		if known := b.regions[exit.Coord()]; known != nil {
			seen = known.SeenTurn
		}
		if seen < oldest && !b.rules.Terrains.Find(exit.Terrain).Water {
			way, oldest = exit.Direction, seen
		}
	}
	if way == "" || u.Money < 2*u.Upkeep(b.rules) || u.Load > u.Capacity {
		b.order(u, "work")
	} else {
		b.order(u, "move %s", way)
	}
}
