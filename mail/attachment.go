package mail

import (
	"archive/zip"
	"bytes"
	"fmt"
	"time"
)

// Attachment is a file in an Outgoing message. It arrives byte for byte.
type Attachment struct {
	Name        string
	ContentType string // empty means application/octet-stream; text is UTF-8 unless this says otherwise
	Data        []byte
}

// zipEpoch dates every archived file, so that the same files give the same bytes.
var zipEpoch = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Zip packs files into one compressed attachment with the given name.
func Zip(name string, files []Attachment) (Attachment, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: zipEpoch})
		if err == nil {
			_, err = w.Write(file.Data)
		}
		if err != nil {
			return Attachment{}, fmt.Errorf("add %s to %s: %w", file.Name, name, err)
		}
	}
	if err := archive.Close(); err != nil {
		return Attachment{}, fmt.Errorf("finish %s: %w", name, err)
	}
	return Attachment{Name: name, ContentType: "application/zip", Data: out.Bytes()}, nil
}
