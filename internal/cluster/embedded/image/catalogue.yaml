# The images that a simulated node can pull. docs/simulation.md gives the form.
# Tags are the ranges that were published, give or take a patch release.

- name: nginx
  tags: [latest, stable, mainline, "1", "1.[7-9]", "1.[7-9].[0-9]", "1.[12][0-9]", "1.[12][0-9].[0-9]", "1.1[1359].10"]
  variants: [alpine-slim, alpine-perl, alpine, perl, bookworm]
  programs: [nginx, docker-entrypoint.sh]
  config: [/etc/nginx, /usr/share/nginx/html]
  usage: [{cpu: 1m, memory: 4Mi}]
  script: |
    log() { echo "$(date '+%Y/%m/%d %T') $*"; }
    echo "/docker-entrypoint.sh: Configuration complete; ready for start up"
    if ! mkdir -p /var/cache/nginx/client_temp 2>/dev/null; then
      why="30: Read-only file system"
      [ "$(id -u)" = 0 ] || why="13: Permission denied"
      log "[emerg] 1#1: mkdir() \"/var/cache/nginx/client_temp\" failed ($why)"
      exit 1
    fi
    listen 80 / /index.html /50x.html
    log '[notice] 1#1: using the "epoll" event method'
    log "[notice] 1#1: start worker processes"

- name: nginxinc/nginx-unprivileged
  like: nginx
  user: "101"
  script: |
    echo "/docker-entrypoint.sh: Configuration complete; ready for start up"
    listen 8080 / /index.html /50x.html
    echo "$(date '+%Y/%m/%d %T') [notice] 1#1: start worker processes"

- name: httpd
  tags: [latest, "2", "2.4", "2.4.[2-5][0-9]", "2.4.6[0-5]"]
  variants: [alpine, bookworm]
  programs: [httpd, httpd-foreground]
  config: [/usr/local/apache2]
  usage: [{cpu: 1m, memory: 7Mi}]
  script: |
    listen 80 / /index.html
    echo "[$(date)] [mpm_event:notice] [pid 1:tid 1] AH00489: Apache/2.4 (Unix) configured -- resuming normal operations"
    echo "[$(date)] [core:notice] [pid 1:tid 1] AH00094: Command line: 'httpd -D FOREGROUND'"

- name: busybox
  tags: [latest, stable, "1", "1.2[4-9]", "1.2[4-9].[0-4]", "1.3[0-7]", "1.3[0-7].[01]"]
  variants: [musl, glibc, uclibc]
  shell: sh
  script: sh

- {name: alpine, tags: [latest, edge, "3", "3.[5-9]", "3.1[0-9]", "3.2[0-2]", "3.1[0-9].[0-9]", "3.2[0-2].[0-3]"], shell: sh, script: sh}
- {name: ubuntu, tags: [latest, "1[68].04", "2[024].04", focal, jammy, noble], script: sh}
- {name: debian, tags: [latest, stable, "1[0-3]", bullseye, bookworm, trixie], variants: [slim], script: sh}
- {name: bash, tags: [latest, "[45]", "5.[0-3]"], script: sh}
- {name: python, tags: [latest, "3", "3.[6-9]", "3.1[0-4]"], variants: [alpine, slim], script: sh}
- {name: node, tags: [latest, lts, "1[2468]", "2[0-4]"], variants: [alpine, slim], script: sh}
- {name: perl, tags: [latest, "5", "5.3[02468]", "5.4[02]", "5.3[02468].[0-3]"], variants: [slim], script: sh}
- {name: nicolaka/netshoot, tags: [latest, "v0.1[0-4]"], script: sh}

- name: curlimages/curl
  tags: [latest, "7.[78][0-9].[01]", "8.[0-9].[01]", "8.1[0-6].[01]"]
  user: curl_user
  shell: sh
  script: |
    [ $# = 0 ] || exec curl "$@"
    echo "curl: try 'curl --help' or 'curl --manual' for more information"
    exit 2

- name: redis
  tags: [latest, "[5-8]", "[5-8].[024]", "[5-8].[024].[0-9]", "[5-7].[02].1[0-6]"]
  variants: [alpine, bookworm]
  programs: [redis-server, docker-entrypoint.sh]
  clients: [redis-cli]
  config: [/usr/local/etc/redis, /etc/redis]
  usage: [{cpu: 3m, memory: 5Mi}]
  script: |
    port=6379
    for word in "$@"; do [ "$last" != --port ] || port=$word; last=$word; done
    echo "1:C $(date '+%d %b %Y %T').000 * oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo"
    listen "$port" tcp
    echo "1:M $(date '+%d %b %Y %T').000 * Running mode=standalone, port=$port."
    echo "1:M $(date '+%d %b %Y %T').000 * Ready to accept connections tcp"

- name: memcached
  tags: [latest, "1", "1.[56]", "1.6.[0-9]", "1.6.[1-3][0-9]"]
  variants: [alpine]
  user: memcache
  programs: [memcached]
  usage: [{cpu: 1m, memory: 3Mi}]
  script: listen 11211 tcp

- name: mongo
  tags: [latest, "[4-8]", "[4-8].0", "4.[24]"]
  programs: [mongod, docker-entrypoint.sh]
  clients: [mongosh, mongo]
  usage: [{cpu: 6m, memory: 90Mi}]
  script: |
    listen 27017 /
    echo "{\"t\":{\"\$date\":\"$(date -Iseconds)\"},\"s\":\"I\",\"c\":\"NETWORK\",\"msg\":\"Waiting for connections\",\"attr\":{\"port\":27017}}"

- name: mysql
  tags: [latest, lts, "[589]", "5.[67]", "8.[0-4]", "9.[0-4]", "5.7.[2-4][0-9]", "8.0.[1-4][0-9]", "8.4.[0-6]"]
  programs: [mysqld, docker-entrypoint.sh]
  clients: [mysqladmin, mysql]
  usage: [{cpu: 8m, memory: 360Mi}]
  script: |
    log() { echo "$(date '+%F %T')+00:00 $*"; }
    log "[Note] [Entrypoint]: Entrypoint script for MySQL Server started."
    if [ -z "$MYSQL_ROOT_PASSWORD$MYSQL_ROOT_PASSWORD_FILE$MYSQL_ALLOW_EMPTY_PASSWORD$MYSQL_RANDOM_ROOT_PASSWORD" ]; then
      log "[ERROR] [Entrypoint]: Database is uninitialized and password option is not specified"
      echo "    You need to specify one of the following as an environment variable:"
      printf '    - %s\n' MYSQL_ROOT_PASSWORD MYSQL_ALLOW_EMPTY_PASSWORD MYSQL_RANDOM_ROOT_PASSWORD
      exit 1
    fi
    listen 3306 tcp
    log "[System] [MY-010931] [Server] /usr/sbin/mysqld: ready for connections. port: 3306"

- name: mariadb
  tags: [latest, lts, "1[01]", "10.[3-9]", "10.1[01]", "11.[0-8]"]
  programs: [mariadbd, mysqld, docker-entrypoint.sh]
  clients: [mariadb-admin, mariadb, mysqladmin, healthcheck.sh]
  usage: [{cpu: 2m, memory: 100Mi}]
  script: |
    log() { echo "$(date '+%F %T')+00:00 $*"; }
    if ! env | grep -qE '^(MARIADB|MYSQL)_(ROOT_PASSWORD|ALLOW_EMPTY|RANDOM_ROOT)[A-Z_]*=.'; then
      log "[ERROR] [Entrypoint]: Database is uninitialized and password option is not specified"
      echo "	You need to specify one of MARIADB_ROOT_PASSWORD, MARIADB_ALLOW_EMPTY_ROOT_PASSWORD and MARIADB_RANDOM_ROOT_PASSWORD"
      exit 1
    fi
    listen 3306 tcp
    log "[Note] mariadbd: ready for connections."

- name: postgres
  tags: [latest, "9.6", "1[0-8]", "1[0-8].[0-9]", "1[0-5].1[0-9]"]
  variants: [alpine, bookworm]
  programs: [postgres, docker-entrypoint.sh]
  clients: [pg_isready, psql]
  usage: [{cpu: 2m, memory: 30Mi}]
  script: |
    if [ -z "$POSTGRES_PASSWORD$POSTGRES_PASSWORD_FILE" ] && [ "$POSTGRES_HOST_AUTH_METHOD" != trust ]; then
      echo "Error: Database is uninitialized and superuser password is not specified."
      echo "       You must specify POSTGRES_PASSWORD to a non-empty value for the superuser."
      exit 1
    fi
    listen "${PGPORT:-5432}" tcp
    echo "$(date '+%F %T').000 UTC [1] LOG:  listening on IPv4 address \"0.0.0.0\", port ${PGPORT:-5432}"
    echo "$(date '+%F %T').000 UTC [1] LOG:  database system is ready to accept connections"

- name: hashicorp/http-echo
  tags: [latest, "0.2.3", "1.0", "1.0.0"]
  user: "65532"
  shell: none
  programs: [http-echo]
  script: |
    address=:5678
    for word in "$@"; do
      case "$last $word" in *" -listen="* | "-listen "*) address=$word ;; esac
      last=$word
    done
    listen "${address##*:}"
    echo "$(date '+%Y/%m/%d %T') [INFO] server is listening on :${address##*:}"

- {name: registry.k8s.io/pause, tags: ["3.[1-9]", "3.10", "3.10.1"], user: "65535", shell: none, programs: [pause]}

# What kube-system runs.
- {name: registry.k8s.io/etcd, tags: ["3.*"], shell: none, programs: [etcd], script: &stand-in 'echo "kubedrome: this pod only stands for its component, and has no log"; sleep infinity', usage: [{cpu: 22m, memory: 45Mi}]}
- {name: registry.k8s.io/kube-apiserver, tags: ["v1.*"], shell: none, programs: [kube-apiserver], script: *stand-in, usage: [{cpu: 48m, memory: 230Mi}]}
- {name: registry.k8s.io/kube-controller-manager, tags: ["v1.*"], shell: none, programs: [kube-controller-manager], script: *stand-in, usage: [{cpu: 16m, memory: 52Mi}]}
- {name: registry.k8s.io/kube-scheduler, tags: ["v1.*"], shell: none, programs: [kube-scheduler], script: *stand-in, usage: [{cpu: 7m, memory: 22Mi}]}
- {name: registry.k8s.io/kube-proxy, tags: ["v1.*"], shell: none, programs: [kube-proxy], script: *stand-in, usage: [{cpu: 1m, memory: 15Mi}]}
- name: registry.k8s.io/coredns/coredns
  tags: ["v1.*"]
  user: "65532"
  shell: none
  programs: [coredns]
  usage: [{cpu: 2m, memory: 14Mi}]
  script: |
    listen 53 tcp
    listen 8080 /health
    listen 8181 /ready
    listen 9153 /metrics
    echo ".:53"
