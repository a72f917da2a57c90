package quickgob_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"flag"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/engine/store/internal/quickgob"
	"github.com/turnpost/turnpost/engine/world"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the same draws on every run, unless the command line gives another
	_ = flag.Set("rapid.checks", "20")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// stream has a value of each sort that stands in a packed world.
type stream struct {
	File   world.File
	Length int
	Piece  []world.UnitEntry
}

func writeQuickly(to io.Writer, s *stream) error {
	out := quickgob.NewEncoder(to)
	quickgob.Encode(out, &s.File)
	quickgob.Encode(out, &s.Length)
	quickgob.Encode(out, &s.Piece)
	return out.Err()
}

func readQuickly(from io.Reader, s *stream) error {
	in := quickgob.NewDecoder(from)
	quickgob.Decode(in, &s.File)
	quickgob.Decode(in, &s.Length)
	quickgob.Decode(in, &s.Piece)
	return in.Err()
}

func writeGob(to io.Writer, s *stream) error {
	out := gob.NewEncoder(to)
	return errors.Join(out.Encode(&s.File), out.Encode(s.Length), out.Encode(s.Piece))
}

func readGob(from io.Reader, s *stream) error {
	in := gob.NewDecoder(from)
	return errors.Join(in.Decode(&s.File), in.Decode(&s.Length), in.Decode(&s.Piece))
}

// flattened is how gob takes a pointer to a list: one to an empty list is none.
var flattened = cmp.Transformer("flattened", func(list *world.Tally) world.Tally {
	if list == nil {
		return nil
	}
	return *list
})

func TestEitherSideReadsWhatTheOtherWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := rapid.Make[stream]().Draw(t, "stream")
		for _, write := range []func(io.Writer, *stream) error{writeQuickly, writeGob} {
			for _, read := range []func(io.Reader, *stream) error{readQuickly, readGob} {
				var data bytes.Buffer
				var got stream
				if err := errors.Join(write(&data, &sent), read(&data, &got)); err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(sent, got, cmpopts.EquateEmpty(), flattened); diff != "" {
					t.Fatalf("(-sent +got):\n%s", diff)
				}
			}
		}
	})
}

func TestFieldsAreMatchedByName(t *testing.T) {
	type earlier struct {
		Name string
		ID   int
	}
	type later struct {
		ID    int
		Added []string
		Name  string
	}
	var data bytes.Buffer
	out := quickgob.NewEncoder(&data)
	quickgob.Encode(out, &earlier{"Ys", -7})
	quickgob.Encode(out, &later{ID: 1})

	in := quickgob.NewDecoder(&data)
	var grown later
	quickgob.Decode(in, &grown)
	if in.Err() != nil || !cmp.Equal(grown, later{ID: -7, Name: "Ys"}) {
		t.Errorf("got %+v and the error %v", grown, in.Err())
	}
	quickgob.Decode(in, &earlier{})
	if in.Err() == nil || !strings.Contains(in.Err().Error(), `"Added", which only a later version knows`) {
		t.Errorf("a field that would be lost gives the error %v", in.Err())
	}
}

func TestAValueOfAnotherTypeIsRefused(t *testing.T) {
	var data bytes.Buffer
	quickgob.Encode(quickgob.NewEncoder(&data), &struct{ ID string }{"seven"})
	in := quickgob.NewDecoder(&data)
	quickgob.Decode(in, &struct{ ID int }{})
	if in.Err() == nil {
		t.Error("a string was read as an int")
	}
}

func sample() []byte {
	unit := world.UnitEntry{ID: 300, Name: "Scouts", Guard: true, Items: world.Tally{{Key: "wood", N: 5}}}
	var data bytes.Buffer
	_ = writeQuickly(&data, &stream{ // a buffer takes all
		File:   world.File{Seed: 1 << 63, Ending: &world.Ending{Winners: []int{1}}, Starts: []world.Position{{-1, 1}}},
		Length: 1, Piece: []world.UnitEntry{unit},
	})
	return data.Bytes()
}

func TestAStreamThatIsCutShortIsRefused(t *testing.T) {
	data := sample()
	for length := range data {
		if readQuickly(bytes.NewReader(data[:length]), &stream{}) == nil {
			t.Fatalf("the first %d of %d bytes were read as whole", length, len(data))
		}
	}
}

// Whatever is read without an error must be a value that can be written and read again.
func FuzzDecode(f *testing.F) {
	data := sample()
	for i := 0; i < len(data); i += 7 {
		damaged := bytes.Clone(data)
		damaged[i] ^= 1 << (i % 8)
		f.Add(damaged)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second stream
		if readQuickly(bytes.NewReader(data), &first) != nil {
			return
		}
		var again bytes.Buffer
		if err := errors.Join(writeQuickly(&again, &first), readGob(&again, &second)); err != nil || !cmp.Equal(first, second, cmpopts.EquateEmpty()) {
			t.Fatalf("read %+v, and then %+v with the error %v", first, second, err)
		}
	})
}
