// Package bell tells those who wait that something has changed.
package bell

import "sync"

// Bell is ready to use as it is.
type Bell struct {
	mu   sync.Mutex
	next chan struct{}
}

// Next returns a channel that closes at the next ring. Take it before looking, so that no change falls between.
func (b *Bell) Next() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.next == nil {
		b.next = make(chan struct{})
	}
	return b.next
}

// Ring wakes all who wait.
func (b *Bell) Ring() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.next != nil {
		close(b.next)
		b.next = nil
	}
}
