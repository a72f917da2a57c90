package server

import (
	_ "embed"
	"sync"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/report"
)

//go:embed openapi.json
var openAPI []byte

// documents describe the API to anyone, by their paths within it.
var documents = map[string]func() ([]byte, error){
	"openapi.json":        func() ([]byte, error) { return openAPI, nil },
	"schemas/report.json": sync.OnceValues(report.Schema),
	"schemas/rules.json":  sync.OnceValues(rulesjson.Schema),
	"schemas/check.json":  sync.OnceValues(ack.Schema),
}
