# ask NAME SIGNER USAGE VERB
ask() {
	kubectl apply -f - <<-END
		{apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: $1},
		spec: {request: $(base64 -w0 request.csr), signerName: $2, usages: [$3], expirationSeconds: 3600}}
	END
	kubectl certificate "$4" "$1"
}
openssl req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -subj /CN=visitor/O=guests -out request.csr 2>/dev/null
ask denied kubernetes.io/kube-apiserver-client 'client auth' deny
ask unknown example.com/nobody 'client auth' approve
ask misused kubernetes.io/kube-apiserver-client 'server auth' approve
ask signed kubernetes.io/kube-apiserver-client 'client auth' approve
kubectl wait csr/signed --for 'jsonpath={.status.certificate}' --timeout 4m
kubectl wait csr/misused --for condition=Failed --timeout 4m
kubectl get csr denied unknown misused signed --no-headers | awk '{print $1, $3, $4, $5, $6}'
kubectl get csr misused -o jsonpath='{.status.conditions[1].reason}: {.status.conditions[1].message}{"\n"}'
kubectl get csr signed -o jsonpath='{.status.certificate}' | base64 -d >cert
openssl x509 -in cert -noout -subject -issuer -nameopt RFC2253 -ext extendedKeyUsage
openssl x509 -in cert -noout -checkend 3700
kubectl config set-credentials visitor --client-certificate cert --client-key key
kubectl --user visitor auth whoami -o jsonpath='{.status.userInfo.username} {.status.userInfo.groups}{"\n"}'
kubectl --user visitor get pods
