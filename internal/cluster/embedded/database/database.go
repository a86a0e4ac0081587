// Package database is an embedded cluster's etcd, and the API server's way to it.
package database

import (
	"context"
	"errors"
	"expvar"
	"net/url"
	"os"
	"time"

	"go.etcd.io/etcd/client/v3/kubernetes"
	"go.etcd.io/etcd/server/v3/embed"
	"go.etcd.io/etcd/server/v3/etcdserver"
	"go.etcd.io/etcd/server/v3/etcdserver/api/v3client"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/raft/v3"
	"go.etcd.io/raft/v3/raftpb"
)

// DefaultSize is the limit where no policy gives one.
const DefaultSize = 256 << 20

const dir = "etcd"

// URL is a socket in the working directory. etcd wants host:port and uses it as
// the file's name; being relative, it fits however long the folder's path is.
var URL = url.URL{Scheme: "unix", Host: "localhost:2379"}

// Database is a running etcd.
type Database struct {
	server *etcdserver.EtcdServer
	client *kubernetes.Client
}

// Exists reports whether the working directory has one.
func Exists() bool {
	_, err := os.Stat(dir)
	return !errors.Is(err, os.ErrNotExist)
}

// Start returns once the database in the working directory takes writes. It holds size bytes at most.
func Start(ctx context.Context, size int64) (*Database, error) {
	// etcd preallocates two segments, 64 MB each by default.
	wal.SegmentSizeBytes = 512 << 10

	config := embed.NewConfig()
	config.Dir = dir
	config.LogLevel = "error"
	config.ListenClientUrls = []url.URL{URL}
	config.AdvertiseClientUrls = []url.URL{URL}
	config.ListenPeerUrls = nil
	config.EnableGRPCGateway = false
	config.QuotaBackendBytes = size
	config.MaxTxnOps = 1000
	// There is no follower to send a heartbeat to, or to keep old entries for.
	config.TickMs, config.ElectionMs = 2000, 10000
	config.SnapshotCount, config.SnapshotCatchUpEntries = 200, 10
	// A write is safe once it is in the log.
	config.BackendBatchInterval = 10 * time.Second
	etcd, err := embed.StartEtcd(config)
	if err != nil {
		return nil, err
	}
	d := &Database{server: etcd.Server, client: &kubernetes.Client{Client: v3client.New(etcd.Server)}}
	d.client.Kubernetes = d.client
	return d, d.elect(ctx)
}

// elect spares the one member the wait for an election's timeout.
func (d *Database) elect(ctx context.Context) error {
	self := uint64(d.server.MemberID())
	for {
		if d.server.Lead() == 0 && replayed() {
			if err := d.server.Process(ctx, &raftpb.Message{Type: raftpb.MsgTimeoutNow.Enum(), From: &self, To: &self}); err != nil {
				return err
			}
		}
		select {
		case <-d.server.ReadyNotify():
			return nil
		case <-d.server.StopNotify():
			return errors.New("it stopped as it started")
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// replayed reports whether raft counts all of its log as applied. A member that stands sooner
// reads the rest, which etcd may have applied and dropped by then, and raft panics.
func replayed() bool {
	status := expvar.Get("raft.status").(expvar.Func).Value().(raft.Status) // etcd publishes it in no other way.
	return status.Applied == status.GetCommit()
}

// Full reports whether it has reached its size, and takes no more changes.
func (d *Database) Full() bool { return len(d.server.Alarms()) > 0 }

// Stop writes out what is only in the log.
func (d *Database) Stop() { d.server.Stop() }
