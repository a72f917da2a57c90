package mail

import (
	"fmt"
	netmail "net/mail"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

const (
	maxAddressBytes   = 254 // RFC 5321
	maxMessageIDBytes = 900 // still fits a header line
	maxFieldRunes     = 300
)

// ParseAddress returns the one bare address in what a person typed, such as
// "Ann <ann@Example.org>" or "mailto:ann@example.org". The domain comes back
// in lower-case ASCII.
func ParseAddress(s string) (string, error) {
	typed := strings.TrimPrefix(strings.TrimSpace(s), "mailto:")
	parsed, err := netmail.ParseAddress(typed)
	if err != nil && strings.Count(typed, "<") == 1 && strings.HasSuffix(typed, ">") {
		// The name may be what is wrong: an unquoted comma, an unknown charset.
		parsed, err = netmail.ParseAddress(typed[strings.IndexByte(typed, '<'):])
	}
	if err == nil && !strings.ContainsAny(typed, "\r\n") {
		if address, ok := canonicalAddress(parsed.Address); ok {
			return address, nil
		}
	}
	return "", fmt.Errorf("%q is not an email address like name@example.org", oneLine(s))
}

// canonicalAddress refuses addresses that would need quoting in an SMTP command.
func canonicalAddress(address string) (string, bool) {
	local, domain, _ := strings.Cut(address, "@")
	if !isASCII(domain) {
		var err error
		if domain, err = idna.Lookup.ToASCII(domain); err != nil {
			return "", false
		}
	}
	address = local + "@" + strings.ToLower(domain)
	again, err := netmail.ParseAddress(address)
	hidden := func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }
	return address, err == nil && again.Address == address &&
		len(address) <= maxAddressBytes && !strings.ContainsFunc(address, hidden)
}

// bareMessageID returns the identifier without its brackets, or "" if it could
// not safely be repeated in a header.
func bareMessageID(field string) string {
	id := strings.TrimSpace(field)
	if rest, bracketed := strings.CutPrefix(id, "<"); bracketed {
		id, _, _ = strings.Cut(rest, ">")
	}
	left, right, _ := strings.Cut(id, "@")
	unsafe := func(r rune) bool { return r <= ' ' || r > '~' || r == '<' || r == '>' }
	if left == "" || right == "" || len(id) > maxMessageIDBytes || strings.ContainsFunc(id, unsafe) {
		return ""
	}
	return id
}

// oneLine makes foreign text fit for a header or a log: short, valid UTF-8,
// and free of controls.
func oneLine(s string) string {
	words := strings.FieldsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	runes := []rune(strings.Join(words, " "))
	return string(runes[:min(len(runes), maxFieldRunes)])
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}
