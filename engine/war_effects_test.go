package engine_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/rules"
)

// warEffect is an effect in TOML, and the turn that it changes.
type warEffect struct {
	toml  string
	trial warTrial
}

// runWarEffects grants each effect to red as a trait.
func runWarEffects(t *testing.T, table map[string]warEffect) {
	keys, mod := slices.Sorted(maps.Keys(table)), ""
	for i, key := range keys {
		mod += fmt.Sprintf("trait.trial_%d.effect = { %s }\n", i, table[key].toml)
	}
	for i, key := range keys {
		t.Run(key, func(t *testing.T) { table[key].trial.run(t, mod, fmt.Sprintf("; faction 1 trait=trial_%d", i)) })
	}
}

// warPeacefulTags are the fields of an effect that have no part in war.
var warPeacefulTags = []string{
	"Reveal", "FreeUnits", "HexYields", "CityYields", "CityPercent", "GrowthPercent", "CityUpkeep", "DistanceUpkeep", "Bridges",
}

func TestEveryTagOfWar(t *testing.T) {
	const (
		hurt    = "red 1 warrior 0,0 hp=40"
		stormed = "city 1 0,0 faction=1; blue 2 longswordsman 0,2"
		school  = "city 1 0,0 faction=1 production=1000"
	)
	table := map[string]warEffect{
		"Allow":             {`allow.unit_types = ["pikeman"]`, warTrial{warHome + "red 1 spearman 0,0", "1: upgrade", "refused forbidden", "1 type=pikeman"}},
		"Forbid":            {`forbid = { abilities = ["fortify"], orders = ["SHOOT"] }`, warTrial{warArchery + "; red 3 scout 0,0", "1: shoot 2; 3: fortify", "3 fortified=1", "refused forbidden forbidden"}},
		"Replace":           {`replace = [{ unit_type = "trebuchet", with = "crossbowman" }]`, warTrial{warHome + "red 1 catapult 0,0 items=wood:99" + warTechs(t), "1: upgrade", "1 type=trebuchet", "1 type=crossbowman"}},
		"Happiness":         {"happiness = -35", warTrial{warDuel, "1: attack 2", "1 hp=70", "1 hp=40"}},
		"FreePromotions":    {`free_promotions = [{ class = "melee", promotion = "shock_1" }]`, warTrial{warDuel, "1: attack 2", "1 hp=70", "1 hp=74 promotions="}},
		"CityStrength":      {"city_strength = 12", warTrial{stormed, "2: attack city 1", "2 hp=74", "2 hp=40"}},
		"CityHitPoints":     {"city_hit_points = 90", warTrial{stormed, "2: attack city 1", "city 1 hp=172", "city 1 hp=275"}},
		"StartExperience":   {"start_experience = 10", warTrial{school, "city 1: train warrior", "told 1 trained", "told 1 leveled"}},
		"GreatPoints":       {"great_points = { great_general = 50 }", warTrial{warHome, "", "faction 1 military_born=", "faction 1 military_born=1"}},
		"UnitUpkeep":        {"unit_upkeep = 6000", warTrial{hurt, "", "1 hp=50", "1 hp=40"}},
		"Moves":             {"moves = 1", warTrial{"red 1 warrior 0,-4; blue 2 warrior 0,2", "1: advance s s s", "1 hp=100", "1 hp=70"}},
		"Vision":            {"vision = -1", warTrial{warArchery, "1: shoot 2", "2 hp=84", "refused no_such_unit"}},
		"Range":             {"range = 1", warTrial{warHome + "blue 2 warrior 0,6; red 3 worker 0,8", "", "2 hp=100", "2 hp=76"}},
		"Attacks":           {"attacks = 1", warTrial{warDuel, "1: attack 2, attack 2", "refused no_moves", "1 hp=40"}},
		"Healing":           {"healing = 7", warTrial{hurt, "", "1 hp=50", "1 hp=57"}},
		"HealsNearby":       {"heals_nearby = 3", warTrial{hurt, "", "1 hp=50", "1 hp=53"}},
		"HealsAnywhere":     {"heals_anywhere = 25", warTrial{hurt, "", "1 hp=50", "1 hp=65"}},
		"ExperiencePercent": {"experience_percent = 50", warTrial{warDuel, "1: attack 2", "1 xp=5", "1 xp=8"}},
		"RaidShare":         {"raid_share = 500", warTrial{warTown + "red 1 longswordsman 0,2", "1: attack city 1", "faction 1 treasury=5000", "faction 1 treasury=5350"}},
		"Aura":              {"aura = 50", warTrial{warDuel, "1: attack 2", "1 hp=70", "1 hp=80"}},
		"AlwaysHeals":       {"always_heals = true", warTrial{warDuel, "1: attack 2", "1 hp=70", "1 hp=80"}},
		"IgnoresTerrain":    {"ignores_terrain = true", warTrial{hurt + "; hex 0,2 hills", "1: move s, fortify", "refused no_moves", "1 fortified=1"}},
		"IgnoresFeatures":   {"ignores_features = true", warTrial{hurt + "; hex 0,2 feature=forest", "1: move s, fortify", "refused no_moves", "1 fortified=1"}},
		"Amphibious":        {"amphibious = true", warTrial{warDuel + "; hex 0,0 rivers=south", "1: attack 2", "1 hp=40", "1 hp=70"}},
		"IndirectFire":      {"indirect_fire = true", warTrial{warHome + "blue 2 warrior 0,4; hex 0,2 hills", "", "2 hp=100", "2 hp=76"}},
		"Combat":            {`combat = [{ percent = 100, any = ["shot", "attacking"], against = ["melee"] }]`, warTrial{warDuel, "1: attack 2", "1 hp=70", "1 hp=85"}},
	}
	var tags []string
	for field := range reflect.TypeFor[rules.Effect]().Fields() {
		if field.IsExported() && field.Tag.Get("rule") != "-" && !slices.Contains(warPeacefulTags, field.Name) {
			tags = append(tags, field.Name)
		}
	}
	warCovers(t, "the tags", table, tags)
	runWarEffects(t, table)
}

// One trait has a modifier for each condition, labelled with it, so a battle's
// record tells which conditions held for red.
func TestEveryCombatCondition(t *testing.T) {
	conditions := []rules.Condition{
		rules.Attacking, rules.Defending, rules.InMelee, rules.InShot, rules.OpenGround, rules.RoughGround, rules.AsUnit,
		rules.AsCity, rules.Garrisoned, rules.AtHome, rules.VsCity, rules.VsWounded, rules.VsBarbarians,
	}
	mod, shown := "trait.trial.effect.combat = [\n", map[string]bool{}
	for _, c := range conditions {
		mod += fmt.Sprintf("{ percent = 1, all = [%q], label = \"if %s\" },\n", c, c)
	}
	for _, c := range []struct{ scene, orders, held string }{
		{warDuel, "1: attack 2", "attacking melee open unit"},
		{warDuel + " hp=75; hex 0,0 hills; city 1 0,-2 faction=1 hp=1; hex 0,2 terrain=swamp", "2: attack 1", "defending melee rough unit own_territory vs_wounded"},
		{"red 1 archer 0,0; city 1 0,4 faction=2", "1: shoot city 1", "attacking shot open unit vs_city"},
		{warHome + "red 1 scout 0,0; barbarian 2 warrior 0,4", "", "attacking shot open city garrisoned own_territory vs_barbarians"},
	} {
		g := newWarGame(t, mod+"]", c.scene+"; faction 1 trait=trial").play(c.orders).expect("")
		battle := g.Report(1).Battles[0]
		side := battle.Attackers
		if side.Units[0].Faction != 1 {
			side = battle.Defenders
		}
		var held []string
		for _, m := range side.Modifiers {
			if condition, ok := strings.CutPrefix(m.Source, "if "); ok {
				held, shown[condition] = append(held, condition), true
			}
		}
		want(t, c.scene, held, strings.Fields(c.held))
	}
	var needed []string
	for _, e := range warRules(t).AllEffects() {
		for _, m := range e.Combat {
			conditions = slices.Concat(conditions, m.All, m.Any)
		}
	}
	for _, c := range conditions {
		needed = append(needed, string(c))
	}
	warCovers(t, "the conditions", shown, needed)
}
