package mailtest

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
)

// Fault is what a Proxy does to a connection.
type Fault int

// The faults. Each strikes after half of the chunk has been relayed.
const (
	Cut   Fault = iota // close both sides
	Stall              // relay nothing more, until either side hangs up
)

// Proxy relays TCP connections and breaks one of them. To try a fault at every
// point of a conversation, raise n until Triggered stays false.
type Proxy struct {
	Address string // host:port

	target  string
	fault   Fault
	n       int64
	chunks  atomic.Int64
	stop    context.CancelFunc
	running sync.WaitGroup
}

// StartProxy relays to target, a loopback ip:port, and applies fault to the n-th
// chunk. Chunks count from 1, over both directions and all connections. The
// other connections are unharmed; with n = 0, all are.
func StartProxy(target string, fault Fault, n int) (*Proxy, error) {
	if address, err := netip.ParseAddrPort(target); err != nil || !address.Addr().IsLoopback() {
		return nil, fmt.Errorf("proxy target %q is not a loopback ip:port", target)
	}
	listener, err := listen()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	p := &Proxy{Address: listener.Addr().String(), target: target, fault: fault, n: int64(n), stop: cancel}
	context.AfterFunc(ctx, func() { listener.Close() })
	p.running.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			p.running.Go(func() { p.serve(ctx, client) })
		}
	})
	return p, nil
}

// Triggered reports whether the fault has struck.
func (p *Proxy) Triggered() bool { return p.n > 0 && p.chunks.Load() >= p.n }

// Close stops the proxy and ends its connections.
func (p *Proxy) Close() {
	p.stop()
	p.running.Wait()
}

func (p *Proxy) serve(ctx context.Context, client net.Conn) {
	defer client.Close()
	server, err := net.Dial("tcp", p.target)
	if err != nil {
		return
	}
	defer server.Close()

	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	var stalled atomic.Bool
	p.running.Go(func() { p.relay(client, server, &stalled); hangUp() })
	p.running.Go(func() { p.relay(server, client, &stalled); hangUp() })
	<-ctx.Done()
}

// relay copies one direction, and returns when the connection should end.
func (p *Proxy) relay(from, to net.Conn, stalled *atomic.Bool) {
	buffer := make([]byte, 32<<10)
	for {
		size, err := from.Read(buffer)
		if err != nil {
			return
		}
		if stalled.Load() {
			continue
		}
		struck := p.chunks.Add(1) == p.n
		if struck {
			size /= 2
			stalled.Store(true)
		}
		if _, err := to.Write(buffer[:size]); err != nil || struck && p.fault == Cut {
			return
		}
	}
}
