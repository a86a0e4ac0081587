kubectl run counter --image busybox:1.36 --restart Never -- sh -c 'for i in 1 2 3 4; do echo line $i; sleep 3; done; exit 3'
until kubectl logs counter 2>/dev/null | grep -q .; do sleep 0.2; done
# It gets the lines that are still to come, and ends when the container does.
kubectl logs -f counter
echo "status $?"
kubectl wait pod/counter --for 'jsonpath={.status.phase}=Failed' --timeout 4m
kubectl logs -f --tail 2 counter
kubectl logs -f --limit-bytes 10 counter
echo
kubectl logs -f --timestamps --tail 1 counter | sed -E 's/^[0-9-]{10}T[0-9:]{8}\.[0-9]{9}Z/TIME/'
kubectl logs -f -c other counter
kubectl logs --previous counter
