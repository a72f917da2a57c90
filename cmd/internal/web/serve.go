// Package web is what the program's web servers have in common: their limits of
// time, how they end, and the requests that none of them takes.
package web

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"
)

const (
	headerTime = 10 * time.Second
	// readTime and writeTime run from the start of a request, so they take in its waiting.
	readTime  = time.Minute
	writeTime = 2 * time.Minute
	idleTime  = 2 * time.Minute
	// lastTime is what requests in progress get once the server is told to end.
	lastTime  = 5 * time.Second
	maxHeader = 32 << 10
)

// Serve answers requests until the context ends, which is no error.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, warnings io.Writer) error {
	server := &http.Server{
		Handler: handler, ErrorLog: log.New(warnings, "turnpost: ", 0), MaxHeaderBytes: maxHeader,
		ReadHeaderTimeout: headerTime, ReadTimeout: readTime, WriteTimeout: writeTime, IdleTimeout: idleTime,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastTime)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// URL is where a browser on this machine finds a listener.
func URL(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(address.Port)) + "/"
}

// CookieName differs from port to port, as a browser shares a host's cookies among them.
func CookieName(r *http.Request, kind string) string {
	_, port, _ := net.SplitHostPort(r.Host)
	number, _ := strconv.Atoi(port) // 0 for the scheme's own
	return "turnpost-" + kind + "-" + strconv.Itoa(number)
}
