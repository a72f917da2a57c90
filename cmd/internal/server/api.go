package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/shelf"
	"github.com/turnpost/turnpost/orders"
)

const (
	jsonType = "application/json"
	textType = "text/plain; charset=utf-8"
)

var errNoCredentials = &client.Failure{Status: http.StatusUnauthorized, Text: "Give your faction's number and password by HTTP Basic authentication."}

func (s *Server) api() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /api/v1/report", s.visited(s.byPassword, getReport))
	mux.Handle("GET /api/v1/rules", s.visited(s.byPassword, getRules))
	mux.Handle("POST /api/v1/check", s.visited(s.byPassword, checkOrders))
	mux.Handle("GET /api/v1/orders", s.visited(s.byPassword, getOrders))
	mux.Handle("PUT /api/v1/orders", s.visited(s.byPassword, putOrders))
	for path, document := range documents {
		mux.Handle("GET /api/v1/"+path, s.handle(func(w http.ResponseWriter, _ *http.Request) error {
			data, err := document()
			return send(w, jsonType, data, err)
		}))
	}
	return mux
}

func (s *Server) byPassword(w http.ResponseWriter, r *http.Request) (*visit, error) {
	// Any answer may have it, and a 401 must.
	w.Header().Set("WWW-Authenticate", `Basic realm="Turnpost", charset="UTF-8"`)
	user, secret, given := r.BasicAuth()
	if !given {
		return nil, errNoCredentials
	}
	faction, _ := strconv.Atoi(user) // else it is no faction's
	v := &visit{server: s, from: s.clientOf(r), password: secret, refusal: errWrongPassword}
	var err error
	v.pass, err = s.doorman.admit(r.Context(), v.from, faction, secret)
	return v, err
}

// send answers with a file's content, unless there was an error.
func send(w http.ResponseWriter, contentType string, data []byte, err error) error {
	if err == nil {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(data) // only a broken connection fails
	}
	return err
}

// turnIn returns the turn that a request names, or else the given one.
func turnIn(r *http.Request, usual int) (int, error) {
	query := r.URL.Query()
	if !query.Has("turn") {
		return usual, nil
	}
	turn, err := strconv.Atoi(query.Get("turn"))
	if err != nil || turn < 0 {
		return 0, &client.Failure{Status: http.StatusBadRequest, Text: fmt.Sprintf("turn: found %.20q, expected a number from 0.", query.Get("turn"))}
	}
	return turn, nil
}

// checkTurn refuses a request about orders that names another turn than the next.
func checkTurn(r *http.Request, v *visit) error {
	next := v.place.State.Turn + 1
	turn, err := turnIn(r, next)
	if err == nil && turn != next {
		return &client.Failure{Status: http.StatusConflict, Text: fmt.Sprintf("Orders are now for turn %d, not for turn %d, so nothing was done.", next, turn)}
	}
	return err
}

func getReport(w http.ResponseWriter, r *http.Request, v *visit) error {
	if err := v.refresh(r.Context()); err != nil {
		return err
	}
	turn, err := turnIn(r, v.place.LastTurn())
	if err != nil {
		return err
	}
	volume, err := v.server.shelf.Volume(r.Context(), v.place, turn)
	if err != nil {
		return err
	}
	return send(w, jsonType, volume.JSON, nil)
}

func getRules(w http.ResponseWriter, r *http.Request, v *visit) error {
	if err := v.refresh(r.Context()); err != nil {
		return err
	}
	volume, err := v.server.shelf.Volume(r.Context(), v.place, v.place.LastTurn())
	if err != nil {
		return err
	}
	data, err := volume.Onward.JSON()
	return send(w, jsonType, data, err)
}

// getOrders labels the text, so that it is not put back for a later turn by mistake.
func getOrders(w http.ResponseWriter, r *http.Request, v *visit) error {
	if err := v.refresh(r.Context()); err != nil {
		return err
	}
	if err := checkTurn(r, v); err != nil {
		return err
	}
	label := orders.Label{Game: v.server.shelf.Game().Settings.Name, Turn: v.place.State.Turn + 1}
	if v.place.Filed == nil {
		return &client.Failure{Status: http.StatusNotFound, Text: fmt.Sprintf("You have no orders on file for turn %d.", label.Turn)}
	}
	return send(w, textType, []byte(label.Comment()+"\n"+v.place.Filed.Text), nil)
}

func checkOrders(w http.ResponseWriter, r *http.Request, v *visit) error {
	text, err := readOrders(w, r)
	if err != nil {
		return err
	}
	author, err := v.author(r.Context())
	// After a rollback or a redo, the report that is now the latest is meant. And a
	// caller who names another turn may know of one that has just been played.
	if errors.Is(err, shelf.ErrReplaced) || checkTurn(r, v) != nil {
		if err = v.refresh(r.Context()); err == nil {
			author, err = v.author(r.Context())
		}
	}
	if err := cmp.Or(err, checkTurn(r, v)); err != nil {
		return err
	}
	answer := author.Read(text).Answer()
	v.rest()
	sendAnswer(w, answer)
	return nil
}

func putOrders(w http.ResponseWriter, r *http.Request, v *visit) error {
	before := v.place.State.Turn
	text, err := readOrders(w, r)
	if err != nil {
		return err
	}
	if err := v.refresh(r.Context()); err != nil {
		return err
	}
	if err := checkTurn(r, v); err != nil {
		return err
	}
	author, err := v.author(r.Context())
	if err != nil {
		return err
	}
	draft, named := author.Read(text), r.URL.Query().Has("turn")
	if why := draft.Mistimed(named); why != "" {
		return &client.Failure{Status: http.StatusConflict, Text: why}
	}
	// Orders that have waited out a turn were not written for the one after it.
	played := v.place.PlayedAt
	overtaken := v.place.State.Turn != before || played.After(v.arrived) && !played.After(v.server.now())
	if overtaken && !named && !draft.Labelled() {
		return client.ErrMovedOn
	}
	answer, err := v.file(r.Context(), draft)
	if err != nil {
		return err
	}
	v.rest()
	sendAnswer(w, answer)
	return nil
}

func readOrders(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, client.MaxBody))
	if err != nil {
		return nil, client.BadBody(err, "The orders did not arrive whole.")
	}
	return data, nil
}

func sendAnswer(w http.ResponseWriter, answer ack.Answer) {
	status := http.StatusOK
	if answer.Status == ack.Refused {
		status = http.StatusUnprocessableEntity
	}
	client.WriteJSON(w, status, answer)
}
