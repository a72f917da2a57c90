// Package mimepart splits messages into headers and parts without ever failing.
//
// The strict MIME readers give up on faults that real mail has: an mbox line, a
// header without a colon, a missing boundary, an overlong quoted-printable
// line, a footer after base64. This package keeps whatever can be read.
package mimepart

import (
	"bytes"
	"strings"
)

const (
	maxFields     = 1000
	maxRepeats    = 20 // of one field
	maxFieldBytes = 8 << 10
	// maxStrayLines is how many lines that are not fields a header survives in a row.
	maxStrayLines = 3
)

// A Part is a message or one of its parts.
type Part struct {
	Body      []byte // still in its transfer encoding
	Truncated bool   // no boundary ended it, so its end may be missing

	fields map[string][][]byte // from the top, by lower-case name, still folded
}

// ParseMessage is Parse for a whole message, as files and mailboxes hold it.
func ParseMessage(raw []byte) Part { return Parse(AsSent(raw)) }

// AsSent undoes what mailboxes and editors do to a message that they save.
func AsSent(raw []byte) []byte {
	// An editor may have saved the whole of it as UTF-16.
	if bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff")) {
		raw = []byte(decode(raw, ""))
	}
	raw = bytes.TrimLeft(bytes.TrimPrefix(raw, []byte("\uFEFF")), "\r\n")
	if !bytes.ContainsRune(raw, '\n') {
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	for isMboxLine(raw) {
		_, raw = cutLine(raw)
	}
	return raw
}

// isMboxLine also knows the line as each further delivery escapes it: ">From ".
func isMboxLine(raw []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(raw, ">"), []byte("From ")) && fieldName(raw) == ""
}

// Parse splits raw into header and body. Without a header, all of it is body.
func Parse(raw []byte) Part {
	p := Part{fields: make(map[string][][]byte)}
	for len(raw) > 0 {
		line, rest := cutLine(raw)
		if len(line) == 0 {
			raw = rest
			break
		}
		name := fieldName(line)
		if name == "" && (len(p.fields) == 0 || !fieldFollows(rest)) {
			break // the blank line before the body is missing
		}
		for len(rest) > 0 && (rest[0] == ' ' || rest[0] == '\t') {
			_, rest = cutLine(rest)
		}
		if name != "" && len(p.fields[name]) < maxRepeats && len(p.fields) < maxFields {
			_, value, _ := bytes.Cut(raw[:len(raw)-len(rest)], []byte(":"))
			p.fields[name] = append(p.fields[name], value[:min(len(value), maxFieldBytes)])
		}
		raw = rest
	}
	p.Body = raw
	return p
}

// Children returns the first limit parts of a multipart body.
func (p Part) Children(boundary string, limit int) []Part {
	if boundary == "" {
		return nil
	}
	var children []Part
	var current []byte // from the start of the open part; nil in the preamble
	delimiter := []byte("--" + boundary)
	for rest := p.Body; len(rest) > 0 && len(children) < limit; {
		line, next := cutLine(rest)
		tail, found := bytes.CutPrefix(bytes.TrimRight(line, " \t"), delimiter)
		if last := string(tail) == "--"; found && (last || len(tail) == 0) {
			if current != nil {
				children = append(children, Parse(trimLineEnd(current[:len(current)-len(rest)])))
			}
			if last {
				return children
			}
			current = next
		}
		rest = next
	}
	if len(current) > 0 && len(children) < limit {
		unfinished := Parse(current)
		unfinished.Truncated = true
		children = append(children, unfinished)
	}
	return children
}

// fieldName returns the lower-case name of the field that line starts, or "".
func fieldName(line []byte) string {
	name, _, found := bytes.Cut(line[:min(len(line), 100)], []byte(":"))
	name = bytes.TrimRight(name, " \t")
	if !found || bytes.ContainsFunc(name, func(r rune) bool {
		return !('a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' || r == '_' || r == '.')
	}) {
		return ""
	}
	return strings.ToLower(string(name))
}

func fieldFollows(rest []byte) bool {
	for range maxStrayLines {
		var line []byte
		line, rest = cutLine(rest)
		if len(line) == 0 {
			return false
		}
		if fieldName(line) != "" {
			return true
		}
	}
	return false
}

// cutLine returns the first line without its ending, and what follows it.
func cutLine(data []byte) (line, rest []byte) {
	line, rest, _ = bytes.Cut(data, []byte("\n"))
	return bytes.TrimRight(line, "\r"), rest
}

func trimLineEnd(data []byte) []byte {
	return bytes.TrimSuffix(bytes.TrimSuffix(data, []byte("\n")), []byte("\r"))
}
