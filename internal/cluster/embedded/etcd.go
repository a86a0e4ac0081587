package embedded

import (
	"net/url"

	"go.etcd.io/etcd/server/v3/embed"
	"go.etcd.io/etcd/server/v3/storage/wal"
)

const etcdDir, etcdSize = "etcd", 256 << 20

// etcdURL is a socket in the data folder. etcd wants host:port and uses it as
// the file's name; being relative, it fits however long the folder's path is.
var etcdURL = url.URL{Scheme: "unix", Host: "localhost:2379"}

// startEtcd returns before the election ends. The API server has plenty to do
// meanwhile, and its first requests wait on the socket.
func startEtcd(size int64) (*embed.Etcd, error) {
	// etcd preallocates two segments, 64 MB each by default.
	wal.SegmentSizeBytes = 2 << 20

	config := embed.NewConfig()
	config.Dir = etcdDir
	config.LogLevel = "error"
	config.ListenClientUrls = []url.URL{etcdURL}
	config.AdvertiseClientUrls = []url.URL{etcdURL}
	config.ListenPeerUrls = nil
	config.EnableGRPCGateway = false
	config.ElectionMs = 5 * config.TickMs
	config.QuotaBackendBytes = size
	// The log since the last snapshot stays in memory, and no follower needs it.
	config.SnapshotCount = 1000
	config.SnapshotCatchUpEntries = 100
	return embed.StartEtcd(config)
}
