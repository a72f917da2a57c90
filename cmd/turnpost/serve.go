package main

import (
	"fmt"
	"net"
	"net/netip"

	"github.com/spf13/cobra"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/server"
	"github.com/turnpost/turnpost/cmd/internal/web"
)

func (a *app) serve() *cobra.Command {
	var address string
	var proxies []string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Let players log in by browser or API, to read their reports and file orders",
		Long: `Serve the client at /, the public pages at /site/ and an API at /api/v1/, until
a signal ends it. It plays no turn and sends no mail: "turnpost run" still does.

It speaks plain HTTP. For other machines, put it behind a proxy with TLS, and
set url in the game's settings.`,
		Args: cobra.NoArgs,
		// Not onGame: damage that a restore has since mended is no reason to fail at the end.
		RunE: a.plain(func(cmd *cobra.Command, _ []string) error {
			options, err := serverOptions(address, proxies)
			if err != nil {
				return err
			}
			g, err := host.Open(a.dir)
			if err != nil {
				return err
			}
			g.Warnings = cmd.ErrOrStderr()
			if _, err := archive.State(g.PatientStore()); err != nil {
				return err
			}
			listener, err := net.Listen("tcp", address)
			if err != nil {
				return fmt.Errorf("%w; --listen names another address", err)
			}
			defer listener.Close()
			if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() && !g.Settings.URL.Secure() {
				cmd.PrintErrln("Warning: other machines can reach this address, and without a TLS proxy their passwords travel in plain text.")
			}
			s := server.New(g, options)
			defer s.Close()
			if err := say(cmd, nil, "%s", web.URL(listener)); err != nil {
				return err
			}
			return web.Serve(cmd.Context(), listener, s, cmd.ErrOrStderr())
		}),
	}
	cmd.Flags().StringVar(&address, "listen", server.DefaultAddress, "the `address` and port; port 0 is any free one")
	cmd.Flags().StringSliceVar(&proxies, "proxy", nil, "believe X-Forwarded-For from these `addresses` or networks; from loopback it is believed if url is set")
	return cmd
}

func serverOptions(address string, proxies []string) (o server.Options, err error) {
	if o.Host, _, err = net.SplitHostPort(address); err != nil {
		return o, usage("--listen: found %q, expected an address and port such as %s", address, server.DefaultAddress)
	}
	for _, written := range proxies {
		network, err := netip.ParsePrefix(written)
		if one, notOne := netip.ParseAddr(written); notOne == nil {
			network, err = one.Prefix(one.BitLen())
		}
		if err != nil {
			return o, usage("--proxy: found %q, expected an address or a network such as 10.0.0.0/8", written)
		}
		o.Proxies = append(o.Proxies, network)
	}
	return o, nil
}
