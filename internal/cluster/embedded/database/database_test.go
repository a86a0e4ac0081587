package database

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
)

// A start replays the log since the last snapshot, and the race between that and the election shows only in a process of its own.
func TestItStartsAgainWithAllItsKeysHoweverLongItsLogIs(t *testing.T) {
	for _, writes := range []int{0, 120, 190, 330} {
		t.Run(strconv.Itoa(writes), func(t *testing.T) {
			folder := t.TempDir()
			for range 12 {
				life := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestOneLife$")
				life.Dir, life.Env = folder, append(os.Environ(), "GOMAXPROCS=1", "WRITES="+strconv.Itoa(writes))
				if out, err := life.CombinedOutput(); err != nil {
					t.Fatalf("%v\n%s", err, out)
				}
			}
		})
	}
}

func TestOneLife(t *testing.T) {
	writes, err := strconv.Atoi(os.Getenv("WRITES"))
	if err != nil {
		t.Skip("it is the child process of the test above")
	}
	isNew := !Exists()
	d, err := Start(t.Context(), DefaultSize)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Stop()
	for i := 0; isNew && i < writes; i++ {
		if _, err := d.client.Put(t.Context(), fmt.Sprint("/key", i), "value"); err != nil {
			t.Fatal(err)
		}
	}
	if found, err := d.client.KV.Get(t.Context(), "/key", clientv3.WithPrefix()); err != nil || found.Count != int64(writes) {
		t.Fatalf("found %v, %v; want %d keys", found, err, writes)
	}
}
