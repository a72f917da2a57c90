package mail_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gomail "github.com/emersion/go-message/mail"

	"github.com/turnpost/turnpost/mail"
)

const (
	game = "game@example.org"
	red  = "red@example.org"
)

var noon = time.Date(2026, time.March, 13, 12, 0, 0, 0, time.UTC)

func letter(to string) mail.Outgoing {
	return mail.Outgoing{From: game, To: to, Subject: "Turn 1", MessageID: "1@example.org", Date: noon, Text: "Hello\n"}
}

func TestOutgoingArrivesIntact(t *testing.T) {
	m := letter(red)
	m.FromName, m.Subject = "Ægir, \"host\"", "Zug für\r\nBcc: x@example.org"
	m.InReplyTo, m.Reply, m.Unsubscribe = "<0@example.org>", true, game
	m.Text = strings.Repeat("é", 3000) + "\n.\n-- \n"
	m.Attachments = []mail.Attachment{
		{Name: "räport.json", ContentType: "application/json", Data: []byte(strings.Repeat("[\r", 2000))},
		{Name: "report.html", ContentType: "text/html", Data: []byte("<p>é\n")},
	}
	raw, err := m.Bytes()
	must(t, err)
	again, _ := m.Bytes()
	equal(t, "second encoding", string(again), string(raw))
	for line := range strings.Lines(string(raw)) {
		if len(line) > 200 || !strings.HasSuffix(line, "\r\n") || strings.ContainsFunc(line, func(r rune) bool { return r > '~' }) {
			t.Errorf("unsafe line %q", line)
		}
	}

	r, err := gomail.CreateReader(bytes.NewReader(raw))
	must(t, err)
	for name, want := range map[string]string{
		"Subject": "Zug für Bcc: x@example.org", "Bcc": "", "Message-ID": "<1@example.org>",
		"In-Reply-To": "<0@example.org>", "Auto-Submitted": "auto-replied", "X-Auto-Response-Suppress": "All",
		"List-Unsubscribe": "<mailto:game@example.org?subject=unsubscribe>", "Date": "Fri, 13 Mar 2026 12:00:00 +0000",
	} {
		got, _ := r.Header.Text(name)
		equal(t, name, got, want)
	}
	from, _ := r.Header.AddressList("From")
	equal(t, "From", from, []*gomail.Address{{Name: m.FromName, Address: game}})

	for _, want := range append([]mail.Attachment{{Data: []byte(strings.ReplaceAll(m.Text, "\n", "\r\n"))}}, m.Attachments...) {
		part, err := r.NextPart()
		must(t, err)
		data, err := io.ReadAll(part.Body)
		must(t, err)
		equal(t, "content", data, want.Data)
		if header, ok := part.Header.(*gomail.AttachmentHeader); ok {
			name, _ := header.Filename()
			equal(t, "file name", name, want.Name)
		}
	}
}

func TestOutgoingSurvivesMissingAndBadFields(t *testing.T) {
	raw, err := mail.Outgoing{From: game, To: red, InReplyTo: "a\r\nb@c"}.Bytes()
	must(t, err)
	m := mail.Decode(raw, orders)
	equal(t, "automatic", m.Automatic, "Auto-Submitted: auto-generated")
	equal(t, "has a Message-ID", strings.HasSuffix(m.MessageID, "@example.org"), true)
	equal(t, "has In-Reply-To", bytes.Contains(raw, []byte("In-Reply-To")), false)
}

func TestSentFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "sent")
	sender := mail.NewSentFolder(dir)
	later, earlier := letter(red), letter(red)
	earlier.MessageID, earlier.Date = "../0@example.org", noon.Add(-time.Second).In(time.FixedZone("", 7200))
	must(t, sender.Check(t.Context()))
	for _, m := range []mail.Outgoing{later, earlier, later} {
		must(t, sender.Send(t.Context(), m))
	}
	if rejected, ok := errors.AsType[*mail.Rejected](sender.Send(t.Context(), letter("nobody"))); !ok || !rejected.Permanent {
		t.Errorf("a bad address gave %v, want a permanent rejection", rejected)
	}

	entries, err := os.ReadDir(dir)
	must(t, err)
	var ids []string
	for _, entry := range entries {
		ids = append(ids, mail.Decode(readFile(t, dir, entry.Name()), orders).MessageID)
		info, err := entry.Info()
		must(t, err)
		equal(t, "file mode", info.Mode().Perm(), 0o600)
	}
	equal(t, "messages by name", ids, []string{earlier.MessageID, later.MessageID})
}
