package host

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/rules"
)

// ReadInput reads a file, or standard input for "-".
func ReadInput(path string) ([]byte, error) {
	if path == "-" {
		return io.ReadAll(os.Stdin)
	}
	return os.ReadFile(path)
}

// readUTF8 reads a data file in any encoding that an editor or a shell's
// redirection may have saved it in. Unlike orders, its characters are kept.
func readUTF8(path string) ([]byte, error) {
	data, err := ReadInput(path)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil && !utf8.Valid(data) {
		return charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return data, err
}

func readWorldFile(path string, into *world.File) error {
	data, err := readUTF8(path)
	if err != nil {
		return err
	}
	return inFile(path, into.ReadJSON(data))
}

// inFile puts a file's name before each line of an error.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return errors.New(path + ": " + strings.ReplaceAll(err.Error(), "\n", "\n"+path+": "))
}

// besideFile finds a ruleset's folder next to the file that names it, if it is there.
func besideFile(file, ruleset string) string {
	if ruleset == "" || filepath.IsAbs(ruleset) || slices.Contains(rules.BuiltIn(), ruleset) {
		return ruleset
	}
	beside := filepath.Join(filepath.Dir(file), ruleset)
	if _, err := os.Stat(beside); err != nil {
		return ruleset
	}
	return beside
}

// buildWorld checks a file that a person wrote, and hashes its passwords.
func buildWorld(file *world.File, rs *rules.Ruleset, salt string) (*world.World, error) {
	err := inParallel(len(file.Factions), func(i int) error {
		f := &file.Factions[i]
		if err := secureFaction(f, salt); err != nil {
			return fmt.Errorf("faction %d: %w", f.ID, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	w, err := file.Build(rs)
	if err != nil {
		return nil, err
	}
	return w, engine.Vet(w)
}

func secureFaction(f *world.FactionEntry, salt string) (err error) {
	if f.Email != "" {
		if f.Email, err = mail.ParseAddress(f.Email); err != nil {
			return fmt.Errorf("email: %w", err)
		}
	}
	if f.Password != "" {
		err = password.Usable(f.Password)
		f.Password, f.PasswordHash = "", password.Hash(f.Password, salt, f.ID)
	} else if f.PasswordHash != "" {
		err = password.CheckHash(f.PasswordHash)
	}
	return err
}

// Export writes the world as it stood after a turn and any changes since.
func (g *Game) Export(turn int, to io.Writer) error {
	var file *world.File
	err := g.store.View(func(tx *store.Tx) (err error) {
		file, err = tx.File(orLatest(tx, turn), store.Amended)
		return err
	})
	if err != nil {
		return err
	}
	return file.WriteJSON(to)
}
