# What both engines are given. Each pod's grace period is short, since a real shell ignores SIGTERM.
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {app.conf: "mode=fast\nsize=3\n"}}
---
apiVersion: v1
kind: Pod
metadata: {name: server}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "nginx:1.27"}]
---
apiVersion: v1
kind: Pod
metadata: {name: unknown-tag}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "nginx:9.99"}]
---
apiVersion: v1
kind: Pod
metadata: {name: unknown-image}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "ngnix:1.27"}]
---
apiVersion: v1
kind: Pod
metadata: {name: never-pulled}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "nginx:9.99", imagePullPolicy: Never}]
---
apiVersion: v1
kind: Pod
metadata: {name: malformed-image}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: NGINX}]
---
apiVersion: v1
kind: Pod
metadata: {name: env-without-map}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "busybox:1.36", command: [sh, -c, "echo $colour; sleep 1d"], envFrom: [{configMapRef: {name: late}}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: env-without-secret}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], env: [{name: A, valueFrom: {secretKeyRef: {name: late, key: word}}}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: env-without-key}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: absent}}}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: optional-sources}
spec:
  terminationGracePeriodSeconds: 1
  volumes: [{name: v, secret: {secretName: absent, optional: true}}]
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], envFrom: [{configMapRef: {name: absent, optional: true}}], volumeMounts: [{name: v, mountPath: /v}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: volume-without-map}
spec:
  terminationGracePeriodSeconds: 1
  volumes: [{name: v, configMap: {name: late}}]
  containers: [{name: c, image: "busybox:1.36", command: [sh, -c, "cat /v/colour; echo; sleep 1d"], volumeMounts: [{name: v, mountPath: /v}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: volume-without-secret}
spec:
  terminationGracePeriodSeconds: 1
  volumes: [{name: v, secret: {secretName: absent}}]
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], volumeMounts: [{name: v, mountPath: /v}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: volume-without-key}
spec:
  terminationGracePeriodSeconds: 1
  volumes: [{name: v, configMap: {name: settings, items: [{key: absent, path: a}]}}]
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], volumeMounts: [{name: v, mountPath: /v}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: unused-volume}
spec:
  terminationGracePeriodSeconds: 1
  volumes: [{name: v, configMap: {name: absent}}]
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d]}]
---
apiVersion: v1
kind: Pod
metadata: {name: root-refused}
spec:
  terminationGracePeriodSeconds: 1
  securityContext: {runAsNonRoot: true}
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d]}]
---
apiVersion: v1
kind: Pod
metadata: {name: no-command}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "busybox:1.36"}]
---
apiVersion: v1
kind: Pod
metadata: {name: crashes}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "busybox:1.36", command: [sh, -c, "echo boom; exit 3"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: completes}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: Never
  containers: [{name: c, image: "busybox:1.36", command: [echo, done]}]
---
apiVersion: v1
kind: Pod
metadata: {name: fails}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: Never
  containers: [{name: c, image: "busybox:1.36", command: ["false"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: no-program}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: Never
  containers: [{name: c, image: "busybox:1.36", command: [bash, -c, "true"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: second-try}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: OnFailure
  volumes: [{name: v, emptyDir: {}}]
  containers: [{name: c, image: "busybox:1.36", command: [sh, -c, "test -f /v/tried && echo again || { touch /v/tried; echo first; exit 1; }"], volumeMounts: [{name: v, mountPath: /v}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: deadline}
spec:
  terminationGracePeriodSeconds: 1
  activeDeadlineSeconds: 3
  restartPolicy: Never
  volumes: [{name: v, secret: {secretName: absent}}]
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], volumeMounts: [{name: v, mountPath: /v}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: inits}
spec:
  terminationGracePeriodSeconds: 1
  volumes: [{name: v, emptyDir: {}}]
  initContainers:
    - {name: one, image: "busybox:1.36", command: [sh, -c, "echo one >/v/f"], volumeMounts: [{name: v, mountPath: /v}]}
    - {name: two, image: "busybox:1.36", command: [sh, -c, "echo two >>/v/f"], volumeMounts: [{name: v, mountPath: /v}]}
  containers: [{name: c, image: "busybox:1.36", command: [sh, -c, "cat /v/f; sleep 1d"], volumeMounts: [{name: v, mountPath: /v}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: init-waits}
spec:
  terminationGracePeriodSeconds: 1
  initContainers: [{name: one, image: "busybox:1.36", command: [sleep, 1d]}, {name: two, image: "busybox:1.36"}]
  containers: [{name: c, image: "nginx:1.27"}]
---
apiVersion: v1
kind: Pod
metadata: {name: init-crashes}
spec:
  terminationGracePeriodSeconds: 1
  initContainers: [{name: one, image: "busybox:1.36", command: ["false"]}]
  containers: [{name: c, image: "nginx:1.27"}]
---
apiVersion: v1
kind: Pod
metadata: {name: init-fails}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: Never
  initContainers: [{name: one, image: "busybox:1.36", command: ["false"]}]
  containers: [{name: c, image: "nginx:1.27"}]
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar}
spec:
  terminationGracePeriodSeconds: 1
  volumes: [{name: v, emptyDir: {}}]
  initContainers: [{name: side, image: "busybox:1.36", restartPolicy: Always, command: [sh, -c, "touch /v/log; tail -n+1 -F /v/log"], volumeMounts: [{name: v, mountPath: /v}]}]
  containers: [{name: c, image: "busybox:1.36", command: [sh, -c, "sleep 1; echo entry >>/v/log; sleep 1d"], volumeMounts: [{name: v, mountPath: /v}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar-outlasts}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: Never
  initContainers: [{name: side, image: "busybox:1.36", restartPolicy: Always, command: [sleep, 1d]}]
  containers: [{name: c, image: "busybox:1.36", command: [sleep, "2"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: ready-by-name}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "nginx:1.27", ports: [{name: http, containerPort: 80}], readinessProbe: {httpGet: {port: http, path: /}, initialDelaySeconds: 3, periodSeconds: 1}}]
---
apiVersion: v1
kind: Pod
metadata: {name: wrong-port}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "nginx:1.27", readinessProbe: {httpGet: {port: 8080, path: /}, initialDelaySeconds: 3, periodSeconds: 1}}]
---
apiVersion: v1
kind: Pod
metadata: {name: wrong-path}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "nginx:1.27", readinessProbe: {httpGet: {port: 80, path: /healthz}, initialDelaySeconds: 3, periodSeconds: 1}}]
---
apiVersion: v1
kind: Pod
metadata: {name: wrong-socket}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "nginx:1.27", readinessProbe: {tcpSocket: {port: 81}, initialDelaySeconds: 3, periodSeconds: 1}}]
---
apiVersion: v1
kind: Pod
metadata: {name: wrong-port-name}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "nginx:1.27", readinessProbe: {tcpSocket: {port: web}, initialDelaySeconds: 3, periodSeconds: 1}}]
---
apiVersion: v1
kind: Pod
metadata: {name: ready-by-file}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "busybox:1.36", command: [sh, -c, "touch /tmp/up; sleep 1d"], readinessProbe: {exec: {command: [cat, /tmp/up]}, timeoutSeconds: 30, initialDelaySeconds: 3, periodSeconds: 1}}]
---
apiVersion: v1
kind: Pod
metadata: {name: not-alive}
spec:
  terminationGracePeriodSeconds: 1
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], livenessProbe: {exec: {command: [cat, /tmp/up]}, timeoutSeconds: 30, failureThreshold: 1, periodSeconds: 1}}]
---
apiVersion: v1
kind: Pod
metadata: {name: never-starts}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: Never
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], startupProbe: {tcpSocket: {port: 80}, failureThreshold: 2, periodSeconds: 1}}]
---
apiVersion: v1
kind: Pod
metadata: {name: slow-starter}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: c
      image: busybox:1.36
      command: [sh, -c, "sleep 15; touch /tmp/up; sleep 1d"]
      startupProbe: {exec: {command: [cat, /tmp/up]}, timeoutSeconds: 30, failureThreshold: 100, periodSeconds: 1}
      livenessProbe: {exec: {command: [cat, /tmp/up]}, timeoutSeconds: 30, failureThreshold: 1, periodSeconds: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: script}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: Never
  volumes:
    - {name: settings, configMap: {name: settings}}
  containers:
    - name: c
      image: "busybox:1.36"
      volumeMounts: [{name: settings, mountPath: /etc/app}]
      resources: {limits: {memory: 64Mi}}
      env:
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
        - {name: GREETING, value: "I am $(POD), not $(NOBODY)"}
      command: [sh, -c]
      args:
        - |
          {
            echo "$GREETING" $MEMORY $(hostname) $(id -u)
            ls /etc/app; grep -i MODE /etc/app/app.conf | wc -l
            for i in $(seq 3); do printf '%02d ' $((i * 2)); done; echo
            cat /tmp/absent; echo $?
            frobnicate; echo $?
            echo x >/etc/app/new; echo $?
            echo x >/absent/new; echo $?
            mkdir -p /work/a; cd /work; cp /etc/app/app.conf a; head -1 a/app.conf; rm -r a; ls a
            printf 'no newline'
          } 2>&1
          exit 7
---
apiVersion: v1
kind: Pod
metadata: {name: claims}
spec:
  terminationGracePeriodSeconds: 1
  volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]
  containers: [{name: c, image: "busybox:1.36", command: [sleep, 1d], volumeMounts: [{name: v, mountPath: /v}]}]
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: completes}
spec:
  completions: 2
  template: {spec: {restartPolicy: Never, containers: [{name: c, image: "busybox:1.36", command: [echo, done]}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: fails}
spec:
  backoffLimit: 0
  template: {spec: {restartPolicy: Never, containers: [{name: c, image: "busybox:1.36", command: ["false"]}]}}
