package host

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// parcel is what a letter needs from the store.
type parcel struct {
	text, json []byte
	report     *report.Report
	// rules are read only for the HTML report or the rulebook.
	rules *rules.Ruleset
}

func readParcel(tx *store.Tx, l store.Letter) (p *parcel, err error) {
	p = &parcel{}
	if l.Rulebook {
		p.rules, err = tx.Rules(tx.State().Turn, store.Amended)
	}
	if !l.Report {
		return p, err
	}
	if p.text, err = tx.Report(l.Turn, l.Faction, store.Text); err != nil {
		return nil, err
	}
	if p.report, p.json, err = readReport(tx, l.Faction, l.Turn); err == nil && p.wants(HTML) {
		p.rules, err = rulesOf(tx, p.report)
	}
	return p, err
}

// wants reports whether the faction has left an attachment on.
func (p *parcel) wants(format Format) bool {
	return !slices.Contains(p.report.Faction.Omitted, string(format))
}

// files are the attachments of a report. The text is among them, wanted or not,
// if it is not the mail's body.
func (p *parcel) files(name string, inBody bool) (files []mail.Attachment, err error) {
	if p.wants(Text) || !inBody {
		files = append(files, mail.Attachment{Name: name + ".txt", ContentType: "text/plain", Data: p.text})
	}
	if p.wants(JSON) {
		files = append(files, mail.Attachment{Name: name + ".json", ContentType: "application/json", Data: p.json})
	}
	if p.wants(HTML) {
		var page []byte
		page, err = p.report.HTML(p.rules)
		files = append(files, mail.Attachment{Name: name + ".html", ContentType: "text/html", Data: page})
	}
	return files, err
}

// compose builds a letter's mail; with small, as small as it can be made.
func (g *Game) compose(l store.Letter, p *parcel, small bool) (mail.Outgoing, error) {
	m := mail.Outgoing{
		FromName: g.settings.Name, From: g.settings.Address, To: l.To, Subject: l.Subject,
		MessageID: l.MessageID, InReplyTo: l.InReplyTo, Date: l.Date, Reply: l.Reply, Text: l.Text,
	}
	if l.Faction != 0 {
		m.Unsubscribe = g.settings.GM
	}
	if l.Secret != nil {
		m.Text += g.reveal(l)
	}
	if l.Rulebook {
		book, err := rulebookOf(p.rules, HTML)
		m.Attachments = []mail.Attachment{{Name: "rulebook.html", ContentType: "text/html", Data: book}}
		return m, err
	}
	if !l.Report {
		return m, nil
	}
	name := fmt.Sprintf("report-%d-turn-%d", l.Faction, l.Turn)
	inBody := !small && len(p.text) <= g.settings.ZipOver
	if inBody {
		m.Text += string(p.text)
	} else {
		opening, _, _ := bytes.Cut(p.text, []byte("\nFaction Status:"))
		m.Text += string(opening) + "\nThe report is too large to show here. It is in the attached zip file.\n"
	}
	files, err := p.files(name, inBody)
	if err != nil {
		return m, err
	}
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	if inBody && size <= g.settings.ZipOver {
		m.Attachments = files
		return m, nil
	}
	archive, err := mail.Zip(name+".zip", files)
	m.Attachments = []mail.Attachment{archive}
	return m, err
}
