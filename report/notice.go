package report

import "github.com/turnpost/turnpost/rules/hex"

// Notice is something that needs the player's attention.
type Notice struct {
	Kind NoticeKind `json:"kind"`
	Text string     `json:"text"`
	// Units and Cities are the reader's own that it is about, or were until this
	// turn. They are complete, although Text may name only the first few.
	Units  []int      `json:"units,omitempty"`
	Cities []int      `json:"cities,omitempty"`
	Place  *hex.Coord `json:"place,omitempty"`
	// Faction is the one that has made an offer.
	Faction int `json:"faction,omitempty"`
	// Advice has the orders that Text advises, if they leave nothing to choose.
	Advice []Advice `json:"advice,omitempty"`
	// Event is the one event that it tells of, if there is one.
	Event *Event `json:"event,omitempty"`
}

// Advice is an order line for a unit, to take the place of those that it has.
type Advice struct {
	Unit  int    `json:"unit"`
	Order string `json:"order"`
}

// NoticeKind says what a Notice is about.
type NoticeKind string

// The kinds that are only news.
const (
	NoticeEnding  NoticeKind = "ending"  // the game or the faction has ended, or soon may
	NoticeLoss    NoticeKind = "loss"    // a unit or city is lost
	NoticeAttack  NoticeKind = "attack"  // a unit or city was attacked, and is still there
	NoticeEvent   NoticeKind = "event"   // any other event with an alert
	NoticeErrors  NoticeKind = "errors"  // orders were faulty or refused
	NoticeMessage NoticeKind = "message" // messages have come
	NoticeWar     NoticeKind = "war"     // a war is about to begin
	NoticeFamine  NoticeKind = "famine"  // a city is about to shrink
	NoticeUnhappy NoticeKind = "unhappy" // happiness is below 0
	NoticeHint    NoticeKind = "hint"    // a first step that the player has not yet taken
)

// The kinds that wait for a decision.
const (
	NoticeThreat     NoticeKind = "threat"      // enemies can reach units or a city
	NoticeHunger     NoticeKind = "hunger"      // companies can't pay their next upkeep
	NoticeTreasury   NoticeKind = "treasury"    // the treasury can't pay the next upkeep, or the unclaimed silver runs out
	NoticeOffer      NoticeKind = "offer"       // an offer waits for AGREE
	NoticeSummon     NoticeKind = "summon"      // a great person waits for SUMMON
	NoticePromotion  NoticeKind = "promotion"   // units have a promotion to CHOOSE
	NoticeEmptyQueue NoticeKind = "empty_queue" // cities have nothing to make
	NoticeNoResearch NoticeKind = "no_research" // no tech is queued
	NoticePolicy     NoticeKind = "policy"      // there is the culture to ADOPT a policy
	NoticeIdle       NoticeKind = "idle"        // units have nothing to do
)

// Decision reports whether notices of this kind wait for the player to choose.
func (k NoticeKind) Decision() bool {
	switch k {
	case NoticeThreat, NoticeHunger, NoticeTreasury, NoticeOffer, NoticeSummon,
		NoticePromotion, NoticeEmptyQueue, NoticeNoResearch, NoticePolicy, NoticeIdle:
		return true
	}
	return false
}
