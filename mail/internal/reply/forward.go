package reply

import (
	"regexp"
	"slices"
	"strings"
)

var forwardSubject = regexp.MustCompile(`(?i)^\[?(fwd?|wg|tr|rv|enc|doorst|vb|pd|i) ?:`)

// A Forward is a message that was forwarded in the body of another.
type Forward struct {
	From, Subject string
	Lines         []string // numbered as in the enclosing body: blank above the forwarded text
}

// FindForward finds the message forwarded in lines. Outlook marks forwards and
// replies alike, so the subject of the enclosing message has to tell them apart.
func FindForward(lines []string, subject string) (Forward, bool) {
	announced := forwardSubject.MatchString(subject)
	for i, line := range lines {
		if isForwardMark(strings.TrimSpace(line)) || announced && isForwardMark(strings.TrimSpace(unquote(line))) {
			return readForward(lines, i+1), true
		}
		if startsHistory(lines, i) {
			if !announced {
				break
			}
			return readForward(lines, i), true
		}
	}
	return Forward{}, false
}

func readForward(lines []string, start int) Forward {
	f := Forward{Lines: make([]string, len(lines))}
	copy(f.Lines[start:], lines[start:])
	if quoteFollows(f.Lines, start-1) { // as Apple Mail does it
		for i, line := range f.Lines {
			f.Lines[i] = unquote(line)
		}
	}
	for i := start; i < len(lines); i++ {
		text := strings.TrimSpace(f.Lines[i])
		switch label, value := cutLabel(text); {
		case slices.Contains(fromLabels, label) && f.From == "":
			f.From = value
			if i+1 < len(lines) && !strings.Contains(value, "@") {
				f.From += " " + addressOnly(f.Lines[i+1])
			}
		case slices.Contains(subjectLabels, label):
			f.Subject = value
		case text == "", slices.Contains(otherLabels, label), f.From == "" && isBanner(text, originalPhrases):
		case addressOnly(text) != "":
		default:
			return f
		}
		f.Lines[i] = ""
	}
	return f
}

// addressOnly returns line if it is just an address, wrapped off the line above.
func addressOnly(line string) string {
	line = strings.TrimSpace(line)
	if strings.Index(line, "@") > 0 && !strings.Contains(line, " ") {
		return line
	}
	return ""
}

// unquote removes one level of quotation.
func unquote(line string) string {
	if rest, quoted := strings.CutPrefix(strings.TrimLeft(line, " \t"), ">"); quoted {
		return strings.TrimPrefix(rest, " ")
	}
	return line
}
