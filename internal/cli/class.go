package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/kubedrome/kubedrome/internal/account"
	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/front"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

const acceptKindFlag = "kind-gives-learners-root"

// classOptions are the flags that only a class has.
type classOptions struct {
	limitOptions
	podOptions
	provider    account.Provider
	expireAfter time.Duration
	acceptKind  bool

	flags *pflag.FlagSet
	shelf *classroom.Shelf
}

func (o *classOptions) addFlags(all *pflag.FlagSet) {
	flags := pflag.NewFlagSet("class", pflag.ContinueOnError)
	o.limitOptions.addFlags(flags)
	o.podOptions.addFlags(flags)
	flags.DurationVar(&o.expireAfter, "expire-after", 14*24*time.Hour, "in a class, end an attempt and delete its cluster once it has been unused for this long; 0 is never")
	flags.BoolVar(&o.acceptKind, acceptKindFlag, false, "in a class, allow real nodes, on which any learner is root on Docker's machine")
	flags.StringVar(&o.provider.Issuer, "oidc-issuer", "", "in a class, also sign in through the OpenID Connect provider at this `URL`")
	flags.StringVar(&o.provider.ClientID, "oidc-client-id", "", "our `id` at that provider")
	flags.StringVar(&o.provider.ClientSecret, "oidc-client-secret", "", "our `secret` there; give it as KUBEDROME_OIDC_CLIENT_SECRET, since anyone on the machine can read a command line")
	all.AddFlagSet(flags)
	o.flags = flags
}

func (o *classOptions) check(shared bool, engine string) (err error) {
	if !shared {
		o.flags.VisitAll(func(flag *pflag.Flag) {
			if flag.Changed {
				err = fmt.Errorf("--%s is for a class; add --mode class, or leave it out", flag.Name)
			}
		})
		return err
	}
	issuer, err := url.Parse(o.provider.Issuer)
	switch {
	case o.expireAfter < 0:
		return errors.New("--expire-after cannot be negative; 0 is never")
	case engine == kindEngine && !o.acceptKind:
		return errKindOff
	case (o.provider.Issuer == "") != (o.provider.ClientID == ""):
		return errors.New("give --oidc-issuer and --oidc-client-id together")
	case o.provider.Issuer != "" && (err != nil || issuer.Scheme != "https" && !front.IsLocal(issuer.Hostname())):
		return fmt.Errorf("--oidc-issuer %q must begin https://", o.provider.Issuer)
	}
	return errors.Join(o.limitOptions.check(), o.podOptions.check(o.acceptKind))
}

var errKindOff = errors.New("real nodes are off in a class, because root on one is root on Docker's machine; on a machine for nothing else, and with learners whom you trust, start with --" + acceptKindFlag)

// isolate returns what keeps learners apart, or why nothing does. No learner may see the private paths.
func (o *classOptions) isolate(ctx context.Context, private []string) (_ *child.Launcher, err error) {
	launcher := &child.Launcher{Policy: o.policy()}
	if o.inPods() {
		return launcher, nil
	}
	for _, path := range private {
		if path != "" && jail.Shows(path) {
			return nil, fmt.Errorf("every learner could read %s, since it is among the machine's programs; move it to /var/lib, /srv or a home folder", path)
		}
	}
	// The jails may run under another account, and read their tools. Each private file is made with its own mode.
	syscall.Umask(0o022)
	// First, since it needs this process to have no children.
	if o.noCgroups {
		err = errors.New("--no-cgroups")
	} else if launcher.Cgroups, err = limit.FindCgroups(); err == nil {
		err = launcher.Cgroups.Enable()
	}
	if err != nil {
		launcher.Cgroups = nil
		slog.Info("limits are kept by rlimits and the watchdog, with no cgroups", "why", err)
	} else {
		slog.Info("limits are kept by cgroups, rlimits and the watchdog", "cgroup_version", launcher.Cgroups.Version)
	}
	if launcher.Jail, err = jail.FindShared(ctx); err != nil {
		return nil, fmt.Errorf("a class needs a jail, and %w; \"kubedrome doctor --mode class\" has the remedy", err)
	}
	return launcher, nil
}

func (o *classOptions) shareHall(ctx context.Context, hall *attempt.HallOptions, library *mission.Library) (err error) {
	if o.shelf, err = classroom.OpenShelf(ctx, hall.Store, library); err != nil {
		return err
	}
	hall.Shelf, hall.ExpireAfter, hall.Lazy = o.shelf, o.expireAfter, true
	if !o.inPods() {
		hall.SetUps = runtime.GOMAXPROCS(0)
	}
	if o.capacity == 0 && o.inPods() {
		o.capacity = podSeats
	} else if o.capacity == 0 {
		o.capacity, _, err = limit.Capacity(ctx)
	}
	return err
}

// openSchool returns the link to print: the first admin's, until there is one.
func (o *classOptions) openSchool(ctx context.Context, s *server, beside *sync.WaitGroup) (string, error) {
	var provider *account.Provider
	if o.provider.Issuer != "" {
		provider = &o.provider
		beside.Go(func() {
			if err := provider.Discover(ctx); err != nil {
				slog.Error("single sign-on will not work until the provider answers", "error", err)
			}
		})
	}
	hall, site := s.pages.Hall, s.pages.Site
	s.pages.School = &classroom.School{Store: s.db, Hall: hall, Office: s.pages.Office, Shelf: o.shelf, Spares: s.engines.Spares, Accounts: account.New(s.db, s.pages.Secret, provider)}
	beside.Go(func() { hall.Patrol(ctx, &limit.Reserve{Path: filepath.Join(s.data.dir, "reserve")}) })

	if front.IsLocal(site.URL.Hostname()) {
		fmt.Fprintln(s.stderr, "Only this machine can reach it. For a class, add --listen :8443, or --url behind a reverse proxy.")
	} else if !site.Secure() {
		fmt.Fprintln(s.stderr, "--url is plain HTTP, so anyone on the network can read passwords and take sessions over.")
	}
	fmt.Fprintf(s.stderr, "kubedrome is ready for %s at once. Ctrl+C stops.\n", prose.Count(hall.Census().Seats, "learner"))
	hasAdmin, err := s.db.HasAdmin(ctx)
	if err := errors.Join(err, s.db.SetURL(ctx, site.URL.String())); err != nil || hasAdmin {
		return site.URL.String() + "/signin", err
	}
	fmt.Fprintln(s.stderr, "This link makes the first admin. It works once, until the next start, and for a day at most.")
	link, err := s.db.AddLink(ctx, store.Link{Kind: store.AdminLink, Expires: time.Now().Add(account.LinkLife)})
	return site.URL.String() + account.LinkPath(link.Token), err
}
