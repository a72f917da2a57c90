package mail

import (
	"context"
	"errors"
	"io"
	"math"
	"net"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// An imapSession is one connection with a mailbox open for reading.
type imapSession struct {
	link     *link
	client   *imapclient.Client
	selected *imap.SelectData
}

// listed is what is known of a message before it is downloaded.
type listed struct {
	uid     imap.UID
	arrived time.Time
	size    int64
}

func (m *IMAP) open(ctx context.Context) (*imapSession, error) {
	link, err := m.Server.dial(ctx, &m.login)
	if err != nil {
		return nil, err
	}
	s := &imapSession{link: link}
	err = link.exchange(ctx, "connect", func() error { return s.greet(m.Server.Security) })
	if err == nil && m.Server.User != "" {
		err = m.login.redact(link.exchange(ctx, "log in as "+m.Server.User, func() error { return s.logIn(m.login) }))
	}
	if err == nil {
		err = link.exchange(ctx, "open mailbox "+m.mailbox(), func() (err error) {
			s.selected, err = s.client.Select(m.mailbox(), &imap.SelectOptions{ReadOnly: true}).Wait()
			return err
		})
	}
	if err != nil {
		link.Close()
		return nil, err
	}
	return s, nil
}

func (s *imapSession) greet(security Security) (err error) {
	var conn net.Conn = s.link
	switch security {
	case StartTLS:
		s.client, err = imapclient.NewStartTLS(conn, &imapclient.Options{TLSConfig: s.link.tlsConfig})
		return err
	case TLS:
		if conn, err = s.link.handshake(); err != nil {
			return err
		}
	}
	s.client = imapclient.New(conn, nil)
	return s.client.WaitGreeting()
}

func (s *imapSession) logIn(login credentials) error {
	caps, err := s.client.Capability().Wait()
	if err != nil {
		return err
	}
	if !login.oauth && !caps.Has(imap.CapLoginDisabled) {
		return s.client.Login(login.user, login.secret).Wait()
	}
	mechanism, err := login.mechanism(func(name string) bool { return caps.Has(imap.AuthCap(name)) })
	if err != nil {
		return err
	}
	return s.client.Authenticate(mechanism)
}

// close says goodbye. Everything is stored by now, so a failure is of no interest.
func (s *imapSession) close(ctx context.Context) {
	_ = s.link.exchange(ctx, "log out", func() error { return s.client.Logout().Wait() })
	s.link.Close()
}

// listAfter lists the messages above a UID. It asks for no ENVELOPE or
// BODYSTRUCTURE, because one malformed message would fail the whole listing.
func (s *imapSession) listAfter(ctx context.Context, last imap.UID) (listing []listed, err error) {
	if s.selected.NumMessages == 0 || last == math.MaxUint32 {
		return nil, nil
	}
	err = s.link.exchange(ctx, "list new messages", func() error {
		options := &imap.FetchOptions{UID: true, InternalDate: true, RFC822Size: true}
		messages, err := s.client.Fetch(imap.UIDSet{{Start: last + 1}}, options).Collect()
		for _, message := range messages {
			if message.UID > last { // a range beyond the end stands for the last message
				listing = append(listing, listed{message.UID, message.InternalDate, message.RFC822Size})
			}
		}
		return err
	})
	return listing, err
}

// download returns the bytes of each message, or nil for one that is confirmed
// gone. A message that exists but was not handed over has no entry.
func (s *imapSession) download(ctx context.Context, run []listed) (map[imap.UID][]byte, error) {
	bodies := make(map[imap.UID][]byte, len(run))
	var together imap.UIDSet
	for _, message := range run {
		if message.size <= MaxMessageBytes {
			together.AddNum(message.uid)
		}
	}
	return bodies, s.link.exchange(ctx, "download messages", func() error {
		if len(together) > 0 { // an empty set ends the connection
			if err := s.fetchBodies(together, readLimit(0), bodies); err != nil {
				return err
			}
		}
		for _, message := range run {
			if bodies[message.uid] == nil {
				if err := s.fetchAlone(message, bodies); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// fetchAlone asks whether a message still exists, then fetches it by sequence
// number. That works even with servers that send the UID after the body, whose
// answers to a UID FETCH the client library drops.
func (s *imapSession) fetchAlone(message listed, bodies map[imap.UID][]byte) error {
	found, err := s.client.Search(&imap.SearchCriteria{UID: []imap.UIDSet{imap.UIDSetNum(message.uid)}}, nil).Wait()
	if err != nil {
		return err
	}
	numbers := found.AllSeqNums()
	if len(numbers) == 0 {
		bodies[message.uid] = nil
		return nil
	}
	return s.fetchBodies(imap.SeqSetNum(numbers[0]), readLimit(message.size), bodies)
}

// fetchBodies adds what the server hands over to bodies.
func (s *imapSession) fetchBodies(set imap.NumSet, limit int64, bodies map[imap.UID][]byte) error {
	section := &imap.FetchItemBodySection{Peek: true, Partial: &imap.SectionPartial{Size: limit}}
	fetch := s.client.Fetch(set, &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}})
	for message := fetch.Next(); message != nil; message = fetch.Next() {
		uid, body, err := readBody(message, limit)
		if err != nil {
			// After a failed read, Close and Collect would race with the library's reader.
			s.link.Close()
			return err
		}
		if body != nil {
			bodies[uid] = body
		}
	}
	err := fetch.Close()
	if reply, ok := errors.AsType[*imap.Error](err); ok && reply.Type == imap.StatusResponseTypeNo {
		return nil // one damaged or vanished message must not block the rest
	}
	return err
}

func readBody(message *imapclient.FetchMessageData, limit int64) (uid imap.UID, body []byte, err error) {
	for item := message.Next(); item != nil; item = message.Next() {
		switch item := item.(type) {
		case imapclient.FetchItemDataUID:
			uid = item.UID
		case imapclient.FetchItemDataBodySection:
			if item.Literal == nil {
				continue
			}
			// A cut connection gives a short body and no error, except through ReadFull.
			body = make([]byte, min(item.Literal.Size(), limit))
			if _, err := io.ReadFull(item.Literal, body); err != nil {
				return 0, nil, err
			}
		}
	}
	return uid, body, nil
}

// imapBusy reports whether a refusal is IMAP's equivalent of an SMTP 4xx.
func imapBusy(reply *imap.Error) bool {
	return reply.Type == imap.StatusResponseTypeBye || slices.Contains([]imap.ResponseCode{
		imap.ResponseCodeUnavailable, imap.ResponseCodeInUse, imap.ResponseCodeLimit, imap.ResponseCodeServerBug,
	}, reply.Code)
}
