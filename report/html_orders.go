package report

import (
	"encoding/base64"
	"fmt"
	"html/template"
)

// orderForm is the order template, and the ways to take it along.
type orderForm struct {
	Text string
	// Subject, File and Download are empty if no orders are due.
	Subject, File string
	Download      template.URL
}

func (p *webPage) OrderForm() orderForm {
	t := newText(p.Report, p.rules)
	t.orderFile()
	form := orderForm{Text: string(t.out)}
	if p.Faction.Status != Playing || p.Revealed {
		return form
	}
	// It begins with our words, as a name such as "Out of office" would have the mail taken for a robot's.
	form.Subject = fmt.Sprintf("Orders for turn %d of %s from %s (%d)", p.Turn+1, p.Game, p.Faction.Name, p.Faction.ID)
	form.File = fmt.Sprintf("orders-%d-turn-%d.txt", p.Faction.ID, p.Turn+1)
	form.Download = template.URL("data:text/plain;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(t.out))
	return form
}
