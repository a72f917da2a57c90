package hosttest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/client"
)

// Browser makes the requests of the client's page, and keeps its cookies.
type Browser struct {
	T *testing.T
	// Base is the server's address, without a slash at its end.
	Base string
	// Header goes with each request, and may name a Host.
	Header http.Header
	client http.Client
}

// NewBrowser has no cookies yet.
func NewBrowser(t *testing.T, base string) *Browser {
	jar, _ := cookiejar.New(nil) // never fails
	return &Browser{T: t, Base: base, Header: http.Header{}, client: http.Client{Jar: jar}}
}

// Response is an answer that has been read.
type Response struct {
	t       *testing.T
	Request string
	Status  int
	Header  http.Header
	Body    string
}

// Try is Do for any goroutine.
func (b *Browser) Try(method, path, body string) (Response, error) {
	request, err := http.NewRequestWithContext(b.T.Context(), method, b.Base+path, strings.NewReader(body))
	if err != nil {
		return Response{}, err
	}
	request.Header, request.Host = b.Header.Clone(), b.Header.Get("Host")
	answer, err := b.client.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer answer.Body.Close()
	data, err := io.ReadAll(answer.Body)
	return Response{b.T, method + " " + path, answer.StatusCode, answer.Header, string(data)}, err
}

// Do makes a request.
func (b *Browser) Do(method, path, body string) Response {
	b.T.Helper()
	r, err := b.Try(method, path, body)
	Must(b.T, err)
	return r
}

// Get is Do with no body.
func (b *Browser) Get(path string) Response { return b.Do(http.MethodGet, path, "") }

// Want checks the status, and that the body has some phrases.
func (r Response) Want(status int, phrases ...string) Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s gave %d, want %d: %.500s", r.Request, r.Status, status, r.Body)
	}
	WantText(r.t, r.Body, phrases...)
	return r
}

// Standing asks how things stand.
func (b *Browser) Standing() (s client.Standing) {
	b.T.Helper()
	Must(b.T, json.Unmarshal([]byte(b.Get("/desk/standing").Want(http.StatusOK).Body), &s))
	return s
}

// Ask makes a call of the page, such as check or file, about a draft that was written in a Standing.
func (b *Browser) Ask(call string, in client.Standing, draft string) Response {
	b.T.Helper()
	question, err := json.Marshal(client.Question{Draft: draft, Edition: in.Edition})
	Must(b.T, err)
	return b.Do(http.MethodPost, fmt.Sprintf("/desk/%d/%s", in.Turns[len(in.Turns)-1], call), string(question))
}
