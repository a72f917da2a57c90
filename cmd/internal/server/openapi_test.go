package server

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/turnpost/turnpost/cmd/internal/client"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
)

// servedSchemas follows references as a tool would, to the server under test.
type servedSchemas struct{ *Browser }

func (s servedSchemas) Load(url string) (any, error) {
	path, ours := strings.CutPrefix(url, s.Base)
	if !ours {
		return nil, fmt.Errorf("%s is not on the server", url)
	}
	return jsonschema.UnmarshalJSON(strings.NewReader(s.Get(path).Want(200).Body))
}

func TestTheOpenAPIFileDescribesTheAnswers(t *testing.T) {
	const file = "/api/v1/openapi.json"
	s := serve(t, "")
	var api struct {
		Paths map[string]map[string]struct {
			Responses map[string]struct {
				Ref string `json:"$ref"`
			}
		}
	}
	Must(t, json.Unmarshal([]byte(s.stranger().Get(file).Want(200, `"openapi": "3.1`).Body), &api))
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(servedSchemas{s.stranger()})
	escape := strings.NewReplacer("/", "~1").Replace

	tried := map[string]bool{}
	try := func(b *Browser, method, target, body string, status int) {
		t.Helper()
		r := b.Do(method, target, body).Want(status)
		path, _, _ := strings.Cut(target, "?")
		method = strings.ToLower(method)
		tried[fmt.Sprint(method, path, " ", status)] = true
		described, found := api.Paths[path][method].Responses[strconv.Itoa(status)]
		if !found {
			t.Fatalf("%s gave %d, which is not described", r.Request, status)
		}
		if described.Ref == "" {
			described.Ref = fmt.Sprintf("#/paths/%s/%s/responses/%d", escape(path), method, status)
		}
		media, _, _ := strings.Cut(r.Header.Get("Content-Type"), ";")
		schema, err := compiler.Compile(s.base + file + described.Ref + "/content/" + escape(media) + "/schema")
		Must(t, err)
		var value any = r.Body
		if media == jsonType {
			value, err = jsonschema.UnmarshalJSON(strings.NewReader(r.Body))
			Must(t, err)
		}
		Must(t, schema.Validate(value))
	}

	red, guesser := s.tool(1, "red"), s.tool(9, "wrong")
	try(red, "GET", "/api/v1/report", "", 200)
	try(red, "GET", "/api/v1/report?turn=7", "", 404)
	try(red, "GET", "/api/v1/report?turn=x", "", 400)
	try(red, "GET", "/api/v1/rules", "", 200)
	try(red, "GET", ordersPath, "", 404)
	for method, path := range map[string]string{"POST": "/api/v1/check", "PUT": ordersPath} {
		try(red, method, path, RedOrders, 200)
		try(red, method, path, "unit 1\ndance\ngive 9 1 sword\n", 200)
		try(red, method, path, BlueOrders, 422)
		try(red, method, path+"?turn=2", rename, 409)
		try(red, method, path+"?turn=-1", rename, 400)
		try(red, method, path, strings.Repeat(";", client.MaxBody+1), 413)
	}
	try(red, "GET", ordersPath, "", 200)
	try(red, "GET", ordersPath+"?turn=2", "", 409)
	try(red, "GET", ordersPath+"?turn=", "", 400)
	for range callerBurst {
		guesser.Get(ordersPath).Want(401)
	}
	for path, operations := range api.Paths {
		for method, operation := range operations {
			try(s.stranger(), strings.ToUpper(method), path, "", 401)
			try(guesser, strings.ToUpper(method), path, "", 429)
			for status := range operation.Responses {
				if status != "default" && !tried[method+path+" "+status] {
					t.Errorf("%s %s is said to answer %s, which was not seen", method, path, status)
				}
			}
		}
	}
}
