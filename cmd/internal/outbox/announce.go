package outbox

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/accounts"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
)

// Words returns the text in a file that the game master has written.
func Words(data []byte, what string) (string, error) {
	text, damage := mail.DecodeFile(data, mail.Wanted{})
	if damage != nil {
		return "", fmt.Errorf("the %s is garbled at line %d: %s; save it as UTF-8", what, damage.Line, damage.Reason)
	}
	text = strings.TrimSpace(text)
	if text == "" {
		return "", fmt.Errorf("the %s is empty", what)
	}
	return text, nil
}

// Announcement is a mail from the game master.
type Announcement struct {
	Subject, Text string
	// To has faction numbers; with none it goes to every player.
	To []int
}

// Readers says in words whom it is for.
func (a Announcement) Readers() string {
	if len(a.To) == 0 {
		return "all players"
	}
	return "faction " + strings.ReplaceAll(strings.Trim(fmt.Sprint(a.To), "[]"), " ", ", ")
}

// Announce queues and logs an announcement, and returns to how many addresses.
func Announce(s store.Store, q Queue, note Announcement) (queued int, err error) {
	err = s.Update(func(tx *store.Tx) error {
		queued, err = q.AnnounceIn(tx, note)
		return err
	})
	return queued, err
}

// AnnounceIn is Announce within a transaction.
func (q Queue) AnnounceIn(tx *store.Tx, note Announcement) (queued int, err error) {
	var readers []store.Account
	if len(note.To) == 0 {
		readers = accounts.Players(tx)
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(note.To))) {
		a, found := tx.Account(id)
		switch {
		case !found:
			return 0, accounts.Unknown(tx, id)
		case len(accounts.Addresses(tx, a)) == 0:
			return 0, fmt.Errorf("faction %d has no address", id)
		}
		readers = append(readers, a)
	}
	for _, a := range readers {
		q.Tell(tx, a, note.Subject, note.Text+"\n")
		queued += len(accounts.Addresses(tx, a))
	}
	tx.PutNote(store.Change{At: q.Now(), Text: fmt.Sprintf("announced %q to %s", note.Subject, note.Readers())})
	return queued, nil
}
