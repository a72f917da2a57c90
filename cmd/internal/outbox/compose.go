package outbox

import (
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// enclosures are what a letter needs from the store.
type enclosures struct {
	text, json []byte
	report     *report.Report
	// rules are those of the report's turn, or for the rulebook those in force.
	rules *rules.Ruleset
	// reportedRules are those of the latest reports, for a player who asks for the rulebook.
	reportedRules *rules.Ruleset
	// rulesChanged is set for the first report under new rules.
	rulesChanged bool
	// state tells whether the deadline that the report names still holds.
	state store.State
}

func readEnclosures(tx *store.Tx, l store.Letter) (e *enclosures, err error) {
	e = &enclosures{}
	if l.Rulebook {
		e.rules, err = tx.Rules(tx.State().Turn, store.Amended)
	}
	if err == nil && l.Rulebook && l.Copy {
		e.reportedRules, err = tx.Rules(tx.State().Turn, store.Played)
	}
	if !l.Report {
		return e, err
	}
	e.state = tx.State()
	e.text, err = tx.Report(l.Turn, l.Faction, store.Text)
	if err != nil {
		return nil, err
	}
	e.report, e.json, err = archive.ParsedReport(tx, l.Faction, l.Turn)
	if err == nil {
		e.rules, err = archive.RulesOf(tx, e.report)
	}
	if err == nil {
		e.rulesChanged, err = rulesChanged(tx, e.report)
	}
	return e, err
}

// deadlineNote corrects a report that names another deadline than the one in
// force. The report itself stays as it is stored, so that its turn replays.
func (e *enclosures) deadlineNote(c Calendar) string {
	if e.report == nil || e.report.Turn != e.state.Turn || e.report.Faction.Status != report.Playing {
		return ""
	}
	named, err := time.Parse(time.RFC3339, e.report.Deadline)
	if err != nil || named.Equal(c.Due(e.state)) {
		return ""
	}
	return "The deadline has changed since this report was written.\n" + c.Describe(e.state) + "\n\n"
}

// wants reports whether the faction has left an attachment on.
func (e *enclosures) wants(format archive.Format) bool {
	return !slices.Contains(e.report.Faction.Omitted, string(format))
}

// files are the attachments of a report. The text is among them, wanted or not,
// if it is not the mail's body.
func (e *enclosures) files(name string, inBody bool) (files []mail.Attachment, err error) {
	if e.rulesChanged {
		if files, err = rulesFiles(e.rules); err != nil {
			return nil, err
		}
	}
	if e.wants(archive.Text) || !inBody {
		files = append(files, mail.Attachment{Name: name + ".txt", ContentType: "text/plain", Data: e.text})
	}
	if e.wants(archive.JSON) {
		files = append(files, mail.Attachment{Name: name + ".json", ContentType: "application/json", Data: e.json})
	}
	if e.wants(archive.HTML) {
		var page []byte
		page, err = e.report.HTML(e.rules)
		files = append(files, mail.Attachment{Name: name + ".html", ContentType: "text/html", Data: page})
	}
	return files, err
}

// compose builds a letter's mail; with small, as small as it can be made.
func (q Queue) compose(l store.Letter, e *enclosures, small bool) (mail.Outgoing, error) {
	m := mail.Outgoing{
		FromName: q.Settings.Name, From: q.Settings.Address, To: l.To, Subject: l.Subject,
		MessageID: l.MessageID, InReplyTo: l.InReplyTo, Date: l.Date, Reply: l.Reply, Text: l.Text,
	}
	if l.Faction != 0 {
		m.Unsubscribe = q.Settings.GM
	}
	if l.Secret != nil {
		m.Text += q.passwordText(l)
	}
	if l.Rulebook {
		note, files, err := e.rulebookMail()
		m.Text, m.Attachments = m.Text+"\n"+note, files
		return m, err
	}
	if !l.Report {
		return m, nil
	}
	if e.rulesChanged {
		m.Text += changedNote + rulesNote(e.rules) + "\n"
	}
	if q.Settings.URL != "" {
		m.Text += linkNote(e.report, q.Settings.URL)
	}
	body, files, err := e.mail(fmt.Sprintf("report-%d-turn-%d", l.Faction, l.Turn), q.Settings.ZipOver, small)
	m.Text, m.Attachments = m.Text+body, append(m.Attachments, files...)
	return m, err
}

func linkNote(r *report.Report, url settings.URL) string {
	what := "read this report and write your orders"
	if r.Faction.Status != report.Playing {
		what = "read your reports"
	}
	return fmt.Sprintf("To %s in a browser, log in as faction %d:\n%s\n\n", what, r.Faction.ID, url)
}

// mail returns a report's body and attachments, whose names begin with name.
func (e *enclosures) mail(name string, zipOver int, small bool) (body string, files []mail.Attachment, err error) {
	wantsWhole := e.report.Faction.FullBody || !e.wants(archive.Text)
	inBody := wantsWhole && !small && len(e.text) <= zipOver
	files, err = e.files(name, inBody)
	if err != nil {
		return "", nil, err
	}
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	whereabouts := "attached as " + name + ".txt"
	if small || size > zipOver {
		whereabouts = "in the attached zip file, as " + name + ".txt"
		var zipped mail.Attachment
		zipped, err = mail.Zip(name+".zip", files)
		files = []mail.Attachment{zipped}
	}
	switch {
	case inBody:
		return string(e.text), files, err
	case wantsWhole:
		whereabouts = "too large to show here. It is " + whereabouts
	}
	return string(e.report.Digest(e.rules, whereabouts)), files, err
}
