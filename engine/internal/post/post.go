// Package post carries players' words, and their choice of report formats.
package post

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// System sorts the newspaper.
var System = turn.System{Steps: []turn.Step{{Phase: rules.PhaseSight, Before: sortNews}}}

var (
	messagesSent = turn.NewTable[*world.Faction, int]()
	articlesSent = turn.NewTable[*world.Faction, int]()
)

func init() {
	turn.Handle(toUnit)
	turn.HandleFaction(toFaction)
	turn.HandleFaction(times)
}

// countOne counts what a faction sends, or refuses it at the limit.
func countOne(sent map[*world.Faction]int, f *world.Faction, limit int, what string) *turn.Refusal {
	if sent[f] == limit {
		return turn.Refuse(report.OverLimit, "The limit is %d %s a turn.", limit, what)
	}
	sent[f]++
	return nil
}

func toUnit(t *turn.Turn, u *world.Unit, o orders.MessageUnit) *turn.Refusal {
	to, refusal := t.InSight(u, o.To)
	if refusal == nil {
		refusal = countOne(messagesSent.In(t), u.Faction, orders.MaxMessages, "messages")
	}
	if refusal != nil {
		return refusal
	}
	t.Tell(u, report.Event{Kind: report.MessageSent, To: to.ID}, "Speaks to %s.", to)
	e, speaker := report.Event{Kind: report.GotMessage, Message: o.Text}, "someone unseen"
	if t.Watch.Sees(to.Faction, u) {
		e.From = u.ID
		speaker = u.String()
	}
	t.Tell(to, e, `Hears from %s: "%s"`, speaker, o.Text)
	return nil
}

func toFaction(t *turn.Turn, f *world.Faction, o orders.MessageFaction) *turn.Refusal {
	to, refusal := t.OtherFaction(o.Faction)
	if refusal == nil {
		refusal = countOne(messagesSent.In(t), f, orders.MaxMessages, "messages")
	}
	if refusal != nil {
		return refusal
	}
	t.TellFaction(f, report.Event{Kind: report.MessageSent, Faction: to.ID}, "Your message goes to %s.", to)
	t.TellFaction(to, report.Event{Kind: report.GotMessage, Faction: f.ID, Message: o.Text}, `Message from %s: "%s"`, f, o.Text)
	return nil
}

func times(t *turn.Turn, f *world.Faction, o orders.Times) *turn.Refusal {
	refusal := countOne(articlesSent.In(t), f, orders.MaxArticles, "articles")
	if refusal != nil {
		return refusal
	}
	t.News = append(t.News, report.Article{Author: f.ID, Text: o.Text})
	if articlesSent.In(t)[f] == 1 && t.Rules.HasUnclaimed() && t.Rules.Unclaimed.Article > 0 {
		fee := t.Rules.Unclaimed.Article
		f.Treasury += fee
		t.TellFaction(f, report.Event{Kind: report.Rewarded, Amount: fee}, "Your article earns $%d of unclaimed silver.", fee)
	}
	return nil
}

// sortNews puts public events first and articles by author, as the order in
// which they were written would tell where their authors are.
func sortNews(t *turn.Turn) {
	slices.SortStableFunc(t.News, func(a, b report.Article) int { return a.Author - b.Author })
}
