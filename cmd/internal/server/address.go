package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// clientOf is who makes a request: the nearest hop that is no trusted proxy. What
// X-Forwarded-For says before that is the client's own claim.
func (s *Server) clientOf(r *http.Request) netip.Addr {
	hop := parseHop(r.RemoteAddr)
	proxied := s.trusts(hop) || hop.IsLoopback() && s.shelf.Game().Settings.URL != ""
	for _, written := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier := parseHop(written)
		if !proxied || !earlier.IsValid() {
			break
		}
		hop, proxied = earlier, s.trusts(earlier)
	}
	return hop
}

func (s *Server) trusts(hop netip.Addr) bool {
	return slices.ContainsFunc(s.options.Proxies, func(p netip.Prefix) bool { return p.Contains(hop) })
}

// parseHop takes an address with or without a port, and returns the zero one for anything else.
func parseHop(written string) netip.Addr {
	written = strings.TrimSpace(written)
	address, err := netip.ParseAddr(written)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(written)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// networkOf is all the addresses that one client is likely to have.
func networkOf(address netip.Addr) netip.Prefix {
	network, _ := address.Prefix(min(address.BitLen(), 64)) // the length fits
	return network
}
