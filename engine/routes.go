package engine

import (
	"github.com/turnpost/turnpost/engine/internal/movement"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/view"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules/hex"
)

// Route is the way that a stack would take, in the turn to come and after it.
type Route struct {
	// Unit is its leader.
	Unit  int
	From  hex.Coord
	Steps []RouteStep
}

// RouteStep is a hex that a Route enters.
type RouteStep struct {
	Place  hex.Coord `json:"place" jsonschema:"The hex."`
	Points int       `json:"points,omitempty" jsonschema:"The movement points that it costs; absent aboard a ship."`
	Turn   int       `json:"turn" jsonschema:"When it is entered: 1 is the turn that the orders are for."`
}

func routesOf(t *turn.Turn, f *world.Faction) (routes []Route) {
	for _, way := range movement.Itineraries(t, f, view.StepsAhead(t)) {
		route := Route{Unit: way.Leader.ID, From: way.From}
		for _, leg := range way.Legs {
			route.Steps = append(route.Steps, RouteStep{leg.To, leg.Points, leg.Turn})
		}
		routes = append(routes, route)
	}
	return routes
}
