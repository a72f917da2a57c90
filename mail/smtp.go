package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
)

const (
	// Providers drop connections that carry much more mail than this.
	messagesPerConnection = 50
	// Postfix slows to a crawl after about ten refusals on a connection.
	refusalsPerConnection = 5
)

// NewSMTP returns a Sender that submits to a server, greeting it as the host
// named hello. It connects when first used, keeps one connection and renews it
// now and then. It sends at most perMinute messages in any minute; 0 means no
// limit.
func NewSMTP(s Server, hello string, perMinute int) Sender {
	return &smtpSender{server: s, hello: cmp.Or(hello, "localhost"), pace: pacer{perMinute: perMinute}}
}

type smtpSender struct {
	server  Server
	hello   string
	pace    pacer
	login   credentials
	session *smtpSession // nil while not connected
}

func (s *smtpSender) Send(ctx context.Context, m Outgoing) error {
	m, raw, err := build(m)
	if err != nil {
		return err
	}
	if err := s.pace.wait(ctx); err != nil {
		return err
	}
	err = s.begin(ctx, m, len(raw))
	if err == nil {
		err = s.session.deliver(ctx, m.To, raw)
	}
	s.tidy(ctx, err)
	return s.locate(err)
}

func (s *smtpSender) Check(ctx context.Context) error {
	s.quit(ctx)
	return s.locate(s.connect(ctx))
}

// Close never fails: each message was accepted before its Send returned.
func (s *smtpSender) Close() error {
	s.quit(context.Background())
	return nil
}

// begin opens a mail transaction. Servers hang up on idle connections, so a
// used one that has gone away is replaced; nothing has been submitted yet.
func (s *smtpSender) begin(ctx context.Context, m Outgoing, size int) error {
	if s.session != nil {
		err := s.session.begin(ctx, m, size)
		if !Temporary(err) || errors.Is(err, errStalled) {
			return err
		}
		s.drop()
	}
	if err := s.connect(ctx); err != nil {
		return err
	}
	return s.session.begin(ctx, m, size)
}

// tidy leaves the connection ready for the next message, or closed.
func (s *smtpSender) tidy(ctx context.Context, outcome error) {
	if outcome != nil {
		// Without a reset the next message would inherit this one's failure.
		if _, rejected := errors.AsType[*Rejected](outcome); !rejected || s.session.reset(ctx) != nil {
			s.drop()
			return
		}
		s.session.refusals++
	}
	s.session.messages++
	if s.session.messages >= messagesPerConnection || s.session.refusals >= refusalsPerConnection {
		s.quit(ctx)
	}
}

func (s *smtpSender) connect(ctx context.Context) error {
	link, err := s.server.dial(ctx, &s.login)
	if err != nil {
		return err
	}
	s.session = &smtpSession{link: link}
	err = s.session.greet(ctx, s.server.Security, s.hello)
	if err == nil && s.server.User != "" {
		err = s.session.logIn(ctx, s.login)
	}
	if err != nil {
		s.drop()
	}
	return err
}

func (s *smtpSender) quit(ctx context.Context) {
	if s.session != nil {
		_ = s.session.link.exchange(ctx, "quit", s.session.client.Quit)
		s.drop()
	}
}

// drop hangs up without a word, which also abandons a half-written message.
func (s *smtpSender) drop() {
	if s.session != nil {
		s.session.link.Close()
		s.session = nil
	}
}

func (s *smtpSender) locate(err error) error {
	if _, rejected := errors.AsType[*Rejected](err); err == nil || rejected {
		return err
	}
	return fmt.Errorf("SMTP server %s: %w", s.server.Address, err)
}
