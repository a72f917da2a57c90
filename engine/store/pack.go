package store

import (
	"bytes"
	"encoding/gob"
	"errors"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/turnpost/turnpost/engine/world"
)

// Packed is compressed data. Packing is slow and needs no transaction, so
// callers do it on all cores.
type Packed struct{ data []byte }

// The options are constant and valid, so making a coder can't fail.
var (
	packing = []zstd.EOption{zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(256 << 10)}
	packer  = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, packing...)
		return encoder
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil)
		return decoder
	})
)

// Pack compresses data for the store.
func Pack(data []byte) Packed { return Packed{packer().EncodeAll(data, make([]byte, 0, len(data)/6))} }

func unpack(data []byte) ([]byte, error) { return unpacker().DecodeAll(data, nil) }

// A packed world is one gob stream: the File without its long lists, and then
// each list as its length and its pieces. In one piece, gob would hold several
// copies of it in memory.
const (
	entriesPerPiece  = 1000
	factionsPerPiece = 10
)

// PackWorld prepares a world for PutWorld.
func PackWorld(w *world.World) (Packed, error) {
	var data bytes.Buffer
	compressed, _ := zstd.NewWriter(&data, append(slices.Clip(packing), zstd.WithEncoderConcurrency(1))...)
	out, file := gob.NewEncoder(compressed), w.File()
	head := *file
	head.Regions, head.Factions, head.Units = nil, nil, nil
	err := errors.Join(
		out.Encode(&head),
		encodeList(out, file.Regions, entriesPerPiece),
		encodeList(out, file.Factions, factionsPerPiece),
		encodeList(out, file.Units, entriesPerPiece),
		compressed.Close(),
	)
	return Packed{data.Bytes()}, err
}

func encodeList[T any](out *gob.Encoder, list []T, perPiece int) error {
	err := out.Encode(len(list))
	for piece := range slices.Chunk(list, perPiece) {
		err = errors.Join(err, out.Encode(piece))
	}
	return err
}

func unpackWorld(packed []byte) (*world.File, error) {
	// Unpacking it whole verifies the checksum before any length is believed.
	data, err := unpack(packed)
	if err != nil {
		return nil, err
	}
	in, file := gob.NewDecoder(bytes.NewReader(data)), &world.File{}
	return file, errors.Join(in.Decode(file), decodeList(in, &file.Regions), decodeList(in, &file.Factions), decodeList(in, &file.Units))
}

func decodeList[T any](in *gob.Decoder, list *[]T) error {
	var length int
	if err := in.Decode(&length); err != nil {
		return err
	}
	for *list = slices.Grow(*list, length); len(*list) < length; {
		piece := (*list)[len(*list):] // gob fills the room that a slice has
		if err := in.Decode(&piece); err != nil {
			return err
		}
		*list = append(*list, piece...)
	}
	return nil
}
