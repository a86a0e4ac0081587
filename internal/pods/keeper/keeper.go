package keeper

import (
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strconv"
	"sync"
	"syscall"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/kubedrome/kubedrome/internal/child/self"
	"github.com/kubedrome/kubedrome/internal/socket"
)

// abandoned is how long a keeper waits for a server that has gone. Its volume keeps the learner's work.
const abandoned = time.Hour

// As the agent's, this process never gets as far as main, and so is spared Kubernetes' packages.
func init() {
	if len(os.Args) == 2 && os.Args[1] == Role {
		if err := run(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}
}

type keeper struct {
	config *ssh.ServerConfig
	lonely *time.Timer
	ward   ward

	mu     sync.Mutex
	server ssh.Conn // nil while there is none
}

func run() error {
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(50)
	// Its key is in its environment and its memory.
	if err := self.Shield(); err != nil {
		return err
	}
	config, err := serverConfig()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", ":"+strconv.Itoa(Port))
	if err != nil {
		return err
	}
	k := &keeper{config: config, lonely: time.AfterFunc(abandoned, stop)}
	go socket.Accept(listener, func(conn net.Conn) { k.serve(ctx, conn) })
	k.watch(ctx)
	return k.ward.stop()
}

func serverConfig() (*ssh.ServerConfig, error) {
	seed, seedErr := base64.StdEncoding.DecodeString(os.Getenv(KeyVariable))
	server, serverErr := base64.StdEncoding.DecodeString(os.Getenv(ServerVariable))
	if seedErr != nil || serverErr != nil || len(seed) != ed25519.SeedSize || len(server) != ed25519.PublicKeySize {
		return nil, fmt.Errorf("%s and %s must each hold a key", KeyVariable, ServerVariable)
	}
	own, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed))
	if err != nil {
		return nil, err
	}
	config := &ssh.ServerConfig{PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if plain, ok := key.(ssh.CryptoPublicKey); !ok || !ed25519.PublicKey(server).Equal(plain.CryptoPublicKey()) {
			return nil, errors.New("it is not the server")
		}
		return &ssh.Permissions{}, nil
	}}
	config.AddHostKey(own)
	return config, nil
}

// serve lets each connection from the server replace the one before.
func (k *keeper) serve(ctx context.Context, raw net.Conn) {
	_ = raw.SetDeadline(time.Now().Add(30 * time.Second))
	conn, channels, requests, err := ssh.NewServerConn(raw, k.config)
	if err != nil {
		return
	}
	_ = raw.SetDeadline(time.Time{})
	go ssh.DiscardRequests(requests)
	k.mu.Lock()
	if k.server != nil {
		k.server.Close()
	}
	k.server = conn
	k.mu.Unlock()
	for request := range channels {
		go k.answer(ctx, request)
	}
}

func (k *keeper) link() ssh.Conn {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.server
}

// lead carries each connection to one of the outlet's sockets to the server.
func (k *keeper) lead(name string, listener net.Listener) {
	socket.Accept(listener, func(near net.Conn) {
		// The child was started over a link, so there is one, if only a closed one.
		if far, requests, err := k.link().OpenChannel(Outlet, []byte(name)); err == nil {
			go ssh.DiscardRequests(requests)
			socket.Join(near, far)
		}
	})
}
