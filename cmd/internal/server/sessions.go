package server

import (
	"crypto/rand"
	"crypto/sha256"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/web"
)

const (
	sessionLife = 30 * 24 * time.Hour
	// maxSessions is for each faction, so that none can push out another's.
	maxSessions  = 20
	maxLoginBody = 4 << 10
)

var errNoSession = &client.Failure{Status: http.StatusUnauthorized, Text: "Log in with your faction's number and password.", LogIn: true}

// sessionID is the hash of a cookie's value, so that the time of a look-up tells nothing of that.
type sessionID [sha256.Size]byte

func idOf(token string) sessionID { return sha256.Sum256([]byte(token)) }

type session struct {
	pass pass
	ends time.Time
}

// sessions last no longer than the process.
type sessions struct {
	mu   sync.Mutex
	byID map[sessionID]session
	// byFaction has the oldest first.
	byFaction map[int][]sessionID
}

func newSessions() *sessions {
	return &sessions{byID: map[sessionID]session{}, byFaction: map[int][]sessionID{}}
}

func (s *sessions) begin(p pass, now time.Time) (token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	token = rand.Text()
	s.byID[idOf(token)] = session{p, now.Add(sessionLife)}
	ids := append(s.byFaction[p.faction], idOf(token))
	if len(ids) > maxSessions {
		delete(s.byID, ids[0])
		ids = ids[1:]
	}
	s.byFaction[p.faction] = ids
	return token
}

func (s *sessions) find(token string, now time.Time) (pass, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := s.byID[idOf(token)]
	return found.pass, now.Before(found.ends)
}

// end ends those of a faction's sessions that pass a test.
func (s *sessions) end(faction int, test func(sessionID, session) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.byFaction[faction] = slices.DeleteFunc(s.byFaction[faction], func(id sessionID) bool {
		ended := test(id, s.byID[id])
		if ended {
			delete(s.byID, id)
		}
		return ended
	})
}

// cookie has no Path, so a browser takes that of the page, wherever a proxy has put it.
func (s *Server) cookie(r *http.Request, token string, maxAge int) *http.Cookie {
	return &http.Cookie{
		Name: web.CookieName(r, "session"), Value: token, MaxAge: maxAge,
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: s.shelf.Game().Settings.URL.Secure(),
	}
}

// sessionOf passes over the cookies of other games on the same host.
func (s *Server) sessionOf(r *http.Request) (sessionID, pass, bool) {
	for _, c := range r.CookiesNamed(web.CookieName(r, "session")) {
		if p, found := s.sessions.find(c.Value, s.now()); found {
			return idOf(c.Value), p, true
		}
	}
	return sessionID{}, pass{}, false
}

func (s *Server) bySession(_ http.ResponseWriter, r *http.Request) (*visit, error) {
	_, p, found := s.sessionOf(r)
	if !found {
		return nil, errNoSession
	}
	return &visit{server: s, pass: p, from: s.clientOf(r), refusal: errNoSession}, nil
}

func (s *Server) logIn(w http.ResponseWriter, r *http.Request) error {
	var given struct {
		Faction  int    `json:"faction"`
		Password string `json:"password"`
	}
	if err := client.ReadJSON(w, r, maxLoginBody, &given); err != nil {
		return err
	}
	// No password has a space at either end, but one that is pasted may.
	p, err := s.doorman.admit(r.Context(), s.clientOf(r), given.Faction, strings.TrimSpace(given.Password))
	if err != nil {
		return err
	}
	s.endSession(r)
	http.SetCookie(w, s.cookie(r, s.sessions.begin(p, s.now()), int(sessionLife.Seconds())))
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) logOut(w http.ResponseWriter, r *http.Request) error {
	s.endSession(r)
	http.SetCookie(w, s.cookie(r, "", -1))
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) endSession(r *http.Request) {
	if own, p, found := s.sessionOf(r); found {
		s.sessions.end(p.faction, func(id sessionID, _ session) bool { return id == own })
	}
}
