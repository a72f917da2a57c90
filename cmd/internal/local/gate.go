// Package local runs the client for one person on their own machine: in a game
// against bots, or on the reports that they have saved.
package local

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"sync/atomic"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/web"
)

// DefaultAddress is always the same, as a browser keeps drafts and notes by it.
const DefaultAddress = "127.0.0.1:7461"

// ListenOnLoopback refuses any other address. For "" it takes DefaultAddress, or if that
// is in use one of the next few, which also tend to be the same from day to day.
func ListenOnLoopback(address string, warnings io.Writer) (net.Listener, error) {
	if address != "" {
		resolved, err := net.ResolveTCPAddr("tcp", address)
		if err != nil {
			return nil, err
		}
		if !resolved.IP.IsLoopback() {
			return nil, fmt.Errorf("%s is not on loopback; \"turnpost serve\" is for other machines", address)
		}
		return net.ListenTCP("tcp", resolved)
	}
	listener, err := net.Listen("tcp", DefaultAddress)
	if err == nil {
		return listener, nil
	}
	fmt.Fprintf(warnings, "%s is in use. At another address, the browser has other drafts and notes.\n", DefaultAddress)
	for _, port := range []string{"7462", "7463", "7464", "0"} {
		if listener, err = net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			break
		}
	}
	return listener, err
}

var errNoKey = &client.Failure{Status: http.StatusUnauthorized, Text: `Open the address that "turnpost play" printed, with its key.`}

// Gate serves the page for one seat, and keeps the machine's other users from it.
type Gate struct {
	// Key lets a browser in that opens /?key= with it.
	Key string
	// Ticket is a Key that works once. It is for a browser's command line, which others can read.
	Ticket string

	ticketUsed atomic.Bool
	seat       client.Seat
	mux        *http.ServeMux
	warnings   io.Writer
}

// NewGate makes up new keys. Failures that are not the player's doing also go to warnings.
func NewGate(seat client.Seat, warnings io.Writer) *Gate {
	g := &Gate{Key: rand.Text(), Ticket: rand.Text(), seat: seat, mux: http.NewServeMux(), warnings: warnings}
	client.Mount(g.mux, g)
	return g
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func (g *Gate) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !web.Admit(w, r, web.Names{}) {
		return
	}
	if key := r.URL.Query().Get("key"); same(key, g.Key) || same(key, g.Ticket) && !g.ticketUsed.Swap(true) {
		http.SetCookie(w, &http.Cookie{Name: web.CookieName(r, "key"), Value: g.Key, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode})
	}
	g.mux.ServeHTTP(w, r)
}

// Work shows the player every error, as the machine is their own.
func (g *Gate) Work(r *http.Request, call func(client.Seat) error) error {
	if !slices.ContainsFunc(r.CookiesNamed(web.CookieName(r, "key")), func(c *http.Cookie) bool { return same(c.Value, g.Key) }) {
		return errNoKey
	}
	err := call(g.seat)
	if _, worded := errors.AsType[*client.Failure](err); err == nil || worded || r.Context().Err() != nil {
		return err
	}
	fmt.Fprintln(g.warnings, "turnpost:", err)
	return &client.Failure{Status: http.StatusInternalServerError, Text: err.Error()}
}
