package orders_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/orders"
)

func hash(password string) string { return fmt.Sprintf("%x", password) }

func TestNoPasswordSurvivesSealing(t *testing.T) {
	rs := load(t, "classic")
	for _, lines := range []string{
		"password newsecret", `PASSWORD "a newsecret"`, "password a newsecret", `password "newsecret`, "@password newsecret",
		"quit oldsecret", "quit newsecret", "pasword newsecret", "password=newsecret", "qiut newsecret", "factoin 1 newsecret",
		"#atlantis 1 newsecret", "atlantis 1 newsecret", "turn\npassword newsecret\nendturn", strings.Repeat("password newsecret\n", 9),
		"oldsecret", "study oldsecret", "unit oldsecret", "work ; oldsecret", "@;oldsecret", "!@;oldsecret", "password newsecret\nnewsecret",
		`*password "newsecret"*`, "> quit newsecret", `*#atlantis 2 "newsecret"*`, "_faction 2 newsecret_", "You wrote: #atlantis 2 newsecret",
		"all password newsecret", "@all quit newsecret", "all pasword newsecret",
		"action 2 newsecret", "afction 2 newsecret", "facton newsecret", "faction2 newsecret", "tlantis 2 newsecret", "uqit oldsecret", "vacation 3 oldsecret",
		"unit x\noldsecret", "unit x\nstudy oldsecret", "form x\noldsecret\nend", "form 1\nend oldsecret", "turn oldsecret\nendturn oldsecret",
	} {
		body := "unit 1\n" + lines
		sealed := orders.Seal(orders.Envelope{Password: "oldsecret", Text: orders.Text{Line: 3, Body: body}}, rs, hash)
		if strings.Contains(sealed.Body, "secret") || strings.Count(sealed.Body, "\n") != strings.Count(body, "\n") {
			t.Errorf("%q is sealed as %q", body, sealed.Body)
		}
		set := orders.Parse(sealed, rs)
		echo := fmt.Sprint(set.Faults, set.Units[0].Next(false))
		for c := range set.All() {
			echo += c.Text + c.Understood
		}
		if strings.Contains(echo, hash("secret")) {
			t.Errorf("%q is echoed with its hash: %s", body, echo)
		}
	}
}

func TestSealingKeepsOrdersThatResembleThePassword(t *testing.T) {
	rs := load(t, "classic")
	const body = "unit 1234\nstudy sword\npay 2 1234\nform 1234\nend\nturn\nstudy sword\nendturn"
	for _, password := range []string{"1234", "sword", "turn", "unit", "2"} {
		if got := orders.Seal(orders.Envelope{Password: password, Text: orders.Text{Body: body}}, rs, hash).Body; got != body {
			t.Errorf("with the password %q: got %q", password, got)
		}
	}
}

func TestSealingKeepsWordsThatResembleThoseBeforeAPassword(t *testing.T) {
	rs := load(t, "classic")
	for _, line := range []string{"vacation 3", "vacation 3 turns", "all vacation 3", "action 3", "action attack", "fiction 2", "auction 5 wood", "quiet 1", "suit up", "nuit 5"} {
		if got := orders.Seal(orders.Envelope{Password: "oldsecret", Text: orders.Text{Body: line}}, rs, hash).Body; got != line {
			t.Errorf("%q is sealed as %q", line, got)
		}
	}
	if got := orders.Seal(orders.Envelope{Password: "77", Text: orders.Text{Body: "qiut 77"}}, rs, hash).Body; strings.Contains(got, "77") {
		t.Errorf("a short password is echoed: %q", got)
	}
}

func TestSealedOrdersCarryTheHash(t *testing.T) {
	rs := load(t, "classic")
	commands := orders.Parse(orders.Seal(orders.Envelope{Text: orders.Text{Body: "password \"a b\"\nquit sealed:00"}}, rs, hash), rs).Faction.Commands
	if got := commands[0].Order.(orders.Password).Hash; got != hash("a b") {
		t.Errorf("PASSWORD has the hash %q", got)
	}
	if got := commands[1].Order.(orders.Quit).Hash; got != hash("sealed:00") {
		t.Errorf("a player can pass off a hash as sealed: %q", got)
	}
}
