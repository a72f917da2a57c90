package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	gomail "github.com/emersion/go-message/mail"
	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"turnpost": main}) }

// Each script finds a world file at $WORLD, the saved games under $SAVES, and at
// $BROKEN_SERVER a server that hangs up on everyone.
func TestScripts(t *testing.T) {
	testdata, err := filepath.Abs("../internal/host/testdata")
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("WORLD", filepath.Join(testdata, "world.json"))
			env.Setenv("SAVES", testdata)
			env.Values[webKey{}] = &webState{}
			env.Setenv("BROKEN_SERVER", listener.Addr().String())
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "expand": expand, "gunzip": gunzip, "locked": locked, "private": private, "readmail": readMail, "replace": replace,
			"unescape": unescape, "serving": serving, "request": request, "interrupt": interrupt,
		},
	})
}

// exits STATUS PROGRAM ARG... is exec with an exact exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", status, args[0])
	}
}

// expand FROM TO copies a file, filling in variables.
func expand(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(os.Expand(ts.ReadFile(args[0]), ts.Getenv)), 0o600))
}

// gunzip FROM TO unpacks a file.
func gunzip(ts *testscript.TestScript, _ bool, args []string) {
	packed, err := gzip.NewReader(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	data, err := io.ReadAll(packed)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), data, 0o600))
}

// replace FILE OLD NEW edits a file, in which OLD must stand.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	data := []byte(ts.ReadFile(args[0]))
	if !bytes.Contains(data, []byte(args[1])) {
		ts.Fatalf("%q is not in %s", args[1], args[0])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), bytes.ReplaceAll(data, []byte(args[1]), []byte(args[2])), 0o600))
}

// locked FILE holds a lock until the script ends.
func locked(ts *testscript.TestScript, _ bool, args []string) {
	lock := flock.New(ts.MkAbs(args[0]))
	ts.Check(lock.Lock())
	ts.Defer(func() { lock.Unlock() })
}

// private PATH checks that others have no rights to it, nor to anything in it.
func private(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(filepath.Walk(ts.MkAbs(args[0]), func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			err = fmt.Errorf("%s has the mode %s", path, info.Mode())
		}
		return err
	}))
}

// readmail DIR prints a game's sent mail with all parts decoded, and deletes it.
func readMail(ts *testscript.TestScript, _ bool, args []string) {
	out := ts.Stdout()
	paths, _ := filepath.Glob(filepath.Join(ts.MkAbs(args[0]), "sent", "*.eml"))
	for _, path := range paths {
		reader, err := gomail.CreateReader(bytes.NewBufferString(ts.ReadFile(path)))
		ts.Check(err)
		to, err := reader.Header.AddressList("To")
		ts.Check(err)
		subject, _ := reader.Header.Subject()
		fmt.Fprintf(out, "\nMail to %s: %s\n", to[0].Address, subject)
		for part, err := reader.NextPart(); err != io.EOF; part, err = reader.NextPart() {
			ts.Check(err)
			_, err = io.Copy(out, part.Body)
			ts.Check(err)
		}
		ts.Check(os.Remove(path))
	}
}

// unescape FILE turns each %XX in a file into its byte, which need not be UTF-8.
func unescape(ts *testscript.TestScript, _ bool, args []string) {
	data, err := url.PathUnescape(ts.ReadFile(args[0]))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(data), 0o600))
}
