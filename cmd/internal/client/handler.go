package client

import (
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"github.com/turnpost/turnpost/cmd/internal/desk"
	"github.com/turnpost/turnpost/cmd/internal/rulebook"
)

//go:embed page/*.html page/*.css page/*.js
var files embed.FS

// MaxBody is the most bytes in a call. It leaves room for the longest orders.
const MaxBody = 4 << 20

// The page loads only its own files. A report or the rulebook has styles within it, and no script.
const (
	pagePolicy     = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
	DocumentPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

// Mount adds the page at /, its files under /page/ and its calls under /desk/.
// The page also expects its host to answer POST and DELETE /session, if it is Hosted.
func Mount(mux *http.ServeMux, h Host) {
	page, _ := fs.Sub(files, "page") // embedded, so it is there
	mux.Handle("GET /{$}", guarded(http.FileServerFS(page)))
	mux.Handle("GET /page/{file}", guarded(http.StripPrefix("/page", gzhttp.GzipHandler(http.FileServerFS(page)))))

	mux.Handle("GET /desk/standing", answer(h, standing))
	mux.Handle("GET /desk/{turn}/view", gzhttp.GzipHandler(answer(h, view)))
	mux.Handle("GET /desk/{turn}/report.html", document(h, func(d *desk.Desk) ([]byte, error) { return d.Report.HTML(d.Rules) }))
	mux.Handle("GET /desk/{turn}/rulebook.html", document(h, func(d *desk.Desk) ([]byte, error) { return rulebook.HTML(d.Rules) }))
	mux.Handle("POST /desk/{turn}/check", ask(h, onDesk(check)))
	mux.Handle("POST /desk/{turn}/menu", ask(h, onDesk(menu)))
	mux.Handle("POST /desk/{turn}/edit", ask(h, onDesk(edit)))
	mux.Handle("POST /desk/{turn}/aim", ask(h, onDesk(aim)))
	mux.Handle("POST /desk/{turn}/complete", ask(h, onDesk(complete)))
	mux.Handle("POST /desk/{turn}/file", ask(h, file))
}

func guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		w.Header().Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}

// answer writes only once the host's Work has ended, so that a slow reader holds up nobody.
func answer[Out any](h Host, call func(*http.Request, Seat) (Out, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var out Out
		err := h.Work(r, func(s Seat) (err error) {
			out, err = call(r, s)
			return err
		})
		if err != nil {
			WriteFailure(w, err)
			return
		}
		WriteJSON(w, http.StatusOK, out)
	}
}

// ask is answer for a call with a body, which is read before the Work begins.
func ask[In, Out any](h Host, call func(*http.Request, Seat, In) (Out, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in In
		// Strangers get no body read.
		err := h.Work(r, func(Seat) error { return nil })
		if err == nil {
			err = ReadJSON(w, r, MaxBody, &in)
		}
		if err != nil {
			WriteFailure(w, err)
			return
		}
		answer(h, func(r *http.Request, s Seat) (Out, error) { return call(r, s, in) })(w, r)
	}
}

// ReadJSON reads a body of at most so many bytes. Its error is a Failure.
func ReadJSON[T any](w http.ResponseWriter, r *http.Request, limit int64, into *T) error {
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit)).Decode(into)
	if err != nil {
		return BadBody(err, "The request is not the JSON that was expected: "+err.Error())
	}
	return nil
}

func document(h Host, write func(*desk.Desk) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var page []byte
		err := h.Work(r, func(s Seat) error {
			d, err := deskOf(r, s)
			if err == nil {
				page, err = write(d)
			}
			return err
		})
		if err != nil {
			WriteFailure(w, err)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", DocumentPolicy)
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(page) // only a broken connection fails
	}
}
