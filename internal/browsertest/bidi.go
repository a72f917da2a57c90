//go:build browser

package browsertest

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// object is the parameters of a command, as the WebDriver BiDi standard names them.
type object map[string]any

// message is an answer or an event.
type message struct {
	ID     int
	Result json.RawMessage
	// Error is a code, and Message its cause.
	Error, Message string

	Method string
	Params struct {
		Request     struct{ URL string }
		Level, Text string
	}
}

// bidi is a WebDriver BiDi connection that takes one command at a time. It
// hands on the events that come while it waits for an answer.
type bidi struct {
	ctx     context.Context
	socket  *websocket.Conn
	lastID  int
	onEvent func(*message)
}

// call decodes the command's result into result, unless that is nil.
func (c *bidi) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(c.ctx, 2*patience)
	defer cancel()
	c.lastID++
	if err := wsjson.Write(ctx, c.socket, object{"id": c.lastID, "method": method, "params": params}); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	for {
		var m message
		switch err := wsjson.Read(ctx, c.socket, &m); {
		case err != nil:
			return fmt.Errorf("%s: %w", method, err)
		case m.Error != "":
			return fmt.Errorf("%s: %s: %s", method, m.Error, m.Message)
		case m.ID != c.lastID:
			c.onEvent(&m)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(m.Result, result)
		}
	}
}
