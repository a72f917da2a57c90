package report

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestWrappingKeepsEveryWordAndFillsEachLine(t *testing.T) {
	text := strings.TrimSpace(strings.Repeat("größer - als #end ", 30))
	var p page
	p.add(text).wrap("* ", "  ")
	lines := strings.Split(strings.TrimSpace(string(p.out)), "\n")
	for i, line := range lines[1:] {
		if utf8.RuneCountInString(line) > pageWidth+maxOverhang || isMisleading([]byte(line)) {
			t.Errorf("too wide or misleading: %q", line)
		}
		if above := lines[i]; len(above)+1+len(strings.Fields(line)[0]) <= pageWidth {
			t.Errorf("a client would not join %q to %q", line, above)
		}
	}
	if got := strings.Join(strings.Fields(string(p.out)), " "); got != "* "+text {
		t.Errorf("the words became %q", got)
	}
}

func TestNoWayOfWritingALineMakesAHeader(t *testing.T) {
	const text, want = "Lost in forest (3,3) in Ys.", "Lost in forest (3,3), in Ys.\n"
	for name, write := range map[string]func(*page){
		"line":      func(p *page) { p.line(text) },
		"unwrapped": func(p *page) { p.add(text).unwrapped() },
		"wrap":      func(p *page) { p.add(text).wrap("", "  ") },
		"heading":   func(p *page) { p.add(text).wrapHeading() },
	} {
		var p page
		if write(&p); string(p.out) != want {
			t.Errorf("%s wrote %q", name, p.out)
		}
	}
}

func TestNoWrappingMakesAHeader(t *testing.T) {
	header := regexp.MustCompile(`(?m)^[^(\n]*\(\d+,\d+\) in\b`)
	for length := 1; length <= 2*pageWidth; length++ {
		text := strings.Repeat("n", length%pageWidth) + strings.Repeat(" long name", length/pageWidth*6) + "x (12): Walks from plain (1,1) in Ys to grassland (2,2) in Ys."
		for _, hasPlaces := range []bool{false, true} {
			p := page{hasPlaces: hasPlaces}
			p.add(text).wrap("", "  ")
			got := strings.Join(strings.Fields(string(p.out)), " ")
			if !hasPlaces {
				got = strings.ReplaceAll(got, "),", ")")
			}
			if header.Match(p.out) || got != strings.TrimSpace(text) {
				t.Errorf("with places %t:\n%s", hasPlaces, p.out)
			}
		}
	}
}

func TestNoLineOfOtherLettersLooksBlank(t *testing.T) {
	var p page
	p.add("A message: "+strings.Repeat("слово ", 40)).wrap("", "  ")
	for line := range strings.Lines(string(p.out)) {
		if !strings.ContainsAny(line, "A'") {
			t.Errorf("nothing but spaces is ASCII in %q", line)
		}
	}
}

func TestHeaderEnd(t *testing.T) {
	for line, want := range map[string]bool{
		"plain (3,3) in Ys": true, "(3, 3)in Ys": true, "a (-1,3,underworld) IN": true, "plain (3,3), in Ys": false,
		"Oda (12) in plain (3,3) in Ys": false, "at (3,3) inside": false, "a (3,3": false, "a (": false, "": false,
	} {
		if got := headerEnd([]byte(line)) > 0; got != want {
			t.Errorf("%q is taken for a header: %t", line, got)
		}
	}
}

func TestMisleading(t *testing.T) {
	for line, want := range map[string]bool{
		"- a": true, "+ a": true, "#end": true, "> a": true, "EXITS: a": true, "faction 3 x": true, `faction "3"`: true,
		" #atlantis 2": true, "faction  3": true, "Иван - Грозный": true, "Иван (3)": false, "-5": false, "Faction 3 (3)": false, "factions": false, "a - b": false, "": false,
	} {
		if got := isMisleading([]byte(line)); got != want {
			t.Errorf("isMisleading(%q) = %t", line, got)
		}
	}
}

func TestNumbersAreWhatStrconvWrites(t *testing.T) {
	for n := -20; n < 10_020; n++ {
		var p page
		if got := string(p.number(n).paragraph); got != strconv.Itoa(n) {
			t.Fatalf("%d became %s", n, got)
		}
	}
}

func TestBytesOfRunesCountsAsRangeDoes(t *testing.T) {
	pieces := rapid.SliceOf(rapid.SampledFrom([]string{"a", "plain words", "é", "😀", "\xff", "\xe8\xb5"}))
	rapid.Check(t, func(t *rapid.T) {
		text, n := strings.Join(pieces.Draw(t, "pieces"), ""), 0
		for want := range text + " " {
			if got := bytesOfRunes([]byte(text), n); got != want {
				t.Fatalf("%d characters of %q take %d bytes, want %d", n, text, got, want)
			}
			n++
		}
	})
}
