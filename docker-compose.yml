# "docker compose up" prints the sign-in link. "--profile kind" adds real nodes; read docs/security.md first.
name: kubedrome

services:
  kubedrome:
    image: kubedrome
    pull_policy: build
    build:
      context: .
      args: [GO_IMAGE, BASE_IMAGE, DOCKER_IMAGE]
    environment:
      # The same port on both sides, so that the printed link works.
      KUBEDROME_LISTEN: 0.0.0.0:${KUBEDROME_PORT:-8080}
      KUBEDROME_MODE:
      KUBEDROME_URL: ${KUBEDROME_URL:-http://127.0.0.1:${KUBEDROME_PORT:-8080}}
      KUBEDROME_OIDC_ISSUER:
      KUBEDROME_OIDC_CLIENT_ID:
      KUBEDROME_OIDC_CLIENT_SECRET:
      KUBEDROME_KIND_GIVES_LEARNERS_ROOT:
      KUBEDROME_KIND_IMAGE:
      DOCKER_HOST: unix:///run/sidecar/docker.sock
    ports:
      - 127.0.0.1:${KUBEDROME_PORT:-8080}:${KUBEDROME_PORT:-8080}
    volumes:
      - data:/data
      - socket:/run/sidecar
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    # The shell's jail makes a user namespace and mounts /proc, which Docker's default profiles forbid.
    security_opt:
      - no-new-privileges:true
      - seccomp=./seccomp.json
      - apparmor=unconfined
      - systempaths=unconfined
    stop_grace_period: 1m

  docker:
    profiles: [kind]
    image: ${DOCKER_IMAGE:-docker:28-dind}
    command:
      - sh
      - -ec
      - |
        # On a cgroup v1 host, the nodes' systemds would otherwise share one v2 tree, and only one kubelet would start.
        if [ ! -e /sys/fs/cgroup/cgroup.controllers ] && [ ! -e /sys/fs/cgroup/unified/cgroup.procs ]; then
          mkdir -p /sys/fs/cgroup/unified
          mount -t cgroup2 cgroup2 /sys/fs/cgroup/unified
        fi
        # Naming dockerd keeps the image from opening a TCP port.
        exec dockerd-entrypoint.sh dockerd --host=unix:///run/sidecar/docker.sock --group=1000
    privileged: true
    cgroup: private
    # kind publishes each API server on loopback, and the nodes find the image mirror at their gateway.
    network_mode: service:kubedrome
    volumes:
      - docker:/var/lib/docker
      - socket:/run/sidecar
      - /lib/modules:/lib/modules:ro

volumes:
  data:
  docker:
  socket:
