package intake

import (
	"cmp"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/cmd/internal/saved"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// CheckAgainst is Check on a player's machine, which has only the last report and its rules.
func CheckAgainst(last *saved.Report, data []byte, to Printer) error {
	envelopes, m, err := envelopesIn(data, "")
	if err != nil {
		return err
	}
	verdicts := make([]verdict, len(envelopes))
	for i, e := range envelopes {
		s, refusal := admitWithoutAccount(e, last.Report, last.Rules)
		verdicts[i] = verdict{submission: s, refusal: refusal, lastReport: last.JSON, status: ack.Checked}
	}
	note := readingNote(m)
	if last.Caveat != "" {
		note += "\n" + last.Caveat
	}
	return to.answers(verdicts, last.Rules, note)
}

// admitWithoutAccount takes the envelope's password for the faction's own.
func admitWithoutAccount(e orders.Envelope, last *report.Report, rs *rules.Ruleset) (submission, *refusal) {
	faction := last.Faction.ID
	if r := cmp.Or(checkEnvelope(e), checkGame(e, last.Game)); r != nil {
		return submission{}, r
	}
	if e.Faction != faction {
		return submission{}, refuse("they are for faction %d, and the report is of faction %d.", e.Faction, faction)
	}
	if hasPlaceholder(e) {
		return submission{}, refusePlaceholder()
	}
	hash := func(secret string) string { return password.Hash(secret, "", faction) }
	return submission{faction: faction, timing: timingOf(e, last.Turn+1), written: e.Text, text: orders.Seal(e, rs, hash), passwordHash: hash(e.Password)}, nil
}
