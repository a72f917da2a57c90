package saved

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/emersion/go-message"
	letter "github.com/emersion/go-message/mail"

	"github.com/turnpost/turnpost/mail"
)

// maxUnpacked is far beyond the largest report, and short of what a zip bomb gives.
const maxUnpacked = 1 << 30

type file struct {
	name string
	data []byte
}

// unpack returns the JSON files in a mail or a zip file; packed is false for any other data.
func unpack(data []byte) (files []file, packed bool, err error) {
	u := unpacker{room: maxUnpacked}
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		err = u.zip(data)
	case mail.IsMessage(data):
		err = u.mail(data)
	default:
		return nil, false, nil
	}
	return u.files, true, err
}

type unpacker struct {
	files []file
	room  int64
}

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }

func (u *unpacker) read(from io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(from, u.room+1))
	u.room -= int64(len(data))
	if u.room < 0 {
		return nil, fmt.Errorf("it unpacks to more than the limit of %d MB", maxUnpacked>>20)
	}
	return data, err
}

func (u *unpacker) keep(name string, from io.Reader) error {
	data, err := u.read(from)
	u.files = append(u.files, file{path.Base(name), data})
	return err
}

func (u *unpacker) zip(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	for _, f := range archive.File {
		if !hasExtension(f.Name, ".json") {
			continue
		}
		content, err := f.Open()
		if err != nil {
			return err
		}
		if err := errors.Join(u.keep(f.Name, content), content.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) mail(data []byte) error {
	root, err := message.Read(bytes.NewReader(mail.AsSent(data)))
	if root == nil {
		return err
	}
	return root.Walk(func(_ []int, part *message.Entity, _ error) error {
		header := letter.AttachmentHeader{Header: part.Header}
		name, _ := header.Filename() // a part without one is not ours
		if hasExtension(name, ".json") {
			return u.keep(name, part.Body)
		}
		if !hasExtension(name, ".zip") {
			return nil
		}
		zipped, err := u.read(part.Body)
		if err != nil {
			return err
		}
		return u.zip(zipped)
	})
}
