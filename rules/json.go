package rules

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Figures is the ruleset as one JSON object, with the keys of its TOML and with
// all that it extends worked in. What is zero and need not be written is absent.
// SourceOfJSON reads it back.
func (rs *Ruleset) Figures() json.RawMessage {
	var e encoder
	e.table(reflect.ValueOf(rs).Elem())
	return e.Bytes()
}

// Hash is the same for two rulesets if their Figures are, however their files
// are named, split or commented, and in every release.
func (rs *Ruleset) Hash() string { return rs.hash() }

func (rs *Ruleset) computeHash() string {
	sum := sha256.Sum256(rs.Figures())
	return hex.EncodeToString(sum[:8])
}

// encoder is the decoder's mirror.
type encoder struct{ bytes.Buffer }

func (e *encoder) text(s string) {
	quoted, _ := json.Marshal(s) // a string always encodes
	// TOML, which the text must also be, takes DEL only as an escape.
	e.Write(bytes.ReplaceAll(quoted, []byte{0x7f}, []byte(`\u007f`)))
}

// key begins a member of an object.
func (e *encoder) key(name string) {
	e.separate()
	e.text(name)
	e.WriteByte(':')
}

func (e *encoder) separate() {
	if last := e.Bytes()[e.Len()-1]; last != '{' && last != '[' {
		e.WriteByte(',')
	}
}

// table sorts the keys, so that the order of a struct's fields is no part of the hash.
func (e *encoder) table(value reflect.Value) {
	e.WriteByte('{')
	for _, f := range slices.SortedFunc(slices.Values(fieldsOf(value.Type())), func(a, b field) int { return strings.Compare(a.key, b.key) }) {
		if member := value.FieldByIndex(f.index); f.required || !isBlank(member) {
			e.key(f.key)
			e.value(member)
		}
	}
	e.WriteByte('}')
}

// isBlank reports whether a value is what leaving out its key gives.
func isBlank(value reflect.Value) bool {
	if catalog, ok := value.Addr().Interface().(anyCatalog); ok {
		return len(catalog.Keys()) == 0
	}
	switch value.Kind() {
	case reflect.Struct:
		return !slices.ContainsFunc(fieldsOf(value.Type()), func(f field) bool { return !isBlank(value.FieldByIndex(f.index)) })
	case reflect.Slice:
		return value.Len() == 0
	}
	return value.IsZero()
}

func (e *encoder) value(value reflect.Value) {
	switch v := value.Addr().Interface().(type) {
	case anyCatalog:
		e.WriteByte('{')
		for _, key := range v.Keys() {
			entry, _ := v.lookup(key)
			e.key(key)
			e.table(entry.Elem())
		}
		e.WriteByte('}')
	case anyCounts:
		e.WriteByte('{')
		v.each(func(key string, n int) {
			e.key(key)
			e.WriteString(strconv.Itoa(n))
		})
		e.WriteByte('}')
	default:
		e.plain(value)
	}
}

func (e *encoder) plain(value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		e.text(value.String())
	case reflect.Bool:
		e.WriteString(strconv.FormatBool(value.Bool()))
	case reflect.Int:
		e.WriteString(strconv.FormatInt(value.Int(), 10))
	case reflect.Struct:
		e.table(value)
	case reflect.Slice:
		e.WriteByte('[')
		for i := range value.Len() {
			e.separate()
			e.value(value.Index(i))
		}
		e.WriteByte(']')
	case reflect.Pointer:
		if entry, isEntry := value.Interface().(hasEntry); isEntry {
			e.text(entry.Base().Key)
		} else {
			e.value(value.Elem())
		}
	}
}

type hasEntry interface{ Base() *Entry }
