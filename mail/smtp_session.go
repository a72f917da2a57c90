package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"strings"

	"github.com/emersion/go-smtp"
)

// An smtpSession is one connection to an SMTP server.
type smtpSession struct {
	link               *link
	client             *smtp.Client
	messages, refusals int
}

func (s *smtpSession) greet(ctx context.Context, security Security, hello string) error {
	if strings.ContainsAny(hello, " \r\n") {
		return fmt.Errorf("cannot greet as %q: not a host name", hello)
	}
	return s.link.exchange(ctx, "connect", func() (err error) {
		var conn net.Conn = s.link
		switch security {
		case TLS:
			conn, err = s.link.handshake()
		case StartTLS:
			conn, err = s.startTLS(hello)
		}
		if err != nil {
			return err
		}
		s.client = smtp.NewClient(conn)
		// An answer cut short can pass for a whole one, with half of the size limit's digits.
		return cmp.Or(s.client.Hello(hello), s.link.broken())
	})
}

// startTLS upgrades the connection. The library's own upgrade would greet as
// "localhost", which strict servers refuse, and hide a bad certificate.
func (s *smtpSession) startTLS(hello string) (net.Conn, error) {
	text := textproto.NewConn(s.link)
	ask := func(command string, want int) (string, error) {
		if command != "" {
			if err := text.PrintfLine("%s", command); err != nil {
				return "", err
			}
		}
		_, answer, err := text.ReadResponse(want)
		if refusal, ok := errors.AsType[*textproto.Error](err); ok {
			err = &smtp.SMTPError{Code: refusal.Code, Message: refusal.Msg}
		}
		return answer, err
	}
	if _, err := ask("", 220); err != nil {
		return nil, err
	}
	offers, err := ask("EHLO "+hello, 250)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(strings.ToUpper(offers), "\nSTARTTLS") {
		return nil, errors.New("the server does not offer STARTTLS")
	}
	if _, err := ask("STARTTLS", 220); err != nil {
		return nil, err
	}
	conn, err := s.link.handshake()
	return regreeted{conn, io.MultiReader(strings.NewReader("220 ready\r\n"), conn)}, err
}

// regreeted replays the greeting that a new smtp.Client waits for and that a
// server does not repeat after STARTTLS.
type regreeted struct {
	net.Conn
	input io.Reader
}

func (c regreeted) Read(p []byte) (int, error) { return c.input.Read(p) }

func (s *smtpSession) logIn(ctx context.Context, login credentials) error {
	return login.redact(s.link.exchange(ctx, "log in as "+login.user, func() error {
		mechanism, err := login.mechanism(s.client.SupportsAuth)
		if err != nil {
			return err
		}
		return s.client.Auth(mechanism)
	}))
}

// begin names the sender, after checking what can be known without an upload.
func (s *smtpSession) begin(ctx context.Context, m Outgoing, size int) error {
	if limit, _ := s.client.MaxMessageSize(); limit > 0 && size > limit {
		reason := fmt.Sprintf("the message has %d bytes and the server takes %d", size, limit)
		return &Rejected{Permanent: true, TooLarge: true, Reason: reason}
	}
	if offered, _ := s.client.Extension("SMTPUTF8"); !offered && !isASCII(m.To) {
		return &Rejected{Permanent: true, Reason: "the server takes only ASCII addresses, not " + m.To}
	}
	err := s.link.exchange(ctx, "send from "+m.From, func() error {
		return s.client.Mail(m.From, &smtp.MailOptions{Size: int64(size), UTF8: !isASCII(m.From + m.To)})
	})
	if rejected := rejection(err); rejected != nil && rejected.TooLarge {
		return rejected
	}
	return err
}

func (s *smtpSession) deliver(ctx context.Context, to string, raw []byte) error {
	err := s.link.exchange(ctx, "send to "+to, func() error {
		if err := s.client.Rcpt(to, nil); err != nil {
			return err
		}
		data, err := s.client.Data()
		if err != nil {
			return err
		}
		if _, err := data.Write(raw); err != nil {
			return err // closing data would submit half a message
		}
		return data.Close()
	})
	if rejected := rejection(err); rejected != nil {
		return rejected
	}
	return err
}

func (s *smtpSession) reset(ctx context.Context) error {
	return s.link.exchange(ctx, "reset", s.client.Reset)
}
