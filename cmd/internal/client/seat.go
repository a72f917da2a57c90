// Package client is the page on which a turn is played in a browser, and the
// calls that it makes. Who may sit at it, and where their reports come from, is
// for its host to say.
package client

import (
	"context"
	"net/http"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/desk"
)

// Host runs the page.
type Host interface {
	// Work runs one call of the page for whoever makes it, within the host's
	// limits, and returns its error. If nobody is logged in, it returns a Failure with status 401.
	Work(r *http.Request, call func(Seat) error) error
}

// Seat is one faction's place in a game.
type Seat interface {
	Standing(ctx context.Context) (Standing, error)
	// Desk has the report of a turn. That of the latest is under the rules of the next.
	Desk(ctx context.Context, turn int) (*desk.Desk, error)
	// File takes a draft that was written on the report of a turn, and that needs no
	// envelope. If that is no longer the latest, it files nothing and returns ErrMovedOn.
	// In the mode Solo it also plays the turn, unless the draft is refused.
	File(ctx context.Context, turn int, draft string) (ack.Answer, error)
}

// Mode is the way in that the player has come by.
type Mode string

// The modes.
const (
	// Solo is a game against bots, whose turn ends when the player says.
	Solo Mode = "solo"
	// Offline has only reports, and the player mails the orders.
	Offline Mode = "offline"
	// Hosted is a game master's server, to which the player has logged in.
	Hosted Mode = "hosted"
)

// Standing is how things stand for a Seat. The page asks again from time to time.
type Standing struct {
	Mode Mode `json:"mode"`
	// Key names the game and the faction in the browser's storage. It must tell nothing secret.
	Key string `json:"key"`
	// Turns are those that there is a report of, the latest last.
	Turns []int `json:"turns"`
	// Edition changes whenever the latest report or its rules do, as by a redo or a restore.
	Edition string `json:"edition"`
	// Deadline is when the next orders close, if there is such a time.
	Deadline time.Time `json:"deadline,omitzero"`
	// Filed is nil if no orders are on file for the next turn.
	Filed *Filed `json:"filed,omitempty"`
	// Caveat is anything that the player should know of the rules in use.
	Caveat string `json:"caveat,omitempty"`
}

// Filed is the orders on file.
type Filed struct {
	// Text is as orders.Shown gives it. The page's handler lays it out as a draft.
	Text string    `json:"text"`
	At   time.Time `json:"at,omitzero"`
	// Fingerprint is filled in by the page's handler.
	Fingerprint string `json:"fingerprint"`
}
