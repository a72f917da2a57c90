//go:build realmail

package host

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"github.com/turnpost/turnpost/cmd/internal/realmail"
	"github.com/turnpost/turnpost/mail"
)

func realAccount(s *realmail.Servers, address, user string) mail.Server {
	return mail.Server{
		Address: address, Security: mail.TLS, CAFile: s.CAFile, User: user,
		Secret: func(context.Context) (string, error) { return realmail.Password, nil },
	}
}

// postAsPlayer does without package mail, which marks all it sends as automatic.
func postAsPlayer(t *testing.T, s *realmail.Servers, raw []byte) {
	t.Helper()
	client, err := smtp.Dial(s.SMTP)
	must(t, err)
	defer client.Close()
	must(t, client.SendMail(red, []string{realmail.Game}, bytes.NewReader(raw)))
}

// awaitMail polls until a mailbox holds n messages, as delivery takes a moment.
func awaitMail(t *testing.T, s *realmail.Servers, user string, n int) (got mails) {
	t.Helper()
	mailbox := &mail.IMAP{Server: realAccount(s, s.IMAPS, user)}
	for deadline := time.Now().Add(30 * time.Second); len(got) < n && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		got = nil
		must(t, mailbox.Fetch(t.Context(), mail.Cursor{}, func(batch []mail.Incoming, _ mail.Cursor) error {
			for _, in := range batch {
				got = append(got, parseMail(t, in.Raw))
			}
			return nil
		}))
	}
	return got.count(t, n)
}

func TestRealMailRoundTrip(t *testing.T) {
	for _, security := range []mail.Security{mail.TLS, mail.StartTLS} {
		t.Run(string(security), func(t *testing.T) {
			s, tb := realmail.Start(t), newTable(t, "")
			in, out := s.IMAPS, s.SMTPS
			if security == mail.StartTLS {
				in, out = s.IMAP, s.SMTP
			}
			must(t, os.WriteFile(tb.path("mail-password"), []byte(realmail.Password), 0o600))
			login := fmt.Sprintf("security = %q\nuser = %q\npassword_file = \"mail-password\"\nca_file = %q\n", security, realmail.Game, s.CAFile)
			tb.configure(fmt.Sprintf("%s[imap]\nserver = %q\n%s[smtp]\nserver = %q\n%[3]s", weekly, in, login, out))
			tb.settings.GM = "" // the servers have no such account
			must(t, tb.Doctor(t.Context(), new(strings.Builder)))

			postAsPlayer(t, s, tb.message(red, "orders", redOrders))
			awaitMail(t, s, realmail.Game, 1)

			tb.runAt(firstDeadline)
			tb.store.OnCommit = func(bool) error {
				t.Error("the second run took or sent something")
				return nil
			}
			tb.run()
			got := awaitMail(t, s, red, 2)
			got.one(t, red, "orders for turn 1 accepted")
			want, err := tb.Report(1, 1, JSON)
			must(t, err)
			if string(got.one(t, red, "Turn 1 report").files["report-1-turn-1.json"]) != string(want) {
				t.Error("the JSON report did not arrive intact")
			}
			if swords := tb.unit(2).Items["sword"]; swords != 5 {
				t.Errorf("unit 2 has %d swords, want 5", swords)
			}
		})
	}
}
