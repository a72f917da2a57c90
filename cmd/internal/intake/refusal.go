package intake

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// refusal is why a faction's orders were not taken, in words for anyone.
type refusal struct {
	reason string
	// advice is whole lines, for the answer but not the log.
	advice        string
	wrongPassword bool
	// passedOver is set for good orders that newer ones keep out.
	passedOver bool
}

func refuse(format string, args ...any) *refusal {
	return &refusal{reason: fmt.Sprintf(format, args...)}
}

func (r *refusal) text() string {
	return "Orders refused: " + r.reason + "\nThe orders on file, if any, stay as they are.\n" + r.advice
}

func (r *refusal) answer() answer {
	return answer{text: r.text(), failed: true, data: ack.Answer{Status: ack.Refused, Reason: r.reason, Findings: ack.NoFindings()}}
}

// checkEnvelope finds what is wrong with an envelope in any game.
func checkEnvelope(e orders.Envelope) *refusal {
	if e.Faction == 0 {
		return refuse("line %d has no faction number. Write it like  #atlantis 7 \"password\".", e.Line)
	}
	if err := orders.CheckSize(e.Text); err != nil {
		return refuse("%v.", err)
	}
	return nil
}

func hasPlaceholder(e orders.Envelope) bool {
	return strings.EqualFold(e.Password, report.PasswordPlaceholder)
}

func refusePlaceholder() *refusal {
	return refuse("the password is still the template's placeholder, %q. Put your own in its place.", report.PasswordPlaceholder)
}

func refusePassword(faction int) *refusal {
	r := refuse("wrong password for faction %d. If it is lost, send a mail that says only  #reset %[1]d", faction)
	r.wrongPassword = true
	return r
}

// passwordBar keeps out the rest of a mail's orders for a faction after a wrong
// password, as what follows may be an old template with the right one.
type passwordBar map[int]*refusal

// note takes in how an envelope fared; r is nil if it was admitted.
func (b passwordBar) note(e orders.Envelope, r *refusal) {
	if r != nil && r.wrongPassword {
		b[e.Faction] = r
	}
}

// against returns the refusal that bars an envelope, or nil.
func (b passwordBar) against(e orders.Envelope) *refusal { return b[e.Faction] }
