package intake

import (
	"cmp"
	"encoding/json"
	"io"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/parallel"
	"github.com/turnpost/turnpost/rules"
)

// Printer writes the answers to a file's orders.
type Printer struct {
	To io.Writer
	// JSON has each written as an ack.Answer, on a line of its own.
	JSON bool
}

// answers previews and prints each verdict. The note is on the file as a whole.
func (p Printer) answers(verdicts []verdict, rs *rules.Ruleset, note string) error {
	texts, failed := make([]string, len(verdicts)), make([]error, len(verdicts))
	err := parallel.Do(len(verdicts), func(i int) error {
		a, err := verdicts[i].answer(rs)
		verdicts[i].lastReport = nil // a file may hold the orders of thousands
		texts[i] = p.render(a, note)
		if a.failed {
			failed[i] = ErrRefused
		}
		return err
	})
	if err != nil {
		return err
	}
	text := strings.Join(texts, "\n") + note
	if p.JSON {
		text = strings.Join(texts, "")
	}
	_, err = io.WriteString(p.To, text)
	return cmp.Or(err, cmp.Or(failed...))
}

func (p Printer) render(a answer, note string) string {
	if !p.JSON {
		return a.text
	}
	data, _ := json.Marshal(a.asData(note)) // plain data always encodes
	return string(data) + "\n"
}

// Failure tells a program why a file got no answer. People have that from standard error.
func (p Printer) Failure(cause error) {
	if p.JSON {
		_, _ = io.WriteString(p.To, p.render(refuse("%v", cause).answer(), "")) // the command fails in any case
	}
}

// asData is the answer for programs, with a note on how its text was read.
func (a answer) asData(note string) ack.Answer {
	data := a.data
	data.Words, data.Notes = a.text+note, append(data.Notes, paragraphs(note)...)
	return data
}

// paragraphs unwraps a text that was written for a mail.
func paragraphs(text string) (all []string) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if words := strings.Fields(paragraph); len(words) > 0 {
			all = append(all, strings.Join(words, " "))
		}
	}
	return all
}
