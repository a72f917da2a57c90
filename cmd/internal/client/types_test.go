package client

import (
	"encoding"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/turnpost/turnpost/cmd/internal/desk"
)

var update = flag.Bool("update", false, "rewrite page/types.d.ts")

// declarations holds each struct as TypeScript, by name.
type declarations map[string]string

// nameOf keeps apart the types of one name in several packages.
func nameOf(t reflect.Type) string {
	if path.Base(t.PkgPath()) == "ack" && t.Name() == "Route" {
		return "AckRoute"
	}
	return t.Name()
}

var unions = map[reflect.Type][]string{
	reflect.TypeFor[Mode]():           words(Solo, Offline, Hosted),
	reflect.TypeFor[desk.Topic]():     words(desk.OfText, desk.OfSubject, desk.OfTechs, desk.OfPolicies, desk.OfDeals, desk.OfRealm),
	reflect.TypeFor[desk.FieldKind](): words(desk.OneOf, desk.AnyOf, desk.Number, desk.Words, desk.Place),
	reflect.TypeFor[desk.NodeState](): words(desk.Had, desk.Queued, desk.Open, desk.Later),
}

func words[T ~string](values ...T) (quoted []string) {
	for _, v := range values {
		quoted = append(quoted, fmt.Sprintf("%q", v))
	}
	return quoted
}

func (d declarations) typeOf(t reflect.Type) string {
	switch {
	case unions[t] != nil:
		d[t.Name()] = fmt.Sprintf("export type %s = %s;\n", t.Name(), strings.Join(unions[t], " | "))
		return t.Name()
	case t.Kind() == reflect.String || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	case t.Kind() == reflect.Bool:
		return "boolean"
	case t.Kind() == reflect.Int:
		return "number"
	case t.Kind() == reflect.Slice:
		return d.typeOf(t.Elem()) + "[]"
	case t.Kind() == reflect.Pointer:
		return d.typeOf(t.Elem())
	}
	d.declare(t)
	return nameOf(t)
}

func (d declarations) declare(t reflect.Type) {
	if _, begun := d[nameOf(t)]; begun {
		return
	}
	d[nameOf(t)] = ""
	text := "export interface " + nameOf(t) + " {\n"
	for _, f := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case name == "" || name == "-":
		case options != "":
			text += fmt.Sprintf("\t%s?: %s;\n", name, d.typeOf(f.Type))
		case f.Type.Kind() == reflect.Slice:
			text += fmt.Sprintf("\t%s: %s | null;\n", name, d.typeOf(f.Type))
		default:
			text += fmt.Sprintf("\t%s: %s;\n", name, d.typeOf(f.Type))
		}
	}
	d[nameOf(t)] = text + "}\n"
}

func TestThePagesTypesAreThoseOfItsCalls(t *testing.T) {
	d := declarations{}
	for _, root := range []reflect.Type{
		reflect.TypeFor[Standing](), reflect.TypeFor[Question](), reflect.TypeFor[Edited](), reflect.TypeFor[Menu](), reflect.TypeFor[Receipt](),
		reflect.TypeFor[desk.View](), reflect.TypeFor[desk.Outlook](), reflect.TypeFor[desk.Aim](), reflect.TypeFor[desk.Completions](),
		reflect.TypeFor[desk.Subject](), reflect.TypeFor[desk.Change](),
	} {
		d.declare(root)
	}
	want := "// Written by: go test ./cmd/internal/client -run Types -update\n"
	for _, name := range slices.Sorted(maps.Keys(d)) {
		want += "\n" + d[name]
	}
	const file = "page/types.d.ts"
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := os.ReadFile(file) // a missing one differs
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("%s is out of date; run this test with -update:\n%s", file, diff)
	}
}
