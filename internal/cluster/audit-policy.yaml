# Every change is logged, because a new line is what prompts the next grade.
# Only pods and nodes are logged whole: history is told in terms of them.
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived, ResponseStarted]
omitManagedFields: true
rules:
  - level: None
    verbs: [get, list, watch, head, options]
  - level: None
    users: ["kubedrome:grader"]
  # Heartbeats and questions change nothing that a check reads.
  - level: None
    resources:
      - {group: "", resources: [events, serviceaccounts/token]}
      - {group: events.k8s.io}
      - {group: coordination.k8s.io}
      - {group: authentication.k8s.io}
      - {group: authorization.k8s.io}
  - level: RequestResponse
    resources:
      - {group: "", resources: [pods, pods/binding, pods/eviction, bindings, nodes]}
  - level: Metadata
