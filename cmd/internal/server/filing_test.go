package server

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/client"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/roster"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/report"
)

const ordersPath = "/api/v1/orders"

func TestFiledOrdersAreLoggedAcknowledgedAndPlayed(t *testing.T) {
	s := serve(t, Weekly+"own_address_only = true\n")
	b := s.player(1, "red")
	b.Ask("file", b.Standing(), rename).Want(200, `"accepted"`, "13 January")
	if st := b.Standing(); st.Mode != client.Hosted || !strings.Contains(st.Filed.Text, "name unit Wardens") || !st.Deadline.Equal(FirstDeadline) {
		t.Errorf("the standing is %+v", st)
	}
	WantText(t, s.log(), "web from 127.0.0.1: orders of faction 1 accepted")
	s.Run().Count(t, 1).One(t, Red, "orders", "filed on the game's web server", "Wardens")
	s.PlayTurn()
	b.Get("/desk/1/report.html").Want(200, "Wardens")
	if st := b.Standing(); st.Filed != nil || len(st.Turns) != 2 {
		t.Errorf("after the turn the standing is %+v", st)
	}
}

func TestTheEnvelopeIsOptionalButMustBeTheFactions(t *testing.T) {
	s := serve(t, "")
	blue := s.tool(2, BluePassword)
	for text, want := range map[string]string{
		"#atlantis 1 red\nunit 1\nwork\n":    "you lead faction 2",
		"#atlantis 2 other\nunit 3\nwork\n":  "not the one that you logged in with",
		"#atlantis\nunit 3\nwork\n":          "no faction number",
		BlueOrders + BlueOrders:              "line 5 begins a second set",
		" \n":                                "empty",
		"#resend\n":                          "only by mail",
		"; Orders for turn 1 of \"Other\"\n": "for the game",
		strings.Repeat("work\n", 50_001):     "the limit is 50000",
	} {
		blue.Do("PUT", ordersPath, text).Want(422, `"refused"`, want)
	}
	blue.Do("PUT", ordersPath, strings.Repeat(";", client.MaxBody+1)).Want(413)
	s.wantOnFile(1, "")
	s.wantOnFile(2, "")
	for i, opening := range []string{"", "#atlantis 2\n", "#atlantis 2 " + strconv.Quote(report.PasswordPlaceholder) + "\n", "Hello\n#atlantis 2 \"quartz-heron\"\n"} {
		name := fmt.Sprint("Waders", i)
		r := blue.Do("PUT", ordersPath, opening+"unit 3\nname unit "+name+"\nquartz-heron\n").Want(200, `"accepted"`)
		s.wantOnFile(2, name)
		if strings.Contains(r.Body+s.OnFile(2), BluePassword) {
			t.Errorf("the password shows after %q", opening)
		}
	}
}

func TestCheckNumbersLinesAsSentAndStoresNothing(t *testing.T) {
	s := serve(t, "")
	red := s.tool(1, "red")
	red.Do("POST", "/api/v1/check", "\ufeff\r\nunit 1\r\n  dance\r\n").Want(200, `"checked"`, `"line":3,"column":3`)
	red.Do("POST", "/api/v1/check", "Hello\n\n#atlantis 1 red\nunit 1\ndance\n#end\n").Want(200, `"line":5`)
	red.Get(ordersPath).Want(404, "no orders on file for turn 1")
	s.Run().Count(t, 0)
}

func TestADraftForATurnThatHasBeenPlayedIsNotFiled(t *testing.T) {
	s := serve(t, "")
	b, tool := s.player(1, "red"), s.tool(1, "red")
	before := b.Standing()
	tool.Do("PUT", ordersPath+"?turn=1", rename).Want(200)
	labelled := tool.Get(ordersPath).Want(200, "; Orders for turn 1", "Wardens").Body
	tool.Do("PUT", ordersPath, labelled).Want(200)
	s.PlayTurn()
	b.Ask("file", before, rename).Want(409, "moved on")
	b.Ask("file", b.Standing(), labelled).Want(422, "written for turn 1")
	tool.Do("PUT", ordersPath+"?turn=1", rename).Want(409, "now for turn 2")
	tool.Do("PUT", ordersPath, labelled).Want(409, "written for turn 1")
	tool.Do("POST", "/api/v1/check", labelled).Want(200, "written for turn 1")
	tool.Do("PUT", ordersPath, "; Orders for turn 3 of \"Atlas\"\n"+rename).Want(200, `"kept"`)
	s.wantOnFile(1, "")
}

func TestOrdersThatWaitOutATurnAreNotFiledForTheNext(t *testing.T) {
	s := serve(t, "")
	tool := s.tool(1, "red")
	tool.Get("/api/v1/report").Want(200)
	answered := make(chan Response)
	s.Update(func(tx *store.Tx) {
		go func() {
			r, _ := tool.Try("PUT", ordersPath, rename)
			answered <- r
		}()
		for !s.writing(1) {
			time.Sleep(time.Millisecond)
		}
		_, err := s.Play(tx)
		Must(t, err)
	})
	(<-answered).Want(409)
	s.wantOnFile(1, "")
}

// writing reports whether a faction has a request with a body in progress.
func (s served) writing(faction int) bool {
	lanes := s.server.lanes
	lanes.mu.Lock()
	defer lanes.mu.Unlock()
	return lanes.queues[lane{faction: faction}] != nil
}

func TestAMailThatWasWrittenEarlierDoesNotReplaceThem(t *testing.T) {
	s := serve(t, "")
	post := func(written time.Time) Mails {
		s.Drop(append([]byte("Date: "+written.Format(time.RFC1123Z)+"\r\n"), s.Message(Red, "orders", LaterOrders)...))
		return s.Run()
	}
	s.tool(1, "red").Do("PUT", ordersPath, rename).Want(200)
	s.Clock = s.Clock.Add(time.Minute)
	post(Monday.Add(-time.Minute)).One(t, Red, "refused", "older than the orders on file")
	s.wantOnFile(1, "Wardens")
	post(s.Clock)
	s.wantOnFile(1, "Later")
}

func TestAcknowledgementsShareMailsAllowanceAndFilingHasItsLimit(t *testing.T) {
	s := serve(t, "")
	tool := s.tool(1, "red")
	s.Update(func(tx *store.Tx) { tx.Count("acknowledgements "+Red, s.Clock, 49) })
	for range filingBurst - 2 {
		s.server.filings.spend(1, s.Clock)
	}
	tool.Do("PUT", ordersPath, rename).Want(200)
	tool.Do("PUT", ordersPath, LaterOrders).Want(200)
	tool.Do("PUT", ordersPath, rename).Want(429, "too many sets of orders")
	s.Run().Count(t, 1).One(t, Red, "orders", "last answer of its kind")
	s.wantOnFile(1, "Later")
}

func TestReadyBringsTheTurnForward(t *testing.T) {
	s := serve(t, Weekly+"play_when_ready = true\n")
	s.tool(1, "red").Do("PUT", ordersPath, "ready\n").Want(200, "You are ready")
	s.Run()
	s.WantTurn(0)
	s.tool(2, BluePassword).Do("PUT", ordersPath, "ready\n").Want(200)
	s.Run()
	s.WantTurn(1)
}

func TestOrdersTakeASeatBackFromABotOnlyIfItIsOpen(t *testing.T) {
	s := serve(t, "")
	Must(t, roster.Set(s.Game.Game, 1, roster.Change{Bot: new(true)}))
	s.Update(func(tx *store.Tx) { tx.ChangeSeat(2, func(seat *store.Seat) { seat.Bot, seat.Open = true, true }) })
	s.tool(1, "red").Do("PUT", ordersPath, rename).Want(200, "take its place for one turn")
	s.tool(2, BluePassword).Do("PUT", ordersPath, BlueOrders).Want(200)
	WantText(t, s.log(), "faction 2: its player has taken it back")
}

func TestEndedFactionsAndGamesCanBeReadButTakeNoOrders(t *testing.T) {
	s := serve(t, Weekly)
	red := s.player(1, "red")
	red.Ask("file", red.Standing(), "quit \"red\"\n").Want(200)
	s.PlayTurn()
	s.PlayTurn()
	if st := red.Standing(); len(st.Turns) != 2 || !st.Deadline.IsZero() {
		t.Errorf("the standing is %+v", st)
	}
	red.Ask("file", red.Standing(), rename).Want(200, `"refused"`, "no longer in the game")
	s.tool(1, "red").Get("/api/v1/report").Want(200, `"quit"`)
	s.tool(1, "red").Get("/api/v1/report?turn=2").Want(404)

	Must(t, s.End("enough"))
	blue := s.tool(2, BluePassword)
	blue.Do("PUT", ordersPath, BlueOrders).Want(422, "the game is over")
	blue.Get("/api/v1/report?turn=0").Want(200)
}
