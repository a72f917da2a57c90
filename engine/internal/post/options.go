package post

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

func init() {
	turn.HandleFaction(option)
	turn.HandleFaction(optionBody)
	turn.HandleFaction(optionTemplate)
}

func option(_ *turn.Turn, f *world.Faction, o orders.Option) *turn.Refusal {
	omitted := slices.DeleteFunc(slices.Concat(f.Omitted, o.Off), func(format string) bool { return slices.Contains(o.On, format) })
	slices.Sort(omitted)
	f.Omitted = slices.Compact(omitted)
	return nil
}

func optionBody(_ *turn.Turn, f *world.Faction, o orders.OptionBody) *turn.Refusal {
	f.FullBody = o.Full
	return nil
}

func optionTemplate(_ *turn.Turn, f *world.Faction, o orders.OptionTemplate) *turn.Refusal {
	f.Template = o.Style
	if o.Style == "long" {
		f.Template = "" // the default is not stored
	}
	return nil
}
