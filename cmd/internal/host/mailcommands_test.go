package host

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"
)

func passwordIn(t *testing.T, m received) string {
	t.Helper()
	found := regexp.MustCompile(`Password: (\S+)`).FindStringSubmatch(m.text)
	if found == nil {
		t.Fatalf("there is no password in:\n%s", m.text)
	}
	return found[1]
}

func TestHelpHoldsNoCommandOfItsOwn(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	help := tb.ask(stranger, "#HELP").count(t, 1).one(t, stranger, "help", "#status", "#resend", "#reset", "#join")
	tb.ask(stranger, help.text).count(t, 0)
}

func TestStatusShowsTheOrdersOnFile(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly)
	tb.ask(red, "#status").one(t, red, "status for turn 1", "no orders on file", "13 January")
	tb.ask(red, laterOrders)
	tb.ask(red, "#atlantis 1 red\n#status\n#end\n").count(t, 1).one(t, red, "status", "Later")
	tb.ask(stranger, "#status 1").count(t, 1).one(t, red, "status", "Later")
	tb.ask(stranger, "#status").count(t, 1).one(t, stranger, "needs a faction")
	tb.ask(stranger, "#status 9").count(t, 1).one(t, stranger, "no such faction")
}

func TestResendByMail(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	first := tb.playTurn().one(t, red, "Turn 1 report")
	tb.playTurn()
	tb.ask(red, "#resend").count(t, 1).one(t, red, "Turn 2 report")
	tb.ask(stranger, "#resend 1 turn 1").count(t, 1).one(t, red, "Turn 1 report", first.text)
	tb.ask(red, "#resend turn 7").count(t, 1).one(t, red, "no such report")
}

func TestResetTakesEffectOnFirstUse(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	fresh := passwordIn(t, tb.ask(stranger, "#reset 1").count(t, 1).one(t, red, "a new password"))
	tb.ask(red, redOrders).one(t, red, "accepted")
	tb.playTurn()
	tb.ask(red, "#atlantis 1 "+fresh+"\n").one(t, red, "accepted", "now the only one")
	tb.ask(red, redOrders).one(t, red, "refused")
	tb.playTurn()
	tb.ask(red, "#atlantis 1 "+fresh+"\n").one(t, red, "accepted")
	_, err := tb.Replay(Latest, true)
	must(t, err)

	saved, err := os.ReadFile(tb.store.Path)
	must(t, err)
	if bytes.Contains(saved, []byte(fresh)) {
		t.Error("the new password is in the database")
	}
	if _, err := os.Stat(tb.path(keyFile)); err == nil {
		t.Error("the key outlived the mail")
	}
}

func TestPasswordOrderTakesEffectNextTurnAndIsNeverShown(t *testing.T) {
	t.Parallel()
	const fresh = "marble-otter"
	tb := newTable(t, "")
	tb.drop(tb.message(blue, "my password is "+bluePassword,
		"#atlantis 2 quartz-heron\npassword marble-otter\npasword marble-otter\nunit 3\nfly quartz-heron\nwork ; quartz-heron\n#status\n"))
	sent := tb.run()
	kept := tb.onFile(2)
	sent = append(sent, tb.playTurn()...)
	tb.ask(blue, blueOrders).one(t, blue, "refused")
	tb.ask(blue, "#atlantis 2 "+fresh).one(t, blue, "accepted")

	var log strings.Builder
	must(t, tb.WriteLog(&log))
	saved, err := os.ReadFile(tb.store.Path)
	must(t, err)
	places := map[string]string{"the orders": kept, "the export": tb.export(), "the log": log.String(), "the database": string(saved)}
	for _, m := range sent {
		places[m.subject] = m.subject + m.text
		for name, data := range m.files {
			places[name] = string(data)
		}
	}
	for place, text := range places {
		if strings.Contains(text, fresh) || strings.Contains(text, bluePassword) {
			t.Errorf("there is a password in %s", place)
		}
	}
}
