package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// warTrial is a turn that ends one way without something, and another with it.
// Its scene ends with red's unit 1.
type warTrial struct{ scene, orders, without, with string }

func (c warTrial) run(t *testing.T, mod, addition string) {
	t.Helper()
	if c.with == c.without {
		t.Fatal("the trial shows no change")
	}
	newWarGame(t, mod, c.scene).play(c.orders).expect(c.without)
	newWarGame(t, mod, c.scene+addition).play(c.orders).expect(c.with)
}

func TestEveryPromotion(t *testing.T) {
	const (
		foot, bow = "; red 1 warrior 0,0", "; red 1 archer 0,0"
		near, far = "blue 2 warrior 0,2", "blue 2 warrior 0,4"
		port      = warTown + "sea 0,2; red 1 trireme 0,2"
	)
	rams := warTrial{warSea + "blue 2 trireme 0,2; red 1 trireme 0,0", "1: attack 2", "2 hp=70", "2 hp=65"}
	// A target out of reach is refused as such only once it is seen.
	spots := warTrial{"blue 2 warrior 0,6; red 1 scout 0,0", "1: attack 2", "refused no_such_unit", "refused out_of_range"}
	// The ranks of a promotion are alike, and share an entry.
	table := map[string]warTrial{
		"shock":          {near + foot, "1: attack 2", "1 hp=70", "1 hp=74"},
		"drill":          {near + "; hex 0,2 hills" + foot, "1: attack 2", "1 hp=62", "1 hp=67"},
		"accuracy":       {far + bow, "1: shoot 2", "2 hp=84", "2 hp=80"},
		"barrage":        {far + "; hex 0,4 feature=forest" + bow, "1: shoot 2", "2 hp=88", "2 hp=85"},
		"cover":          {"blue 2 archer 0,4" + foot, "2: shoot 1", "1 hp=84", "1 hp=89"},
		"formation":      {"blue 2 horseman 0,2" + foot, "2: attack 1", "1 hp=65", "1 hp=76"},
		"charge":         {near + " hp=75; red 1 horseman 0,0", "1: attack 2", "2 hp=40", "2 hp=25"},
		"siege":          {warTown + "red 1 longswordsman 0,2", "1: attack city 1", "city 1 hp=172", "city 1 hp=137"},
		"volley":         {warTown + "red 1 crossbowman 0,4", "1: shoot city 1", "city 1 hp=182", "city 1 hp=152"},
		"amphibious":     {near + "; hex 0,0 rivers=south" + foot, "1: attack 2", "1 hp=40", "1 hp=70"},
		"medic":          {"red 2 warrior 0,2 hp=40" + foot, "", "2 hp=50", "2 hp=55"},
		"march":          {foot + " hp=40", "1: move s", "1 hp=40", "1 hp=50"},
		"blitz":          {near + foot, "1: attack 2, attack 2, attack 2", "2 hp=80; refused no_moves no_moves", "2 hp=50; refused no_moves"},
		"logistics":      {far + bow, "1: shoot 2, shoot 2", "2 hp=84; refused no_moves", "2 hp=58"},
		"woodsman":       {"hex 0,2 feature=jungle" + foot, "1: move s s", "1 0,2", "1 0,4"},
		"mobility":       {"red 1 horseman 0,0", "1: move s s s s s s", "1 0,8", "1 0,10"},
		"sentry":         spots,
		"scouting":       spots,
		"range":          {"blue 2 warrior 0,6; red 3 scout 0,8" + bow, "1: shoot 2", "refused out_of_range", "2 hp=84"},
		"indirect_fire":  {far + "; red 3 scout 0,6; hex 0,2 hills" + bow, "1: shoot 2", "refused out_of_range", "2 hp=84"},
		"survivalism":    {near + "; red 1 scout 0,0", "2: attack 1", "1 hp=62", "1 hp=72"},
		"boarding_party": rams,
		"targeting":      rams,
		"coastal_raider": {port, "1: attack city 1", "city 1 hp=209; faction 1 treasury=5000", "city 1 hp=202; faction 1 treasury=5130"},
		"supply":         {warSea + "red 1 trireme 0,0 hp=40", "", "1 hp=40", "1 hp=55"},
	}
	var families []string
	for _, p := range warRules(t).Promotions.All {
		family := strings.TrimRight(p.Key, "_123")
		families = append(families, family)
		if c, listed := table[family]; listed {
			t.Run(p.Key, func(t *testing.T) { c.run(t, "", " promotions="+p.Key) })
		}
	}
	warCovers(t, "the promotions", table, families)
}

func TestPromotionsKeepToTheirConditions(t *testing.T) {
	runWarCases(t, "", []warCase{
		{"shock on rough ground", "red 1 warrior 0,0 promotions=shock_1; blue 2 warrior 0,2; hex 0,2 hills", "1: attack 2", "1 hp=62"},
		{"shock against a shot", warArchery + " promotions=shock_1", "1: shoot 2", "2 hp=84"},
		{"cover in melee", warDuel + " promotions=cover_1", "1: attack 2", "1 hp=70"},
		{"formation against foot", warDuel + " promotions=formation_1", "1: attack 2", "1 hp=70"},
		{"charge at the barely hurt", "red 1 horseman 0,0 promotions=charge; blue 2 warrior 0,2 hp=76", "1: attack 2", "2 hp=41"},
		{"survivalism in attack", "red 1 scout 0,0 promotions=survivalism_1; blue 2 warrior 0,2", "1: attack 2", "1 hp=52"},
		{"blitz from the hex that was won", "red 1 warrior 0,0 promotions=blitz; blue 2 warrior 0,2 hp=5; blue 3 warrior 0,4", "1: attack s, attack s", "1 0,2 hp=40; 3 hp=80"},
		{"a rider's blitz needs no movement left", "red 1 knight 0,0 promotions=blitz; blue 2 pikeman 0,2; hex 0,0 rivers=south", "1: attack 2, attack 2", "1 gone"},
		{"a rider's blitz in an advance", "red 1 knight 0,0 promotions=blitz; blue 2 scout 0,2; blue 3 scout 0,4", "1: advance s s s", "1 0,6; 3 gone"},
		{"supply at home", warHome + "sea 0,2; red 1 trireme 0,2 hp=40 promotions=supply", "", "1 hp=60"},
	})
}

// Each tree is held against the rules: what is on offer with each rank of each
// root, and that every branch can be chosen in turn.
func TestPromotionTrees(t *testing.T) {
	type tree struct {
		unit, roots string
		opens       [3]string
	}
	shooters := [3]string{"volley cover_1", "march", "indirect_fire range logistics"}
	table := map[string]tree{
		"melee":    {"warrior", "shock drill", [3]string{"cover_1 amphibious medic_1 sentry", "siege formation_1", "march blitz woodsman"}},
		"mounted":  {"horseman", "shock drill", [3]string{"medic_1 sentry", "formation_1 charge", "march blitz mobility"}},
		"archery":  {"archer", "accuracy barrage", shooters},
		"siege":    {"catapult", "accuracy barrage", shooters},
		"recon":    {"scout", "scouting survivalism", [3]string{"", "medic_1", ""}},
		"naval":    {"trireme", "boarding_party coastal_raider targeting", [3]string{"mobility sentry", "supply", "logistics"}},
		"civilian": {unit: "worker"},
		"flagship": {unit: "great_admiral"},
	}
	rs := warRules(t)
	warCovers(t, "the classes", table, rules.Keys(rs.Classes.All))
	offered := func(g *warGame) (keys []string) {
		for _, u := range g.Report(1).OwnUnits() {
			keys = append(keys, u.Training.CanChoose...)
		}
		return slices.Sorted(slices.Values(keys))
	}
	for class, c := range table {
		t.Run(class, func(t *testing.T) {
			scene := warHome + "red 1 " + c.unit + " 0,0 level=30"
			var firsts []string
			for root := range strings.FieldsSeq(c.roots) {
				firsts = append(firsts, root+"_1")
			}
			want(t, "the roots", offered(newWarGame(t, "", scene)), slices.Sorted(slices.Values(firsts)))
			for root := range strings.FieldsSeq(c.roots) {
				g, open := newWarGame(t, "", scene), slices.Clone(firsts)
				for i, column := range c.opens {
					pick := fmt.Sprint(root, "_", i+1)
					open = append(slices.DeleteFunc(open, func(key string) bool { return key == pick }), strings.Fields(column)...)
					if i+1 < len(c.opens) {
						open = append(open, fmt.Sprint(root, "_", i+2))
					}
					want(t, "after "+pick, offered(g.play("1: choose "+pick).expect("")), slices.Sorted(slices.Values(open)))
				}
			}
			branches, all := rs.Classes.Find(class).Tree, "1:"
			for _, b := range branches {
				all += " choose " + b.Promotion.Key + ","
			}
			want(t, "all picks", len(newWarGame(t, "", scene).play(all).expect("").Unit(1).Promotions), len(branches))
		})
	}
}

func TestPromotionExperience(t *testing.T) {
	const wild = "barbarian 2 warrior 0,2; red 1 warrior 0,0"
	runWarCases(t, "", []warCase{
		{"the cost is deducted", "red 1 warrior 0,0 level=2 xp=16; blue 2 warrior 0,2 level=2 xp=15", "1: attack 2", "1 level=3 xp=1; 2 level=2 xp=19; told 1 leveled"},
		{"two levels at once", "red 1 warrior 0,0 xp=31", "", "1 level=3 xp=1"},
		{"barbarians teach the green", wild + " level=2", "1: attack 2", "1 xp=5; 2 xp="},
		{"but no veteran", wild + " level=3", "1: attack 2", "1 xp=; faction 1 great_points="},
		{"nor do cities", warTown + "red 1 longswordsman 0,2 level=3", "1: attack city 1", "1 xp="},
		{"soldiers always do", warDuel + " level=5", "1: attack 2", "2 xp=4"},
		{"picks keep, and count in the same turn", "red 1 warrior 0,0 level=3; blue 2 warrior 0,2", "| 1: choose shock_1, choose shock_2, attack 2", "| 1 hp=77 promotions=shock_1+shock_2"},
		{"a starting promotion costs no pick", "red 1 hoplite 0,0 level=2; blue 2 archer 0,4", "1: choose shock_1; 2: shoot 1", "1 hp=97 promotions=shock_1"},
	})
}

func TestPromotionPickIsReported(t *testing.T) {
	g := newWarGame(t, "", "red 1 warrior 0,0 xp=10").play("")
	training := g.Report(1).Regions[slices.IndexFunc(g.Report(1).Regions, func(r report.Region) bool { return len(r.Units) > 0 })].Units[0].Training
	want(t, "the pick", []any{training.Picks, training.XPNeeded, training.CanChoose}, []any{1, 20, []string{"shock_1", "drill_1"}})
}

func TestPromotionBarracks(t *testing.T) {
	g := newWarGame(t, "", "city 1 0,0 faction=1 production=1000 buildings=barracks; city 2 0,10 faction=1 production=1000")
	trained := g.play("city 1: train warrior; city 2: train warrior").Events(1, report.Trained)
	g.expect(fmt.Sprintf("%d level=2 xp=5; %d level=1 xp=; faction 1 great_points=", trained[0].Unit, trained[1].Unit))
}

func TestPromotionRefusals(t *testing.T) {
	const mod = `trait.drilled.effect.free_promotions = [{ class = "melee", promotion = "drill_1" }]
trait.timid.effect.forbid.promotions = ["shock_1"]`
	const green = "red 1 warrior 0,0 level=2"
	runWarRefusals(t, mod, []warRefusal{
		{"red 1 warrior 0,0 xp=10", "1: choose shock_1", report.NoPick, "no pick"},
		{green + " promotions=drill_1", "1: choose shock_1", report.NoPick, "no pick"},
		{green, "1: choose accuracy_1", report.WrongUnit, "tree of melee"},
		{green, "1: choose cover_1", report.NoPrerequisite, "shock 1 or drill 1"},
		{"red 1 warrior 0,0 level=3 promotions=shock_1", "1: choose cover_2", report.NoPrerequisite, "cover 1"},
		{"red 1 hoplite 0,0 level=2", "1: choose cover_1", report.Taken, "already"},
		{green + "; faction 1 trait=drilled", "1: choose drill_1", report.Taken, "already"},
		{green + "; faction 1 trait=timid", "1: choose shock_1", report.Forbidden, "not allowed"},
		{"red 1 company 0,0", "1: choose shock_1", report.WrongUnit, "company"},
	})
	runWarCases(t, mod, []warCase{{"a free one opens its branches", green + "; faction 1 trait=drilled", "1: choose drill_2", "1 promotions=drill_2"}})
}
