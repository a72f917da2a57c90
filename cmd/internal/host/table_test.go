package host

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	gomail "github.com/emersion/go-message/mail"

	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail/mailtest"
)

const (
	gameAddress = "game@example.org"
	gm          = "gm@example.org"
	red         = "red@example.org"
	blue        = "blue@example.org"
	stranger    = "stranger@example.org"

	bluePassword = "quartz-heron"
	redOrders    = "#atlantis 1 \"red\"\nunit 1\ngive 2 5 sword\n#end\n"
	blueOrders   = "#atlantis 2 \"quartz-heron\"\nunit 3\nname unit Waders\n#end\n"

	weekly = "deadline = \"0 20 * * SAT\"\n"
	day    = 24 * time.Hour
)

// Every game begins on a Monday.
var (
	monday        = time.Date(2024, 1, 8, 12, 0, 0, 0, time.UTC)
	firstDeadline = time.Date(2024, 1, 13, 20, 0, 0, 0, time.UTC)
)

// table is a game under test, with a clock that stands still until it is set.
type table struct {
	*Game
	t      *testing.T
	clock  time.Time
	posted int
}

// newTable starts the game in testdata/world.json, with more settings.
func newTable(t *testing.T, more string) *table {
	return newTableOf(t, Plan{WorldFile: "testdata/world.json"}, more)
}

func newTableOf(t *testing.T, plan Plan, more string) *table {
	t.Helper()
	plan.Name = "Atlas"
	g, err := Create(t.TempDir(), plan)
	must(t, err)
	tb := &table{Game: g, t: t, clock: monday}
	tb.configure(more)
	tb.update(func(tx *store.Tx) { tx.ChangeState(tb.startWaiting) })
	return tb
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// configure saves new settings at the time on the clock, and opens the game again.
func (tb *table) configure(more string) {
	tb.t.Helper()
	path := tb.path(settings.FileName)
	must(tb.t, os.WriteFile(path, fmt.Appendf(nil, "name = \"Atlas\"\naddress = %q\ngm = %q\n%s", gameAddress, gm, more), 0o600))
	must(tb.t, os.Chtimes(path, tb.clock, tb.clock))
	g, err := Open(tb.dir)
	must(tb.t, err)
	tb.Game, g.now = g, func() time.Time { return tb.clock }
}

func (tb *table) update(change func(*store.Tx)) {
	tb.t.Helper()
	must(tb.t, tb.store.Update(func(tx *store.Tx) error { change(tx); return nil }))
}

// message is a mail to the game that differs from all before it.
func (tb *table) message(from, subject, text string) []byte {
	tb.posted++
	return fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nSubject: %s\r\nMessage-ID: <%d@example.org>\r\n\r\n%s",
		from, gameAddress, subject, tb.posted, strings.ReplaceAll(text, "\n", "\r\n"))
}

// drop puts a message in the inbox folder, behind those already there.
func (tb *table) drop(raw []byte) {
	tb.t.Helper()
	tb.posted++
	path := filepath.Join(tb.path(inboxDir), fmt.Sprintf("%05d.eml", tb.posted))
	must(tb.t, os.WriteFile(path, raw, 0o600))
	must(tb.t, os.Chtimes(path, tb.clock, tb.clock.Add(time.Duration(tb.posted)*time.Second)))
}

func (tb *table) post(from, text string) { tb.drop(tb.message(from, "hello", text)) }

// run does what cron would, and returns the mail that it wrote to sent/.
func (tb *table) run() mails {
	tb.t.Helper()
	must(tb.t, tb.Run(tb.t.Context(), false))
	return tb.collect()
}

func (tb *table) runAt(clock time.Time) mails {
	tb.t.Helper()
	tb.clock = clock
	return tb.run()
}

func (tb *table) ask(from, text string) mails {
	tb.t.Helper()
	tb.post(from, text)
	return tb.run()
}

func (tb *table) playTurn() mails {
	tb.t.Helper()
	must(tb.t, tb.Run(tb.t.Context(), true))
	return tb.collect()
}

// collect empties sent/.
func (tb *table) collect() (sent mails) {
	tb.t.Helper()
	paths, _ := filepath.Glob(filepath.Join(tb.path(sentDir), "*.eml"))
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		must(tb.t, err)
		must(tb.t, os.Remove(path))
		sent = append(sent, parseMail(tb.t, raw))
	}
	return sent
}

func (tb *table) status() Status {
	tb.t.Helper()
	s, err := tb.Status()
	must(tb.t, err)
	return s
}

func (tb *table) wantTurn(turn int) {
	tb.t.Helper()
	if got := tb.status().Turn; got != turn {
		tb.t.Fatalf("at %s the game is at turn %d, want %d", tb.clock, got, turn)
	}
}

func (tb *table) wantDeadline(want time.Time) {
	tb.t.Helper()
	if got := tb.status().Deadline; !got.Equal(want) {
		tb.t.Fatalf("the deadline is %s, want %s", got, want)
	}
}

func (tb *table) export() string {
	tb.t.Helper()
	var out strings.Builder
	must(tb.t, tb.Export(Latest, &out))
	return out.String()
}

type exportedUnit struct {
	ID    int
	Name  string
	Items map[string]int
}

func (tb *table) unit(id int) exportedUnit {
	tb.t.Helper()
	var file struct{ Units []exportedUnit }
	must(tb.t, json.Unmarshal([]byte(tb.export()), &file))
	return file.Units[slices.IndexFunc(file.Units, func(u exportedUnit) bool { return u.ID == id })]
}

// onFile is the text of a faction's orders for the next turn.
func (tb *table) onFile(faction int) (body string) {
	tb.t.Helper()
	tb.update(func(tx *store.Tx) {
		filed, _ := tx.Orders(tx.State().Turn+1, faction)
		body = filed.Body
	})
	return body
}

// received is a mail as its reader sees it.
type received struct {
	to, subject, id, text string
	header                gomail.Header
	files                 map[string][]byte
}

func parseMail(t *testing.T, raw []byte) received {
	t.Helper()
	reader, err := gomail.CreateReader(bytes.NewReader(raw))
	must(t, err)
	m := received{header: reader.Header, files: map[string][]byte{}}
	to, err := reader.Header.AddressList("To")
	must(t, err)
	m.to = to[0].Address
	m.subject, _ = reader.Header.Subject()
	m.id, _ = reader.Header.MessageID()
	for {
		part, err := reader.NextPart()
		if err == io.EOF {
			return m
		}
		must(t, err)
		data, err := io.ReadAll(part.Body)
		must(t, err)
		if attachment, ok := part.Header.(*gomail.AttachmentHeader); ok {
			name, _ := attachment.Filename()
			m.files[name] = data
		} else {
			m.text += strings.ReplaceAll(string(data), "\r\n", "\n")
		}
	}
}

type mails []received

func (ms mails) String() (list string) {
	for _, m := range ms {
		list += fmt.Sprintf("\n  %s: %s", m.to, m.subject)
	}
	return list
}

// with picks the mails to an address whose subject holds some words.
func (ms mails) with(to, subject string) mails {
	return slices.DeleteFunc(slices.Clone(ms), func(m received) bool { return m.to != to || !strings.Contains(m.subject, subject) })
}

// one returns the only such mail, and checks that its text holds some phrases.
func (ms mails) one(t *testing.T, to, subject string, phrases ...string) received {
	t.Helper()
	found := ms.with(to, subject)
	if len(found) != 1 {
		t.Fatalf("got %d mails to %s about %q, want 1, among:%s", len(found), to, subject, ms)
	}
	wantText(t, found[0].text, phrases...)
	return found[0]
}

func (ms mails) count(t *testing.T, want int) mails {
	t.Helper()
	if len(ms) != want {
		t.Fatalf("got %d mails, want %d:%s", len(ms), want, ms)
	}
	return ms
}

func wantText(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%.2000s", phrase, text)
		}
	}
}

func wantError(t *testing.T, err error, temporary bool, phrases ...string) {
	t.Helper()
	if err == nil || Temporary(err) != temporary {
		t.Fatalf("got the error %v, want one with temporary = %t", err, temporary)
	}
	wantText(t, err.Error(), phrases...)
}

func startServers(t *testing.T) *mailtest.Servers {
	t.Helper()
	servers, err := mailtest.Start(gameAddress, gm, red, blue)
	must(t, err)
	t.Cleanup(servers.Close)
	return servers
}

// server is an [imap] or [smtp] section for the test servers.
func (tb *table) server(protocol, address string) string {
	tb.t.Helper()
	must(tb.t, os.WriteFile(tb.path("mail-password"), []byte(mailtest.Password+"\n"), 0o600))
	return fmt.Sprintf("[%s]\nserver = %q\nsecurity = \"none\"\nuser = %q\npassword_file = \"mail-password\"\n", protocol, address, gameAddress)
}

// delivered is all that the servers have taken for the game master and the players.
func delivered(t *testing.T, servers *mailtest.Servers) (all mails) {
	t.Helper()
	for _, address := range []string{gm, red, blue} {
		for _, raw := range servers.Messages(address) {
			all = append(all, parseMail(t, raw))
		}
	}
	return all
}
