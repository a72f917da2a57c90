package mail

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/emersion/go-smtp"
)

var (
	// Servers often refuse the sender only once it names a recipient or sends
	// the data, and then only their wording tells.
	senderRefused = regexp.MustCompile(`(?i)sender address rejected|client host rejected|helo command rejected|` +
		`authentication required|SendAsDenied|SubmissionQuotaExceeded|` +
		`(sending|submission|relay|daily|hourly)( [a-z]+){0,2} (quota|limit)`)
	mailboxFull = regexp.MustCompile(`(?i)quota|full`)
)

// rejection returns err as a Rejected if it is a refusal of one message. It
// returns nil for an error that would strike the next message too.
func rejection(err error) *Rejected {
	reply, ok := errors.AsType[*smtp.SMTPError](err)
	if !ok || concernsEveryMessage(reply) {
		return nil
	}
	status := fmt.Sprint(reply.Code)
	if code := reply.EnhancedCode; code[0] > 0 {
		status += fmt.Sprintf(" %d.%d.%d", code[0], code[1], code[2])
	}
	return &Rejected{
		Permanent: reply.Code/100 == 5,
		TooLarge:  concernsSize(reply),
		Reason:    oneLine(status + " " + reply.Message),
	}
}

func concernsEveryMessage(reply *smtp.SMTPError) bool {
	switch reply.Code {
	case 421, 530, 535: // closing down, login required, login refused
		return true
	}
	switch reply.EnhancedCode {
	case smtp.EnhancedCode{5, 4, 5}, smtp.EnhancedCode{5, 1, 7}, smtp.EnhancedCode{5, 1, 8}: // sending quota, bad sender
		return true
	}
	return senderRefused.MatchString(reply.Message)
}

func concernsSize(reply *smtp.SMTPError) bool {
	switch reply.EnhancedCode {
	case smtp.EnhancedCode{5, 3, 4}, smtp.EnhancedCode{5, 2, 3}:
		return true
	case smtp.EnhancedCode{5, 2, 2}: // the recipient's mailbox is full
		return false
	}
	return reply.Code == 552 && !mailboxFull.MatchString(reply.Message)
}
