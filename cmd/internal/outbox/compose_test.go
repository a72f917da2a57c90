package outbox_test

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
)

func wantFiles(t *testing.T, m Mail, names ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(m.Files)); !slices.Equal(got, names) {
		t.Errorf("%q has the attachments %q, want %q", m.Subject, got, names)
	}
}

func reportAfter(g *Game, orders string) Mail {
	g.T.Helper()
	g.Ask(Red, "#atlantis 1 \"red\"\n"+orders+"\n#end\n")
	return g.PlayTurn().One(g.T, Red, "report for Red", "Atlantis Report For:")
}

func TestOptionChoosesTheAttachments(t *testing.T) {
	t.Parallel()
	g := NewGame(t, "")
	m := reportAfter(g, "")
	wantFiles(t, m, "report-1-turn-1.html", "report-1-turn-1.json", "report-1-turn-1.txt")
	if page, err := archive.Report(g.Store, 1, 1, archive.HTML); err != nil || !bytes.Equal(page, m.Files["report-1-turn-1.html"]) {
		t.Errorf("the attachment is not the HTML report (error: %v)", err)
	}
	wantFiles(t, reportAfter(g, "option html 0"), "report-1-turn-2.json", "report-1-turn-2.txt")
	wantFiles(t, reportAfter(g, "option json 0"), "report-1-turn-3.txt")
	wantFiles(t, reportAfter(g, "option formats html"), "report-1-turn-4.html")
	m = reportAfter(g, "option html 0")
	wantFiles(t, m)
	WantText(t, m.Text, "Orders Template")
}

func TestTheBodyIsADigestUnlessTheWholeTextIsWanted(t *testing.T) {
	t.Parallel()
	g := NewGame(t, "")
	wantDigest := func(m Mail, file string) {
		t.Helper()
		WantText(t, strings.Join(strings.Fields(m.Text), " "), "This is a digest", "attached as "+file, "Your stacks and units:", "#atlantis 1", "#end")
		if strings.Contains(m.Text, "Exits:") || !bytes.Contains(m.Files[file], []byte("Exits:")) {
			t.Errorf("the regions belong in %s, and not in the body:\n%s", file, m.Text)
		}
	}
	wantWhole := func(m Mail, turn int) {
		t.Helper()
		text, err := archive.Report(g.Store, 1, turn, archive.Text)
		Must(t, err)
		if strings.ReplaceAll(m.Text, "\r\n", "\n") != string(text) {
			t.Errorf("the body of turn %d is not the text report:\n%s", turn, m.Text)
		}
	}
	wantDigest(reportAfter(g, ""), "report-1-turn-1.txt")
	wantWhole(reportAfter(g, "option body full"), 2)
	wantDigest(g.Ask(Red, "#resend turn 1").One(t, Red, "Turn 1 report"), "report-1-turn-1.txt")
	wantDigest(reportAfter(g, "option body digest"), "report-1-turn-3.txt")
	wantWhole(reportAfter(g, "option text 0"), 4)
}

func TestTheDigestsTemplateCanBeMailedBack(t *testing.T) {
	t.Parallel()
	g := NewGame(t, "")
	digest := strings.ReplaceAll(reportAfter(g, "unit 1\n@give 2 1 sword").Text, "\r\n", "\n")
	fill := func(text, name string) string {
		return strings.NewReplacer(`"your-password"`, `"red"`, "\nunit 1\n", "\nunit 1\nname unit "+name+"\n").Replace(text)
	}
	template := digest[strings.Index(digest, "#atlantis 1"):]
	quoted := "On Monday, the game wrote:\n> " + strings.ReplaceAll(digest, "\n", "\n> ")
	for name, reply := range map[string]string{
		"Whole":   fill(digest, "Whole"),
		"Above":   fill(template, "Above") + "\n" + quoted,
		"Below":   quoted + "\n\n" + fill(template, "Below"),
		"Outlook": fill(template, "Outlook") + "\n-----Original Message-----\nFrom: " + GameAddress + "\nSent: Monday\nSubject: report\n\n" + digest,
	} {
		g.Ask(Red, reply).Count(t, 1)
		WantText(t, g.OnFile(1), "name unit "+name, "@give 2 1 sword")
	}
}

func TestHTMLCountsTowardZipping(t *testing.T) {
	t.Parallel()
	g := NewGame(t, "zip_over = 12000")
	m := reportAfter(g, "")
	wantFiles(t, m, "report-1-turn-1.zip")
	WantText(t, m.Text, "Orders Template")
	wantFiles(t, reportAfter(g, "option html 0"), "report-1-turn-2.json", "report-1-turn-2.txt")
}

func TestTextTooLargeForTheBodyIsZippedEvenIfTurnedOff(t *testing.T) {
	t.Parallel()
	m := reportAfter(NewGame(t, "zip_over = 100"), "option formats json")
	WantText(t, strings.Join(strings.Fields(m.Text), " "), "too large to show here. It is in the attached zip file", "#end")
	data := m.Files["report-1-turn-1.zip"]
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	Must(t, err)
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	if want := []string{"report-1-turn-1.txt", "report-1-turn-1.json"}; !slices.Equal(names, want) {
		t.Errorf("the archive holds %q, want %q", names, want)
	}
}
