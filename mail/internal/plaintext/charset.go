// Package plaintext undoes what editors and mail clients do to typed text.
package plaintext

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
)

// sniffBytes is how much of a file is enough to tell its kind.
const sniffBytes = 4 << 10

// Decode returns data as valid UTF-8 with lines that end in \n. Labels lie, so
// the charset label counts only when the bytes do not speak for themselves.
func Decode(data []byte, label string) string {
	text := strings.TrimPrefix(toUTF8(data, strings.ToLower(label)), "\uFEFF")
	text = strings.TrimRight(text, "\x00\x1a") // padding, and the end mark of DOS
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	return text
}

// DecodeHTML is Decode for a page, which may name its own charset.
func DecodeHTML(data []byte, label string) string {
	if label == "" {
		_, label, _ = charset.DetermineEncoding(data, "")
	}
	return Decode(data, label)
}

// IsBinary reports whether data is something other than plain text.
func IsBinary(data []byte) bool {
	head := Decode(data[:min(len(data), sniffBytes)], "")
	return strings.Contains(head, "\x00") || strings.HasPrefix(head, `{\rtf`) || strings.HasPrefix(head, "%PDF")
}

func toUTF8(data []byte, label string) string {
	if wide := sniffUTF16(data, label); wide != nil {
		return convert(data[:len(data)&^1], wide)
	}
	data, marked := bytes.CutPrefix(data, []byte("\uFEFF"))
	labelled := lookup(label)
	switch {
	case labelled != nil && strings.Contains(label, "2022") && !marked: // seven bits, so it would pass for UTF-8
		return convert(data, labelled)
	case utf8.Valid(data):
		return string(data)
	case labelled != nil && !marked:
		return convert(data, labelled)
	}
	// Line by line, so that one foreign footer does not garble UTF-8 above it.
	var out strings.Builder
	for line := range bytes.Lines(data) {
		if utf8.Valid(line) {
			out.Write(line)
			continue
		}
		for _, b := range line {
			out.WriteRune(charmap.Windows1252.DecodeByte(b))
		}
	}
	return out.String()
}

// lookup returns nil for labels that add nothing to the fallback, windows-1252.
func lookup(label string) encoding.Encoding {
	if label == "" || strings.HasPrefix(label, "utf") {
		return nil
	}
	found, err := htmlindex.Get(label)
	if err != nil {
		found, _ = ianaindex.IANA.Encoding(label)
	}
	if found == charmap.Windows1252 || found == encoding.Replacement || found == unicode.UTF8 {
		return nil
	}
	return found
}

// sniffUTF16 goes by the byte order mark, or else by the zero bytes that every
// ASCII character has on the same side.
func sniffUTF16(data []byte, label string) encoding.Encoding {
	little := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	big := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return little
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return big
	}
	head := bytes.TrimRight(data[:min(len(data), sniffBytes)], "\x00")
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	enough := len(head)/16 + 2
	if strings.HasPrefix(label, "utf-16") {
		enough = 1
	}
	switch even, odd := zeros[0], zeros[1]; {
	case odd >= enough && odd > 4*even:
		return little
	case even >= enough && even > 4*odd:
		return big
	}
	return nil
}

func convert(data []byte, from encoding.Encoding) string {
	out, _ := from.NewDecoder().Bytes(data) // decoders replace bad bytes rather than fail
	return strings.ToValidUTF8(string(out), "\uFFFD")
}
