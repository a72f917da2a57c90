package intake_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/edit"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/intake"
	"github.com/turnpost/turnpost/cmd/internal/saved"
	"github.com/turnpost/turnpost/mail"
)

func TestAnswersInJSONFitTheirSchema(t *testing.T) {
	schema, err := ack.Schema()
	Must(t, err)
	validate := Validator(t, schema)
	var out bytes.Buffer
	text := "#atlantis 1 red\nunit 1\n  study minig\n  study sword\n  entertain\n  password \"new secret\" x\n#end\n#atlantis 1 wrong\n#end\n"
	err = intake.CheckAs(NewGame(t, "").Game, 0, []byte(text), intake.Printer{To: &out, JSON: true})
	if !errors.Is(err, intake.ErrRefused) || strings.Contains(out.String(), "secret") {
		t.Fatalf("the error is %v, after\n%s", err, &out)
	}
	var answers []ack.Answer
	for line := range bytes.Lines(out.Bytes()) {
		Must(t, validate(line))
		answers = append(answers, ack.Answer{})
		Must(t, json.Unmarshal(line, &answers[len(answers)-1]))
	}
	checked, refused := answers[0], answers[1]
	if f := checked.Faults[0]; checked.Status != ack.OnlyChecked || f.Line != 3 || f.Column != 9 || f.EndColumn != 14 || f.Unit != 1 {
		t.Errorf("the first answer is %+v", checked)
	}
	if w := checked.Warnings; len(w) != 1 || w[0].Line != 4 || w[0].Column != 3 || checked.Preview == nil {
		t.Errorf("the warnings are %+v", w)
	}
	if refused.Status != ack.Refused || !strings.Contains(refused.Reason, "wrong password") {
		t.Errorf("the second answer is %+v", refused)
	}
}

func save(t *testing.T, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	Must(t, os.WriteFile(path, data, 0o600))
	return path
}

func rulesFileIn(m Mail) string {
	for name := range m.Files {
		if strings.HasPrefix(name, "rules-") {
			return name
		}
	}
	return ""
}

func TestAPlayerOfAModHasAllThatCheckNeeds(t *testing.T) {
	g, mod, home := NewGame(t, ""), t.TempDir(), t.TempDir()
	old := g.Ask("red@example.org", "#rules").One(t, "red@example.org", "the rules", "beside your JSON reports")
	oldRules := save(t, t.TempDir(), "old.json", old.Files[rulesFileIn(old)])
	save(t, mod, "ruleset.toml", []byte("extends = 'classic'\n[skill.juggling]\ncost = 1\n"))
	_, err := edit.Rules(g.Game, mod, false)
	Must(t, err)
	if both := g.Ask("red@example.org", "#rules").One(t, "red@example.org", "the rules", "just changed"); len(both.Files) != 3 || both.Files[rulesFileIn(old)] == nil {
		t.Error("the rules of the last report did not come beside the new ones")
	}
	first := g.PlayTurn().One(t, "red@example.org", "Turn 1", "The rules have changed")
	if second := g.PlayTurn().One(t, "red@example.org", "Turn 2"); rulesFileIn(second) != "" {
		t.Error("the rules came again")
	}
	if bytes.Contains(first.Files[rulesFileIn(first)], []byte(mod)) {
		t.Error("the rules name the game master's folder")
	}

	path := save(t, home, "report.json", first.Files["report-1-turn-1.json"])
	_, err = saved.Open(path, "")
	WantError(t, err, false, rulesFileIn(first), "#rules")
	_, err = saved.Open(path, oldRules)
	WantError(t, err, false, "has the wrong rules")

	save(t, home, rulesFileIn(first), first.Files[rulesFileIn(first)])
	letter := mail.Outgoing{From: "game@example.org", To: "red@example.org", MessageID: "1@example.org", Text: first.Text}
	for name, data := range first.Files {
		letter.Attachments = append(letter.Attachments, mail.Attachment{Name: name, Data: data})
	}
	plain, err := letter.Bytes()
	Must(t, err)
	zipped, err := mail.Zip("report.zip", letter.Attachments)
	Must(t, err)
	letter.Attachments = []mail.Attachment{zipped}
	large, err := letter.Bytes()
	Must(t, err)
	away := t.TempDir()
	paths := []string{path, save(t, away, "a.eml", plain), save(t, away, "b.eml", large), save(t, away, "c.zip", zipped.Data)}
	const mboxLine = "From game@example.org Mon Jan  6 12:00:00 2025\n"
	for name, start := range map[string]string{"mbox": mboxLine, "forwarded": mboxLine + ">" + mboxLine, "marked": "\ufeff", "spaced": "\r\n"} {
		paths = append(paths, save(t, away, name+".eml", append([]byte(start), plain...)))
	}
	for _, path := range paths {
		last, err := saved.Open(path, "")
		Must(t, err)
		var out strings.Builder
		Must(t, intake.CheckAgainst(last, []byte("faction 1 red\nunit 1\nstudy juggling"), intake.Printer{To: &out}))
		WantText(t, out.String(), "Studies juggling")
	}
}
