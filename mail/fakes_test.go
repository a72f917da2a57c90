package mail_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/mail/mailtest"
)

var quiet = log.New(io.Discard, "", 0)

func secret(s string) func(context.Context) (string, error) {
	return func(context.Context) (string, error) { return s, nil }
}

func loopback(address string) mail.Server {
	return mail.Server{Address: address, Security: mail.None, User: game, Secret: secret(mailtest.Password)}
}

// listen returns a loopback listener, the TLS settings for STARTTLS (if that
// is wanted) and the client's settings.
func listen(t *testing.T, security mail.Security) (net.Listener, *tls.Config, mail.Server) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	server := loopback(listener.Addr().String())
	if security == mail.None {
		return listener, nil, server
	}

	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	server.Security, server.CAFile = security, filepath.Join(t.TempDir(), "ca.pem")
	must(t, os.WriteFile(server.CAFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), 0o600))
	config := &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: private}}}
	if security == mail.TLS {
		return tls.NewListener(listener, config), nil, server
	}
	return listener, config, server
}

// saslCheck accepts the test password by one mechanism, and like real servers
// refuses a token with a challenge first.
type saslCheck struct {
	mechanism  string
	challenged bool
	accept     func()
	refusal    error
}

func (c *saslCheck) Next(response []byte) (challenge []byte, done bool, err error) {
	switch want := map[string]string{
		sasl.Plain:       "\x00" + game + "\x00secret",
		sasl.OAuthBearer: "n,a=" + game + ",\x01auth=Bearer secret\x01\x01",
		"XOAUTH2":        "user=" + game + "\x01auth=Bearer secret\x01\x01",
	}[c.mechanism]; {
	case string(response) == want:
		c.accept()
		return nil, true, nil
	case c.mechanism != sasl.Plain && !c.challenged:
		c.challenged = true
		return []byte(`{"status":"401"}`), false, nil
	}
	return nil, true, c.refusal
}

// fakeIMAP is an in-memory server whose mailbox a test can tamper with.
type fakeIMAP struct {
	mail.Server
	user *imapmemserver.User
}

type imapSession struct {
	imapserver.Session
	mechanism string
}

func (s imapSession) AuthenticateMechanisms() []string { return []string{s.mechanism} }

func (s imapSession) Authenticate(mechanism string) (sasl.Server, error) {
	accept := func() { s.Login(game, mailtest.Password) }
	return &saslCheck{mechanism: mechanism, accept: accept, refusal: imapserver.ErrAuthFailed}, nil
}

func startIMAP(t *testing.T, security mail.Security, mechanism string) fakeIMAP {
	listener, config, settings := listen(t, security)
	store, user := imapmemserver.New(), imapmemserver.NewUser(game, mailtest.Password)
	must(t, user.Create("INBOX", nil))
	store.AddUser(user)
	server := imapserver.New(&imapserver.Options{
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return imapSession{store.NewSession(), mechanism}, nil, nil
		},
		TLSConfig: config, InsecureAuth: security == mail.None, Logger: quiet,
	})
	go server.Serve(listener)
	t.Cleanup(func() { server.Close() })
	return fakeIMAP{settings, user}
}

func (f fakeIMAP) add(t *testing.T, raw []byte, arrived time.Time) {
	_, err := f.user.Append("INBOX", bytes.NewReader(raw), &imap.AppendOptions{Time: arrived})
	must(t, err)
}

// fakeSMTP records what it is told and refuses what a test asks it to.
type fakeSMTP struct {
	mail.Server
	mechanism string

	mu       sync.Mutex
	refusals map[string]*smtp.SMTPError // by command; each is used once
	seen     smtpLog
}

type smtpLog struct {
	Greetings, Delivered []string
	Logins               int
}

const smtpSizeLimit = 100_000

func startSMTP(t *testing.T, security mail.Security, mechanism string) *fakeSMTP {
	listener, config, settings := listen(t, security)
	f := &fakeSMTP{Server: settings, mechanism: mechanism, refusals: make(map[string]*smtp.SMTPError)}
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) {
		f.record(func() { f.seen.Greetings = append(f.seen.Greetings, c.Hostname()) })
		return f, nil
	}))
	server.TLSConfig, server.AllowInsecureAuth = config, security == mail.None
	server.MaxMessageBytes, server.ErrorLog = smtpSizeLimit, quiet
	go server.Serve(listener)
	t.Cleanup(func() { server.Close() })
	return f
}

func (f *fakeSMTP) record(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
}

func (f *fakeSMTP) log() (seen smtpLog) {
	f.record(func() { seen = f.seen })
	return seen
}

func (f *fakeSMTP) refuse(command string, code int, enhanced smtp.EnhancedCode, text string) {
	f.record(func() { f.refusals[command] = &smtp.SMTPError{Code: code, EnhancedCode: enhanced, Message: text} })
}

func (f *fakeSMTP) answer(command string) (err error) {
	f.record(func() {
		if refusal := f.refusals[command]; refusal != nil {
			err = refusal
			delete(f.refusals, command)
		}
	})
	return err
}

func (f *fakeSMTP) AuthMechanisms() []string { return strings.Fields(f.mechanism) }

func (f *fakeSMTP) Auth(mechanism string) (sasl.Server, error) {
	accept := func() { f.record(func() { f.seen.Logins++ }) }
	return &saslCheck{mechanism: mechanism, accept: accept, refusal: smtp.ErrAuthFailed}, f.answer("AUTH")
}

func (f *fakeSMTP) Mail(string, *smtp.MailOptions) error { return f.answer("MAIL") }
func (f *fakeSMTP) Rcpt(string, *smtp.RcptOptions) error { return f.answer("RCPT") }
func (f *fakeSMTP) Reset()                               {}
func (f *fakeSMTP) Logout() error                        { return nil }

func (f *fakeSMTP) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err == nil {
		err = f.answer("DATA")
	}
	if err == nil {
		f.record(func() { f.seen.Delivered = append(f.seen.Delivered, string(raw)) })
	}
	return err
}
