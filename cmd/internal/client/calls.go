package client

import (
	"net/http"
	"strconv"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	"github.com/turnpost/turnpost/rules/hex"
)

// Question is the body of any call about a draft. Each call reads the fields that it needs.
type Question struct {
	// Draft is the whole of it, or for completion the part before the cursor.
	Draft string `json:"draft"`
	desk.Change
	At hex.Coord `json:"at,omitzero"`
	// Edition is that of the Standing in which a draft that is filed was written.
	Edition string `json:"edition,omitempty"`
}

// Edited is a draft after a change.
type Edited struct {
	Draft string `json:"draft"`
}

// Menu is the forms for one subject.
type Menu struct {
	Forms []desk.Form `json:"forms,omitempty"`
}

// Receipt is what the page needs of an acknowledgement.
type Receipt struct {
	Status ack.Verdict `json:"status"`
	Text   string      `json:"text"`
}

func turnOf(r *http.Request) (int, error) {
	turn, err := strconv.Atoi(r.PathValue("turn"))
	if err != nil || turn < 0 {
		return 0, &Failure{Status: http.StatusNotFound, Text: "That is no turn."}
	}
	return turn, nil
}

func deskOf(r *http.Request, s Seat) (*desk.Desk, error) {
	turn, err := turnOf(r)
	if err != nil {
		return nil, err
	}
	return s.Desk(r.Context(), turn)
}

func onDesk[Out any](call func(*desk.Desk, Question) (Out, error)) func(*http.Request, Seat, Question) (Out, error) {
	return func(r *http.Request, s Seat, q Question) (out Out, err error) {
		d, err := deskOf(r, s)
		if err != nil {
			return out, err
		}
		if err := desk.CheckSize(q.Draft + q.Add); err != nil {
			return out, refused(err)
		}
		out, err = call(d, q)
		return out, refused(err)
	}
}

func standing(r *http.Request, s Seat) (Standing, error) {
	st, err := s.Standing(r.Context())
	if err != nil || st.Filed == nil {
		return st, err
	}
	d, err := s.Desk(r.Context(), st.Turns[len(st.Turns)-1])
	if err == nil {
		st.Filed = &Filed{Text: d.AsDraft(st.Filed.Text), At: st.Filed.At, Fingerprint: desk.Fingerprint(st.Filed.Text)}
	}
	return st, err
}

func view(r *http.Request, s Seat) (*desk.View, error) {
	d, err := deskOf(r, s)
	if err != nil {
		return nil, err
	}
	return d.View(), nil
}

func check(d *desk.Desk, q Question) (*desk.Outlook, error) { return d.Check(q.Draft), nil }

func menu(d *desk.Desk, q Question) (Menu, error) {
	forms, err := d.Menu(q.Draft, q.Subject)
	return Menu{forms}, err
}

func edit(d *desk.Desk, q Question) (Edited, error) {
	draft, err := d.Edit(q.Draft, q.Change)
	return Edited{draft}, err
}

func aim(d *desk.Desk, q Question) (*desk.Aim, error) { return d.AimAt(q.Draft, q.Unit, q.At) }

func complete(d *desk.Desk, q Question) (*desk.Completions, error) { return d.Complete(q.Draft), nil }

func file(r *http.Request, s Seat, q Question) (Receipt, error) {
	turn, err := turnOf(r)
	if err != nil {
		return Receipt{}, err
	}
	now, err := s.Standing(r.Context())
	if err != nil {
		return Receipt{}, err
	}
	if now.Edition != q.Edition {
		return Receipt{}, ErrMovedOn
	}
	d, err := s.Desk(r.Context(), turn)
	if err == nil {
		err = refused(d.CheckOwner(q.Draft))
	}
	if err != nil {
		return Receipt{}, err
	}
	answer, err := s.File(r.Context(), turn, desk.Bare(q.Draft))
	return Receipt{answer.Status, answer.Words}, err
}
