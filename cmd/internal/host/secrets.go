package host

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/turnpost/turnpost/engine/store"
)

// A welcome or reset mail must hold its password while it waits in the outbox,
// and bbolt leaves deleted bytes in the file. So the password is encrypted
// under a key in a file of its own, which goes once no such mail is waiting.
// Callers hold a write transaction, which keeps two from racing for the key.

const keyBytes = 32

func newCipher(key []byte) (cipher.AEAD, error) {
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", keyFile, err)
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func (g *Game) encrypt(password string) ([]byte, error) {
	key, err := os.ReadFile(g.path(keyFile))
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(key) != keyBytes {
		key = make([]byte, keyBytes)
		rand.Read(key)
		err = os.WriteFile(g.path(keyFile), key, 0o600)
	}
	if err != nil {
		return nil, err
	}
	aead, err := newCipher(key)
	if err != nil {
		return nil, err
	}
	return aead.Seal(nil, nil, []byte(password), nil), nil
}

// reveal words the end of a letter that carries a password.
func (g *Game) reveal(l store.Letter) string {
	if key, err := os.ReadFile(g.path(keyFile)); err == nil {
		if aead, err := newCipher(key); err == nil {
			if password, err := aead.Open(nil, nil, l.Secret, nil); err == nil {
				return fmt.Sprintf("Faction:  %d\nPassword: %s\n", l.Faction, password)
			}
		}
	}
	return "The password was lost in restoring a backup. To get a new one, send a mail that says only #reset.\n"
}

func (g *Game) dropUnusedKey(tx *store.Tx) {
	if !slices.ContainsFunc(tx.Outbox(), func(l store.Letter) bool { return l.Secret != nil }) {
		os.Remove(g.path(keyFile)) // if this fails, the next delivery tries again
	}
}
