package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/client"
)

// Names are what a server goes by, besides loopback and the address that it is reached at.
type Names struct {
	Hosts []string
	// Origin is the page's behind a proxy, which may rewrite the Host header.
	Origin string
}

// closedPolicy holds for every answer that sets no other.
const closedPolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

var (
	errForeignHost = &client.Failure{Status: http.StatusForbidden, Text: "This server does not go by that name. Behind a proxy, a game needs the setting url."}
	errCrossOrigin = &client.Failure{Status: http.StatusForbidden, Text: "A page of another site may change nothing here."}
)

// Admit sets the headers that every answer has. It refuses a foreign Host, as DNS
// rebinding brings, and a write by another site's page, and then returns false.
func Admit(w http.ResponseWriter, r *http.Request, names Names) bool {
	header := w.Header()
	header.Set("Content-Security-Policy", closedPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	switch {
	case !names.haveHost(r):
		client.WriteFailure(w, errForeignHost)
	case !names.haveOrigin(r) && new(http.CrossOriginProtection).Check(r) != nil:
		client.WriteFailure(w, errCrossOrigin)
	default:
		return true
	}
	return false
}

func (n Names) haveOrigin(r *http.Request) bool {
	return n.Origin != "" && r.Header.Get("Origin") == n.Origin
}

func (n Names) haveHost(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	isHost := func(name string) bool { return name != "" && strings.EqualFold(name, host) }
	if isHost("localhost") || slices.ContainsFunc(n.Hosts, isHost) {
		return true
	}
	address, err := netip.ParseAddr(host)
	if err != nil {
		return false
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return address.IsLoopback() || address == local.AddrPort().Addr().Unmap()
}
