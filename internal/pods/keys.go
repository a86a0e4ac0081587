package pods

import (
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/hex"
)

// keys all follow from the server's secret, so a server that starts again knows its Pods, and they know it.
type keys struct{ secret string }

func (k keys) derive(purpose string) []byte {
	key, _ := hkdf.Key(sha256.New, []byte(k.secret), nil, "kubedrome pods: "+purpose, ed25519.SeedSize) // It fails only for a length.
	return key
}

// server tells this server's Pods and claims from another's.
func (k keys) server() string { return hex.EncodeToString(k.derive("label")[:8]) }

func (k keys) own() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(k.derive("server")) }
func (k keys) public() []byte          { return k.own().Public().(ed25519.PublicKey) }

func (k keys) ofPod(name string) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(k.derive("pod " + name))
}
