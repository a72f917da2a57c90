package post_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestOptionChoosesTheFormatsOfReports(t *testing.T) {
	red := Red.Company(1)
	Classic.Run(t,
		Case("off, and it stays off", red).
			Send(Red, "option html 0").Turn().Want(Faction(Red).Omitted("html")).
			Turn().Want(Faction(Red).Omitted("html")),
		Case("off twice", red, Faction(Red).Omitted("json")).Send(Red, "option json 0").Turn().Want(Faction(Red).Omitted("json")),
		Case("on again", red, Faction(Red).Omitted("html", "json")).Send(Red, "option json 1").Turn().Want(Faction(Red).Omitted("html")),
		Case("just these", red, Faction(Red).Omitted("text")).Send(Red, "option formats text").Turn().Want(Faction(Red).Omitted("html", "json")),
	)
}

func TestOptionChoosesTheBodyAndTheTemplate(t *testing.T) {
	g := Classic.Game(t, Red.Company(1))
	for _, step := range []struct {
		orders   []string
		fullBody bool
		template report.Template
	}{
		{nil, false, report.TemplateLong},
		{[]string{"option body full", "OPTION TEMPLATE Short"}, true, report.TemplateShort},
		{nil, true, report.TemplateShort},
		{[]string{"option template map"}, true, report.TemplateMap},
		{[]string{"option body digest", "option template off"}, false, report.TemplateOff},
		{[]string{"option template long"}, false, report.TemplateLong},
	} {
		own := g.Send(Red, step.orders...).Turn().Report(Red).Faction
		Want(t, "the full body", own.FullBody, step.fullBody)
		Want(t, "the template", own.Template, step.template)
	}
}

func TestOptionsThatChooseNothingAreAnswered(t *testing.T) {
	red := Given(Red.Company(1))
	Classic.Run(t,
		red.Send(Red, "option notimes").Refused(report.BadArgument, "newspaper is part of every report"),
		red.Send(Red, "option showattitudes").Refused(report.BadArgument, "lists your attitudes once"),
		red.Send(Red, "option template wide").Refused(report.BadArgument, "OFF, SHORT, LONG or MAP"),
	)
}
