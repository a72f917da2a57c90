package settings

import (
	"fmt"
	"net/url"
	"strings"

	"golang.org/x/net/idna"
)

// URL is where players reach the game's web server, or "". Once checked it is as
// a browser would write it, and ends in a slash.
type URL string

var usualPorts = map[string]string{"http": ":80", "https": ":443"}

func (u *URL) check() error {
	written := strings.TrimSpace(string(*u))
	if written == "" {
		*u = ""
		return nil
	}
	fault := fmt.Errorf(`found %q, expected an address such as "https://atlas.example.org/", with no user, ? or #`, written)
	parsed, err := url.Parse(written)
	if err != nil || usualPorts[parsed.Scheme] == "" || parsed.Hostname() == "" || parsed.User != nil || strings.ContainsAny(written, "?# ") {
		return fault
	}
	parsed.Host, err = idna.ToASCII(strings.ToLower(strings.TrimSuffix(parsed.Host, usualPorts[parsed.Scheme])))
	if err != nil {
		return fault
	}
	*u = URL(strings.TrimSuffix(parsed.String(), "/") + "/")
	return nil
}

func (u URL) parsed() *url.URL {
	parsed, err := url.Parse(string(u))
	if err != nil {
		return &url.URL{}
	}
	return parsed
}

// Host is its name without the port.
func (u URL) Host() string { return u.parsed().Hostname() }

// Origin is what a browser sends as that of its pages.
func (u URL) Origin() string {
	parsed := u.parsed()
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host}).String()
}

// Secure reports whether it is reached by TLS.
func (u URL) Secure() bool { return u.parsed().Scheme == "https" }
