package mail

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/internal/charset"
	"github.com/turnpost/turnpost/internal/plaintext"
	"github.com/turnpost/turnpost/mail/internal/mimepart"
)

// The limits on one incoming message.
const (
	MaxMessageBytes  = 10 << 20  // its size as it arrived
	MaxAttachments   = 100       // MIME parts and files in archives, together
	MaxUnpackedBytes = 20 << 20  // all files unpacked from archives, together
	MaxNesting       = 12        // multiparts, archives and forwards within one another
	MaxLines         = 1_000_000 // lines of text searched
)

// Message is what Decode finds in a raw message.
type Message struct {
	From      string // the bare address, or "" if it is unusable; it can be forged
	Subject   string
	MessageID string // without <>, or "" if it is absent or malformed
	Origin    Origin

	// Automatic says why the message must be set aside unanswered, and is empty
	// if a person sent it. An automatic message has no Text. Mail from its own
	// address is for the caller to recognise.
	Automatic string
	Bounce    *Bounce // set for delivery failures

	// Text is the cleaned text of the first source with an unquoted opening
	// line: the body, an attachment, a forwarded message. Of a plain body and its
	// HTML twin, the less damaged is read. Quotations and signatures are blanked,
	// so lines keep their numbers.
	Text string

	// Damage is set, with or without Text, if wanted text was garbled.
	Damage *Damage

	// Notes is set, with or without Text, if something was left unread or read by a guess.
	Notes *Notes

	// Without Text, these say why.
	Quoted bool   // opening lines were found, but only in quoted or discarded text
	Limit  string // a limit or a truncation stopped the search; a clause fit to show the sender
}

// Wanted is how the caller recognises its text. The functions get cleaned
// lines, with their indentation. A nil function matches nothing.
type Wanted struct {
	Opens  func(line string) bool // the line starts a block, or is a command in itself
	Closes func(line string) bool // the line ends a block

	// Owner says whose block an opening line starts, or "". Where anything like
	// a reply header parts two blocks of one owner, the second is an old one.
	Owner func(line string) string

	// Means tells the lines that say something in a block, those below included,
	// from prose and debris. Of two versions of a body, that with more is read.
	Means func(line string) bool

	// These settle doubts about single lines, and may be slow.
	Parses   func(line string) bool // a line that Means something has no fault; if nil, none has
	Misspelt func(line string) bool // a line would mean something but for a slip

	// These lines say what the lines under them are about, so they count even in
	// a quotation if the sender typed under them.
	Heads   func(line string) bool // the line starts a section of a block
	Nests   func(line string) bool // the line starts an inner block in a section
	Unnests func(line string) bool // the line ends one

	// Relayed admits mail that counts as automatic only by the marks of a
	// forwarding rule or a list. It is then read as a person's.
	Relayed func(Origin) bool
}

func (w Wanted) opens(line string) bool  { return w.Opens != nil && w.Opens(line) }
func (w Wanted) closes(line string) bool { return w.Closes != nil && w.Closes(line) }
func (w Wanted) bounds(line string) bool { return w.opens(line) || w.closes(line) }

// Decode reads a raw message. It makes the best of any bytes and never fails.
func Decode(raw []byte, w Wanted) Message {
	root := mimepart.ParseMessage(raw)
	m := readHeader(root, w)
	switch {
	case m.Automatic != "":
		m.Bounce = readBounce(root)
	case len(raw) > MaxMessageBytes:
		m.Limit = fmt.Sprintf("the message is larger than %d MB", MaxMessageBytes>>20)
	default:
		s := newSearch(root, w)
		found := s.message(root, 0)
		m.Text, m.Damage, m.Notes = found.text, cmp.Or(found.damage, s.illegible), s.notesOn(found)
		if m.Text == "" {
			m.Quoted, m.Limit = s.quoted, s.limit
		}
	}
	return m
}

// IsMessage reports whether data is a raw message rather than a text file. An
// mbox "From " line or a byte order mark may come first.
func IsMessage(data []byte) bool {
	root := mimepart.ParseMessage(data[:min(len(data), headBytes)])
	return slices.ContainsFunc([]string{
		"From", "Return-Path", "Received", "Message-ID", "MIME-Version", "Content-Type",
	}, root.Has)
}

// AsSent returns what IsMessage accepts without what saving it has added, for a strict MIME reader.
func AsSent(data []byte) []byte { return mimepart.AsSent(data) }

// DecodeFile gives a text file the clean-up that Decode gives an attachment. It
// decodes the bytes, ends lines with \n, straightens quotes, replaces odd
// spaces, drops invisible marks and rejoins quoted strings that were wrapped.
// Lines keep their numbers, and nothing is cut as a signature or quotation.
// The Damage is nil if the text is intact.
func DecodeFile(data []byte, w Wanted) (string, *Damage) {
	decoded, err := charset.Decode(data, "")
	text := plaintext.Tidy(decoded, w.bounds)
	if d, damaged := errors.AsType[*charset.Damage](err); damaged {
		return text, &Damage{Charset: d.Charset, Line: d.Line, Reason: d.Reason()}
	}
	return text, nil
}

// CleanText is DecodeFile for a caller that has no use for the Damage.
func CleanText(data []byte, w Wanted) string {
	text, _ := DecodeFile(data, w)
	return text
}
