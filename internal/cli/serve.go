package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded"
	"github.com/kubedrome/kubedrome/internal/cluster/kind"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/front"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/sandbox"
	"github.com/kubedrome/kubedrome/internal/store"
	"github.com/kubedrome/kubedrome/web"
)

// The values of --mode.
const soloMode, classMode = "solo", "class"

// mostSpares keeps a slip of the finger from taking the machine's memory. An instructor can warm more.
const usualSpares, mostSpares = 3, 100

type serveOptions struct {
	catalogOptions
	engineOptions
	classOptions
	watchOptions
	front.Options
	mode, data string
	examSeed   uint64
	spares     int
	hall       attempt.HallOptions
}

func serveCommand() *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the missions, and print the link to them",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := o.settle(cmd.Flags()); err != nil {
				return err
			}
			return o.run(cmd.Context(), cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags := cmd.Flags()
	o.catalogOptions.addFlags(flags)
	o.engineOptions.addFlags(flags)
	o.addPoolFlags(flags)
	o.classOptions.addFlags(flags)
	o.watchOptions.addFlags(flags)
	addModeFlag(flags, &o.mode)
	addDataFlag(flags, &o.data)
	flags.StringVar(&o.Listen, "listen", "127.0.0.1:8080", "the `address` to listen on")
	flags.StringVar(&o.URL, "url", "", "the `address` that browsers use, if it is another, as behind a reverse proxy")
	flags.StringVar(&o.CertFile, "tls-cert", "", "serve HTTPS with the certificate chain in this PEM `file`")
	flags.StringVar(&o.KeyFile, "tls-key", "", "the certificate's key, as a PEM `file`")
	flags.DurationVar(&o.hall.SleepAfter, "sleep-after", 0, "stop an embedded sandbox that no page or kubeconfig has used for this long; it wakes on return (default never, or in a class 30m)")
	flags.IntVar(&o.spares, "pool", 1, "how many spare embedded clusters to keep warm; in a class the default is 3")
	flags.Uint64Var(&o.examSeed, "exam-seed", 0, "draw exams from this number, so that everyone's first is the same (default at random)")
	return cmd
}

func addModeFlag(flags *pflag.FlagSet, into *string) {
	flags.StringVar(into, "mode", soloMode, "who may sign in: solo, for one owner, or class")
}

func checkMode(mode string) error {
	if mode != soloMode && mode != classMode {
		return fmt.Errorf("there is no mode %q; use solo or class", mode)
	}
	return nil
}

// settle checks the flags against each other, and gives those whose defaults depend on the mode.
func (o *serveOptions) settle(flags *pflag.FlagSet) error {
	if o.hall.SleepAfter < 0 {
		return errors.New("--sleep-after cannot be negative; 0 is never")
	} else if o.spares < 0 || o.spares > mostSpares {
		return fmt.Errorf("--pool must be from 0 to %d", mostSpares)
	}
	if o.Shared = o.mode == classMode; o.Shared && !flags.Changed("sleep-after") {
		o.hall.SleepAfter = 30 * time.Minute
	}
	if o.Shared && !flags.Changed("pool") {
		o.spares = usualSpares
	}
	return errors.Join(checkMode(o.mode), o.check(o.Shared, o.engine))
}

// server is what both modes have open.
type server struct {
	data    *dataFolder
	db      *store.Store
	engines *engines
	pages   web.Options
	stderr  io.Writer
}

func (o *serveOptions) run(ctx context.Context, stdout, stderr io.Writer) (err error) {
	if stderr, err = o.startLog(stderr); err != nil {
		return err
	}
	listener, err := listen(ctx, "--listen", o.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	s := &server{stderr: stderr}
	if s.pages.Site, err = front.NewSite(o.Options, listener.Addr()); err != nil {
		return err
	}
	if o.Shared {
		if o.confined, err = o.isolate(ctx, append([]string{o.data, o.KeyFile}, o.dirs...)); err != nil {
			return err
		}
	}
	if s.data, err = openDataFolder(o.data); err != nil {
		return err
	}
	defer s.data.close()
	if s.db, err = store.Open(ctx, s.data.database()); err != nil {
		return err
	}
	defer s.db.Close()
	if isClass, err := s.db.HasAdmin(ctx); err != nil {
		return err
	} else if isClass && !o.Shared {
		return fmt.Errorf("the data folder %s is a class's; start with --mode class, or choose another with --data", s.data.dir)
	}
	certificate, err := o.certificate(ctx, s)
	if err != nil {
		return err
	}

	// All that runs beside the pages ends before the sandboxes are stopped.
	ctx, stop := context.WithCancel(ctx)
	var beside sync.WaitGroup
	defer func() {
		if o.site != nil {
			o.site.Leave()
		}
		stop()
		beside.Wait()
		err = errors.Join(err, s.close(context.WithoutCancel(ctx)))
	}()
	if err := o.openHall(ctx, s, &beside); err != nil {
		return err
	}
	if err := o.serveMetrics(ctx, s.pages.Hall, &beside); err != nil {
		return err
	}
	link := web.OwnerLink(s.pages.Site, s.pages.Secret)
	if !o.Shared {
		fmt.Fprintln(stderr, "kubedrome is ready. Open this link, and keep it to yourself. Ctrl+C stops.")
	} else if link, err = o.openSchool(ctx, s, &beside); err != nil {
		return err
	}
	fmt.Fprintln(stdout, link)
	return s.pages.Site.Serve(ctx, listener, web.Handler(s.pages), certificate, s.pages.Gate)
}

func (o *serveOptions) openHall(ctx context.Context, s *server, beside *sync.WaitGroup) (err error) {
	if s.pages.Secret, err = s.db.Secret(ctx); err != nil {
		return err
	}
	library, err := o.load(s.stderr)
	if err != nil {
		return err
	}
	people, err := s.db.People(ctx)
	if err != nil {
		return err
	}
	// The path too, or a server on a copy of the folder would remove this one's clusters as orphans.
	site := kind.Options{Owner: s.pages.Secret + s.data.dir}
	for _, person := range people {
		held, err := sandbox.ClusterDirs(s.data.sandbox(person.ID))
		if err != nil {
			return err
		}
		site.Held = append(site.Held, held...)
	}
	if o.site, err = o.openPods(ctx, s.data, s.pages.Secret, o.confined); err != nil {
		return err
	}
	o.kindOff = o.Shared && !o.acceptKind
	if s.engines, err = o.open(ctx, site, s.stderr); err != nil {
		return err
	}
	switch {
	case o.engine == kindEngine:
		s.engines.kind.Warm()
	case o.engine == autoEngine && !o.kindOff:
		beside.Go(func() { _ = s.engines.kind.Connect(ctx) }) // The list of missions tells why not.
	}

	o.hall.Store, o.hall.Shelf = s.db, attempt.WholeShelf{Library: library}
	o.hall.Sandbox = func(learner store.LearnerID) *sandbox.Sandbox { return s.engines.sandbox(s.data.sandbox(learner)) }
	if o.Shared {
		if err := o.shareHall(ctx, &o.hall, library); err != nil {
			return err
		}
	}
	o.hall.Seats = &line.Line{Places: o.capacity}
	if o.site != nil {
		o.site.FitSeats(ctx, o.hall.Seats, o.capacity)
		o.hall.Cramped = func() bool { return o.site.Cramped() > 0 }
	}
	// A spare yields the CPU, so it must not hold a turn at starting that a learner waits for.
	unhurried := embedded.Engine{Launcher: s.engines.launcher, Starts: &line.Line{}}
	s.engines.Spares = sandbox.OpenSpares(ctx, sandbox.SpareOptions{Dir: s.data.spares(), Launcher: s.engines.launcher, Engine: unhurried, Warm: o.spares,
		Room: func() int {
			if !o.Shared {
				return o.spares
			}
			taken, _ := o.hall.Seats.Count()
			free := max(o.hall.Seats.Size()-taken, 0)
			if o.site == nil {
				// A few fit in the memory that is left to the server.
				return free + min(o.spares, usualSpares)
			} else if o.hall.Cramped() {
				return 0
			}
			return free
		}})
	if o.site != nil {
		o.site.OnCramped = s.engines.Spares.Warm // It then sees that it has no room.
	}
	if s.pages.Hall, err = attempt.OpenHall(ctx, o.hall); err != nil {
		return err
	} else if o.engine != kindEngine {
		s.engines.Spares.Warm()
	}
	if s.pages.Office, err = exam.Open(ctx, exam.Options{Store: s.db, Hall: s.pages.Hall, Shelf: o.hall.Shelf, RealClusters: o.max, Seed: o.examSeed}); err != nil {
		return err
	}
	identity, err := keptIdentity(ctx, gateway.Name, s.db.GatewayIdentity)
	if err == nil {
		s.pages.Gate, err = gateway.New(identity, s.pages.Hall.Admit)
	}
	return err
}

func (s *server) close(ctx context.Context) (err error) {
	if s.pages.Office != nil {
		s.pages.Office.Close()
	}
	if s.pages.Hall != nil {
		err = s.pages.Hall.Close(ctx)
	}
	if s.engines != nil {
		s.engines.close(s.stderr)
	}
	return err
}

// certificate is nil for pages that are plain HTTP.
func (o *serveOptions) certificate(ctx context.Context, s *server) (*front.Certificate, error) {
	if o.CertFile != "" {
		return front.LoadCertificate(o.CertFile, o.KeyFile)
	} else if !s.pages.Site.TLS {
		return nil, nil
	}
	identity, err := keptIdentity(ctx, s.pages.Site.URL.Hostname(), s.db.PagesIdentity)
	if err != nil {
		return nil, err
	}
	certificate, err := front.ParseCertificate(identity)
	if err == nil {
		fmt.Fprintf(s.stderr, "With no --tls-cert the certificate is self-signed, and browsers warn of it. Its SHA-256 fingerprint is %s.\n", certificate.Fingerprint())
	}
	return certificate, err
}

func keptIdentity(ctx context.Context, name string, keep func(context.Context, string) (string, error)) (string, error) {
	identity, err := gateway.NewIdentity(name)
	if err != nil {
		return "", err
	}
	return keep(ctx, identity)
}

func listen(ctx context.Context, flag, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; stop what listens there, or choose another port with %s", address, flag)
	} else if err != nil {
		return nil, fmt.Errorf("cannot listen on %q (%w); give %s as HOST:PORT", address, err, flag)
	}
	return listener, nil
}
