package mail

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// NewSentFolder returns a Sender that writes each message to dir as a private
// .eml file. The names sort by Date, and a resend with the same Date and
// MessageID replaces the earlier file. dir is created when it is needed.
func NewSentFolder(dir string) Sender { return sentFolder{dir} }

type sentFolder struct{ dir string }

func (f sentFolder) Send(ctx context.Context, m Outgoing) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	m, raw, err := build(m)
	if err != nil {
		return err
	}
	temp, err := f.writeTemp(raw)
	if err != nil {
		return err
	}
	id := sha256.Sum256([]byte(m.MessageID))
	name := fmt.Sprintf("%s-%x.eml", m.Date.UTC().Format("20060102T150405.000000000Z"), id[:8])
	if err := os.Rename(temp, filepath.Join(f.dir, name)); err != nil {
		os.Remove(temp)
		return fmt.Errorf("sent folder: %w", err)
	}
	return nil
}

func (f sentFolder) Check(context.Context) error {
	temp, err := f.writeTemp(nil)
	if err != nil {
		return err
	}
	return os.Remove(temp)
}

func (sentFolder) Close() error { return nil }

// writeTemp stores raw durably under a hidden name, which it returns.
func (f sentFolder) writeTemp(raw []byte) (string, error) {
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return "", fmt.Errorf("sent folder: %w", err)
	}
	file, err := os.CreateTemp(f.dir, ".*.tmp")
	if err != nil {
		return "", fmt.Errorf("sent folder: %w", err)
	}
	_, err = file.Write(raw)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		os.Remove(file.Name())
		return "", fmt.Errorf("sent folder: %w", err)
	}
	return file.Name(), nil
}
