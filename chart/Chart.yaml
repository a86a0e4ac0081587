apiVersion: v2
name: kubedrome
description: A Kubernetes training sandbox for a school, with each learner's cluster and shell in Pods.
version: 0.1.0
kubeVersion: ">=1.30.0-0"
