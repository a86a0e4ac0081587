// Package netpol enforces NetworkPolicy on a real node whose network plug-in does not.
package netpol

// Role is the first argument that makes the program kube-network-policies, in a pod of the network-policy add-on.
const Role = "kube-network-policies"

// Queue is the netfilter queue where the first packet of each connection waits for a verdict.
const Queue = 98
