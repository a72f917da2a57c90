package report

import (
	"bytes"
	"encoding/json"
	"math/rand"
	"reflect"
	"testing"
)

// scramble fills a value at random, and leaves many parts of it zero.
func scramble(v reflect.Value, dice *rand.Rand) {
	if dice.Intn(4) == 0 {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			scramble(v.Field(i), dice)
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		scramble(v.Elem(), dice)
	case reflect.Slice:
		n := dice.Intn(3)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range n {
			scramble(v.Index(i), dice)
		}
	case reflect.String:
		pieces := []string{"Ys", " ", "<&>", `"`, `\`, "\n", "\x00", "é", "\u2028", "😀", "\xff"}
		for range dice.Intn(12) {
			v.SetString(v.String() + pieces[dice.Intn(len(pieces))])
		}
	case reflect.Bool:
		v.SetBool(true)
	default:
		v.SetInt(dice.Int63()>>dice.Intn(63) - 9)
	}
}

func TestJSONIsWhatTheStandardLibraryWrites(t *testing.T) {
	dice := rand.New(rand.NewSource(1))
	for range 3000 {
		var r Report
		scramble(reflect.ValueOf(&r).Elem(), dice)
		var want bytes.Buffer
		encoder := json.NewEncoder(&want)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(&r); err != nil {
			t.Fatal(err)
		}
		if got := r.JSON(); !bytes.Equal(got, want.Bytes()) {
			t.Fatalf("got\n%s\nwant\n%s", got, want.Bytes())
		}
	}
}
