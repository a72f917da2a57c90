package settings

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestEveryLineOfTheTemplateWorksOnceUncommented(t *testing.T) {
	commented := regexp.MustCompile(`(?m)^# (\w+ += |\[\w+\]$)`)
	s, err := Parse(commented.ReplaceAll(Defaults().Template(), []byte("$1")))
	if err != nil || s.Schedule == nil || s.RemindBefore.Duration != 24*time.Hour || s.IMAP.Mailbox != "INBOX" || s.SMTP.Pace() != 30 {
		t.Errorf("got %+v (error: %v)", s, err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	const imap = "[imap]\nserver = \"127.0.0.1:993\"\n"
	for text, want := range map[string]string{
		`dedline = "0 20 * * SAT"`:       `line 1: unknown key "dedline"`,
		`deadline = "saturday"`:          `deadline: found "saturday"`,
		`deadline = "0 0 31 2 *"`:        "never comes",
		`timezone = "Berlin"`:            `timezone: found "Berlin"`,
		`hold_percent = "50"`:            "expected a whole number",
		`hold_percent = 101`:             "expected 0 to 100",
		`remind_before = "soon"`:         `found "soon"`,
		`remind_before = 24`:             `"24h"`,
		`joining = "yes"`:                `joining: found "yes"`,
		`url = "atlas.example.org"`:      `url: found "atlas.example.org"`,
		`url = "https://example.org/?a"`: "url: found",
		`gm = "nobody"`:                  "gm: ",
		"[smtp]\nserver = \"localhost\"": "expected a host and port",
		imap + `password = "x"`:          "does not belong in this file",
		imap + `gm = "gm@example.org"`:   "above the first [section]",
		imap + `user = "game"`:           "exactly one of",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}

func TestSettingsAsAWordProcessorSavesThem(t *testing.T) {
	s, err := Parse([]byte("\ufeffname = “Atlas”\r\njoining =\u00a0\"Open\"\r\ndeadline = \"0 20 * * 7\"\r\n"))
	if err != nil || s.Name != "Atlas" || s.Joining != Open || s.Schedule.Next(time.Now()).Weekday() != time.Sunday {
		t.Errorf("got %+v (error: %v)", s, err)
	}
}
