package host

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"testing"
)

func (m received) wantFiles(t *testing.T, names ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(m.files)); !slices.Equal(got, names) {
		t.Errorf("%q has the attachments %q, want %q", m.subject, got, names)
	}
}

func (tb *table) reportAfter(orders string) received {
	tb.t.Helper()
	tb.ask(red, "#atlantis 1 \"red\"\n"+orders+"\n#end\n")
	return tb.playTurn().one(tb.t, red, "report for Red", "Atlantis Report For:")
}

func TestOptionChoosesTheAttachments(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	m := tb.reportAfter("")
	m.wantFiles(t, "report-1-turn-1.html", "report-1-turn-1.json", "report-1-turn-1.txt")
	if page, err := tb.Report(1, 1, HTML); err != nil || !bytes.Equal(page, m.files["report-1-turn-1.html"]) {
		t.Errorf("the attachment is not the HTML report (error: %v)", err)
	}
	tb.reportAfter("option html 0").wantFiles(t, "report-1-turn-2.json", "report-1-turn-2.txt")
	tb.reportAfter("option json 0").wantFiles(t, "report-1-turn-3.txt")
	tb.reportAfter("option formats html").wantFiles(t, "report-1-turn-4.html")
	m = tb.reportAfter("option html 0")
	m.wantFiles(t)
	wantText(t, m.text, "Orders Template")
}

func TestHTMLCountsTowardZipping(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "zip_over = 12000")
	m := tb.reportAfter("")
	m.wantFiles(t, "report-1-turn-1.zip")
	wantText(t, m.text, "Orders Template")
	tb.reportAfter("option html 0").wantFiles(t, "report-1-turn-2.json", "report-1-turn-2.txt")
}

func TestTextTooLargeForTheBodyIsZippedEvenIfTurnedOff(t *testing.T) {
	t.Parallel()
	data := newTable(t, "zip_over = 100").reportAfter("option formats json").files["report-1-turn-1.zip"]
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	if want := []string{"report-1-turn-1.txt", "report-1-turn-1.json"}; !slices.Equal(names, want) {
		t.Errorf("the archive holds %q, want %q", names, want)
	}
}
