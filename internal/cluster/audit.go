package cluster

import _ "embed"

// AuditPolicy is the API server's audit policy, on every engine.
//
//go:embed audit-policy.yaml
var AuditPolicy []byte

// AuditGap is the line that stands in an audit log where events were lost.
const AuditGap = `{"kind":"Gap"}` + "\n"
