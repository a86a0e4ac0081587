# shellcheck shell=bash
# Runs on each node when it is made, and again when a server takes it back.
# Arguments: the node's name, the image mirror's URL, lines for root's shell, and images to fetch.
set -eu

# Docker may have just restarted the node. Until systemd runs, kind's entrypoint is finding its address by its host name.
until [ -d /run/systemd/system ]; do sleep 0.1; done

# Docker names the machine after its container, on every start.
named=$(hostname)
hostname "$1"
grep -qw -- "$1" /etc/hosts || echo "127.0.1.1 $1" >>/etc/hosts
# A kubelet that the learner joined takes the node's name from the machine's.
[ "$named" = "$1" ] || grep -qs hostname-override /var/lib/kubelet/kubeadm-flags.env || systemctl --no-block try-restart kubelet || :

# CoreDNS may dial the API server's Service before kube-proxy has its rules. Unanswered, it would wait 30 seconds to try again.
unproxied=(FORWARD --destination 10.96.0.1 --jump REJECT)
iptables --wait --check "${unproxied[@]}" 2>/dev/null || iptables --wait --append "${unproxied[@]}" || :

# kubectl works on a control-plane node, as on an exam's. On a worker the link leads nowhere.
mkdir -p /root/.kube
ln -s /etc/kubernetes/admin.conf /root/.kube/config 2>/dev/null || :

printf '_node=%s\n%s' "$1" "$3" >/etc/kubedrome.bashrc
grep -qs /etc/kubedrome.bashrc /root/.bashrc || echo '[[ $- != *i* ]] || . /etc/kubedrome.bashrc' >>/root/.bashrc

# The mirror is tried first, then whatever the image itself would use. If a
# firewall hides it, every pull would wait for it in vain.
hosts=/etc/containerd/certs.d/docker.io/hosts.toml
mkdir -p "${hosts%/*}"
rm -f "$hosts"
if curl --silent --fail --max-time 3 --output /dev/null "$2/v2/"; then
	cat /etc/containerd/certs.d/_default/hosts.toml >"$hosts" 2>/dev/null || :
	printf '\n[host."%s"]\n  capabilities = ["pull", "resolve"]\n' "$2" >>"$hosts"
else
	echo unreachable
fi

# In the background, since a registry that is out of reach must not hold the cluster up.
for image in $4; do
	systemd-run --quiet --collect crictl pull "$image" || :
done

# A server that is no Linux program, or has no vim, could not add the tools to the image.
command -v vim >/dev/null ||
	systemd-run --quiet --setenv DEBIAN_FRONTEND=noninteractive sh -c 'apt-get update && apt-get install -y vim etcd-client' || :
