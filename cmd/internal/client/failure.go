package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

// Failure is an error whose words the player may see.
type Failure struct {
	Status int    `json:"-"`
	Text   string `json:"error"`
	// LogIn has the page ask for a faction and its password.
	LogIn bool `json:"log_in,omitempty"`
}

func (f *Failure) Error() string { return f.Text }

// ErrMovedOn refuses a draft for a turn that has been played.
var ErrMovedOn = &Failure{Status: http.StatusConflict, Text: "The game has moved on since these orders were begun, so they were not filed."}

// BadBody is the Failure for a body that could not be read. It has some text, unless that passed its limit.
func BadBody(cause error, text string) error {
	if e, tooLarge := errors.AsType[*http.MaxBytesError](cause); tooLarge {
		return &Failure{Status: http.StatusRequestEntityTooLarge, Text: fmt.Sprintf("That is more than the limit of %d bytes.", e.Limit)}
	}
	return &Failure{Status: http.StatusBadRequest, Text: text}
}

// WriteFailure answers with an error. Any but a Failure is not shown, as it may name the host's files.
func WriteFailure(w http.ResponseWriter, err error) {
	f, shown := errors.AsType[*Failure](err)
	if !shown {
		f = &Failure{Status: http.StatusInternalServerError, Text: "Something has gone wrong on the server."}
	}
	WriteJSON(w, f.Status, f)
}

// WriteJSON answers with a value.
func WriteJSON[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // only a broken connection fails
}

// refused is an error of the desk, which is always about what was asked of it.
func refused(err error) error {
	if err == nil {
		return nil
	}
	return &Failure{Status: http.StatusUnprocessableEntity, Text: err.Error()}
}
