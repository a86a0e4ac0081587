package cluster

import (
	"context"
	"net"

	"k8s.io/client-go/rest"
)

// Access is the way into an API server, for us and for the learner. It is that part of a Cluster.
type Access struct {
	// Dial replaces TCP, if it is set.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)

	host  string
	users map[User]Credential
}

// NewAccess issues the credentials for the API server at host.
func NewAccess(ca *Authority, host string) (a *Access, err error) {
	a = &Access{host: host, users: map[User]Credential{}}
	for _, user := range []User{Grader, Setup} {
		if a.users[user], err = ca.Client(string(user), "system:masters"); err != nil {
			return nil, err
		}
	}
	a.users[Learner], err = ca.Client(string(Learner), AdminGroup)
	return a, err
}

// Config implements Cluster.
func (a *Access) Config(as User) *rest.Config {
	config := a.users[as].Config(a.host)
	config.Dial = a.Dial
	return config
}

// Learner implements Cluster.
func (a *Access) Learner() Credential { return a.users[Learner] }
