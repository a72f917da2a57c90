package main

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

type webKey struct{}

// webState is a script's server, and the browser that talks to it.
type webState struct {
	server *exec.Cmd
	errors strings.Builder
	client http.Client
}

// serving ARG... starts turnpost, and waits for the address that it prints. That is
// then in $PRINTED, and in $URL without its query.
func serving(ts *testscript.TestScript, _ bool, args []string) {
	state := ts.Value(webKey{}).(*webState)
	server := exec.Command("turnpost", args...)
	*state = webState{server: server}
	state.client.Jar, _ = cookiejar.New(nil) // never fails
	home := ts.MkAbs("home")
	server.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "AppData="+home, "TMPDIR="+ts.Getenv("TMPDIR"))
	server.Dir, server.Stderr = ts.MkAbs("."), &state.errors
	out, err := server.StdoutPipe()
	ts.Check(err)
	ts.Check(server.Start())
	ts.Defer(func() { server.Process.Kill() })
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		ts.Fatalf("it printed no address (%v): %s", server.Wait(), &state.errors)
	}
	printed := strings.TrimSpace(line)
	base, _, _ := strings.Cut(printed, "?")
	ts.Setenv("PRINTED", printed)
	ts.Setenv("URL", base)
}

// request METHOD URL [FACTION:PASSWORD [FILE]] prints the status and the body.
func request(ts *testscript.TestScript, _ bool, args []string) {
	body := ""
	if len(args) > 3 {
		body = ts.ReadFile(args[3])
	}
	r, err := http.NewRequest(args[0], args[1], strings.NewReader(body))
	ts.Check(err)
	if len(args) > 2 {
		faction, password, _ := strings.Cut(args[2], ":")
		r.SetBasicAuth(faction, password)
	}
	answer, err := ts.Value(webKey{}).(*webState).client.Do(r)
	ts.Check(err)
	defer answer.Body.Close()
	fmt.Fprintln(ts.Stdout(), answer.StatusCode)
	_, err = io.Copy(ts.Stdout(), answer.Body)
	ts.Check(err)
}

// interrupt signals the server, wants it to end well, and prints its standard error.
func interrupt(ts *testscript.TestScript, _ bool, _ []string) {
	state := ts.Value(webKey{}).(*webState)
	ts.Check(state.server.Process.Signal(os.Interrupt))
	ts.Check(state.server.Wait())
	fmt.Fprint(ts.Stderr(), &state.errors)
}
