package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/internal/factionid"
	"github.com/turnpost/turnpost/report/internal/hexmap"
	"github.com/turnpost/turnpost/rules"
)

// factionColors bear white marks, and none is near the reader's violet or the
// rivers' blue.
var factionColors = []string{"#b3261e", "#c2338b", "#d96a00", "#00806f", "#8a6d00", "#2e7d1e", "#7a4630", "#173f7a", "#e0525c", "#701a45", "#5f7f00"}

// party gives a faction a colour that it keeps from turn to turn.
func (r *Report) party(faction int) hexmap.Party {
	p := hexmap.Party{Name: factionid.Label(r.NameOf(faction), faction)}
	switch faction {
	case 0:
		return hexmap.Party{Name: "faction unknown", Color: "#7d7d7d"}
	case r.Faction.ID:
		p.Color = "#6230d8"
	case BarbarianFaction, r.Monsters:
		p.Color = "#221a18"
	case NeutralFaction, r.Guards:
		p.Color = "#4f6577"
	default:
		p.Color = factionColors[uint(faction-1)%uint(len(factionColors))]
	}
	return p
}

// terrainLook goes by key where there is such a picture, and else by what the
// terrain is like, so that a mod's is drawn too.
func terrainLook(rs *rules.Ruleset, key string) hexmap.Look {
	t := cmp.Or(rs.Terrains.Find(key), &rules.Terrain{Symbol: "?"})
	look := hexmap.Look{Name: cmp.Or(t.Name, key), Sprite: "land-" + key, Symbol: t.Symbol, Color: t.Color}
	switch {
	case hexmap.HasSprite(look.Sprite):
	case t.Water:
		look.Sprite, look.Color = "land-ocean", cmp.Or(t.Color, "#8dbbdc")
	case t.Impassable:
		look.Sprite = "land-mountain"
	}
	return look
}

func featureLook(rs *rules.Ruleset, key string) hexmap.Look {
	if key == "" {
		return hexmap.Look{}
	}
	f := cmp.Or(rs.Features.Find(key), &rules.Feature{Symbol: "?"})
	return hexmap.Look{Name: cmp.Or(f.Name, key), Sprite: "land-" + key, Symbol: f.Symbol, Color: f.Color}
}

func resourceLook(rs *rules.Ruleset, key string) hexmap.Look {
	if key == "" {
		return hexmap.Look{}
	}
	return hexmap.Look{Name: find(&rs.Resources, key).Name, Sprite: "resource-" + key, Symbol: strings.ToUpper(key[:1])}
}

func improvementLook(rs *rules.Ruleset, key string) hexmap.Look {
	if key == "" {
		return hexmap.Look{}
	}
	look := hexmap.Look{Name: find(&rs.Improvements, key).Name, Sprite: "work-" + key}
	if !hexmap.HasSprite(look.Sprite) {
		look.Sprite = "work-other"
	}
	return look
}

// townLook draws a town the larger, the later its size comes in the rules.
func townLook(rs *rules.Ruleset, t *Town) *hexmap.Town {
	if t == nil {
		return nil
	}
	look := &hexmap.Town{Name: t.Name, Kind: "settlement", Percent: 60}
	if size := rs.Towns.Find(t.Size); size != nil {
		look.Kind, look.Percent = size.Name, 40+60*(size.Index+1)/len(rs.Towns.All)
	}
	return look
}

// look tells creatures and guards from other companies.
func (c *chart) look(u *Unit) hexmap.Look {
	switch {
	case u.OnlyCreatures():
		return hexmap.Look{Name: "creatures", Sprite: "unit-creature"}
	case u.Faction != 0 && u.Faction == c.Guards:
		return hexmap.Look{Name: "town guards", Sprite: "unit-guard"}
	}
	return unitLook(c.rules, u.Type)
}

// unitLook goes by what a type can do, never by its key.
func unitLook(rs *rules.Ruleset, key string) hexmap.Look {
	t := rs.UnitTypes.Find(key)
	does := func(verb rules.Verb) bool {
		return slices.ContainsFunc(rs.Abilities.All, func(a *rules.Ability) bool { return a.Does(verb) && a.UsableBy(t) })
	}
	look := func(sprite, name string) hexmap.Look { return hexmap.Look{Name: name, Sprite: "unit-" + sprite} }
	switch {
	case key == "":
		return look("company", "company")
	case t == nil:
		return look("civilian", "other unit")
	case t.Great != "":
		return look("great", "great person")
	case t.Naval():
		return look("naval", "warship")
	case t.Class.SetsUp:
		return look("siege", "siege engine")
	case t.Ranged > 0:
		return look("ranged", "ranged unit")
	case t.Class.RidesOn || t.Class.Effect.MovesAfterAttack:
		return look("mounted", "mounted unit")
	case t.Effect.IgnoresTerrain:
		return look("scout", "scout")
	case t.Military():
		return look("melee", "melee unit")
	case does(rules.DoFoundCity):
		return look("settler", "settler")
	case does(rules.DoBuild):
		return look("worker", "worker")
	}
	return look("civilian", "other unit")
}
