package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/cluster/kind"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
	"github.com/kubedrome/kubedrome/web"
)

type serveOptions struct {
	catalogOptions
	engineOptions
	mode, listen, data string
	sleepAfter         time.Duration
}

func serveCommand() *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the missions, and print the link to them",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return o.run(cmd.Context(), cmd) },
	}
	o.catalogOptions.addFlags(cmd.Flags())
	o.engineOptions.addFlags(cmd.Flags())
	o.addPoolFlags(cmd.Flags())
	cmd.Flags().StringVar(&o.mode, "mode", "solo", "who may sign in: solo, for one owner")
	cmd.Flags().StringVar(&o.listen, "listen", "127.0.0.1:8080", "the `address` to listen on")
	cmd.Flags().DurationVar(&o.sleepAfter, "sleep-after", 0, "stop an embedded sandbox that no page or kubeconfig has used for this long, such as 30m; it wakes on return (default never)")
	addDataFlag(cmd.Flags(), &o.data)
	return cmd
}

func (o *serveOptions) run(ctx context.Context, cmd *cobra.Command) (err error) {
	if o.mode != "solo" {
		return fmt.Errorf("there is no mode %q in this release; use solo", o.mode)
	}
	if o.sleepAfter < 0 {
		return errors.New("--sleep-after cannot be negative; 0 is never")
	}
	listener, err := listen(ctx, o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	data, err := openDataFolder(o.data)
	if err != nil {
		return err
	}
	defer data.close()
	db, err := store.Open(ctx, data.database())
	if err != nil {
		return err
	}
	defer db.Close()
	secret, err := db.Secret(ctx)
	if err != nil {
		return err
	}
	gate, err := openGateway(ctx, db)
	if err != nil {
		return err
	}
	library, err := o.load(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	// The path too, or a server on a copy of the folder would remove this one's clusters as orphans.
	dir := data.sandbox(store.Owner)
	engines, err := o.open(ctx, kind.Options{Owner: secret + data.dir, Held: sandbox.ClusterDirs(dir)}, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer engines.close(cmd.ErrOrStderr())
	var connecting sync.WaitGroup
	defer connecting.Wait()
	switch o.engine {
	case kindEngine:
		engines.kind.Warm()
	case autoEngine:
		connecting.Go(func() { _ = engines.kind.Connect(ctx) }) // The list of missions tells why not.
	}
	desk, err := attempt.OpenDesk(ctx, store.Owner, db, library, engines.sandbox(dir))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, desk.Close(context.WithoutCancel(ctx))) }()
	if o.sleepAfter > 0 {
		desk.SleepAfter(ctx, o.sleepAfter)
	}

	owner := web.NewOwner(secret, o.listen, listener.Addr())
	server := &http.Server{
		Handler:           web.Handler(owner, desk, gate),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	// Not Shutdown: what is open is mostly streams, which never finish.
	defer context.AfterFunc(ctx, func() { server.Close() })()
	fmt.Fprintln(cmd.ErrOrStderr(), "kubedrome is ready. Open this link, and keep it to yourself. Ctrl+C stops.")
	fmt.Fprintln(cmd.OutOrStdout(), owner.Link())
	if err := server.Serve(gate.Share(listener, desk.Admit)); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func openGateway(ctx context.Context, db *store.Store) (*gateway.Gateway, error) {
	identity, err := gateway.NewIdentity()
	if err != nil {
		return nil, err
	}
	if identity, err = db.GatewayIdentity(ctx, identity); err != nil {
		return nil, err
	}
	return gateway.New(identity)
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; stop what listens there, or choose another port with --listen", address)
	} else if err != nil {
		return nil, fmt.Errorf("cannot listen on %q (%w); give --listen as HOST:PORT", address, err)
	}
	return listener, nil
}
