package host

import (
	"bytes"
	"fmt"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
)

// parcel is what a letter needs from the store.
type parcel struct {
	text, json []byte
}

func readParcel(tx *store.Tx, l store.Letter) (p *parcel, err error) {
	p = &parcel{}
	if !l.Report {
		return p, nil
	}
	if p.text, err = tx.Report(l.Turn, l.Faction, store.Text); err != nil {
		return nil, err
	}
	p.json, err = tx.Report(l.Turn, l.Faction, store.JSON)
	return p, err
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
	if !l.Report {
		return m, nil
	}
	name := fmt.Sprintf("report-%d-turn-%d", l.Faction, l.Turn)
	files := []mail.Attachment{
		{Name: name + ".txt", ContentType: "text/plain", Data: p.text},
		{Name: name + ".json", ContentType: "application/json", Data: p.json},
	}
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	if !small && size <= g.settings.ZipOver {
		m.Text, m.Attachments = m.Text+string(p.text), files
		return m, nil
	}
	archive, err := mail.Zip(name+".zip", files)
	m.Attachments = []mail.Attachment{archive}
	if opening, _, _ := bytes.Cut(p.text, []byte("\nFaction Status:")); small || len(p.text) > g.settings.ZipOver {
		m.Text += string(opening) + "\nThe report is too large to show here. It is in the attached zip file.\n"
	} else {
		m.Text += string(p.text)
	}
	return m, err
}
