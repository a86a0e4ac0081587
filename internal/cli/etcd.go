package cli

import (
	"os"
	"time"

	"github.com/spf13/cobra"
	"go.etcd.io/etcd/etcdctl/v3/ctlv3"
	etcdutlcommands "go.etcd.io/etcd/etcdutl/v3/etcdutl"
)

// Importing etcdctl turns this on for every command, and kubectl would take "dele" for "delete".
func init() { cobra.EnablePrefixMatching = false }

// etcdctl is the real one, for kind's nodes.
func etcdctl() int {
	os.Args, cobra.EnablePrefixMatching = os.Args[1:], true
	ctlv3.MustStart()
	return 0
}

// etcdutl has the real one's commands. Its root is in a main package, which cannot be imported.
func etcdutl() int {
	root := &cobra.Command{Use: "etcdutl", Short: "Works on etcd's files: snapshots and data folders"}
	root.PersistentFlags().DurationVar(&etcdutlcommands.FlockTimeout, "timeout", 10*time.Second, "how long to wait for the database's lock")
	root.PersistentFlags().StringVarP(&etcdutlcommands.OutputFormat, "write-out", "w", "simple", "fields, json, protobuf, simple or table")
	root.AddCommand(etcdutlcommands.NewDefragCommand(), etcdutlcommands.NewSnapshotCommand(), etcdutlcommands.NewHashKVCommand(),
		etcdutlcommands.NewVersionCommand(), etcdutlcommands.NewMigrateCommand())
	root.SetArgs(os.Args[2:])
	if root.Execute() != nil {
		return 1
	}
	return 0
}
