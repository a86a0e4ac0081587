format: 1
id: three-services
title: Three ways in
summary: Put a ClusterIP, a NodePort and a LoadBalancer Service in front of one Deployment.
track: networking
order: 420
domain: networking
covers: [cluster-ip, node-port, load-balancer]
exam: true
minutes: 8
lesson: lesson.md
brief: brief.md
debrief: debrief.md

vars:
  ns: [retail, travel, media]
  app: [catalog, booking, gallery]
  name: [http, site, pages]
  port: [8080, 8000, 9090]
  nodePort: [30080, 30017, 30052]

setup:
  - apply: workloads.yaml
  - expect:
      all:
        - running: {of: deployment/<<app>>, namespace: <<ns>>}
        - running: {of: deployment/<<app>>-cache, namespace: <<ns>>}

checks:
  - id: named
    title: The container's port 80 is named <<name>>
    all:
      - matches:
          of: deployment/<<app>>
          namespace: <<ns>>
          manifest: {spec: {template: {spec: {containers: [{ports: [{name: <<name>>, containerPort: 80, protocol: TCP}]}]}}}}
      - running: {of: deployment/<<app>>, namespace: <<ns>>}
    hints:
      - "`kubectl explain deployment.spec.template.spec.containers.ports`"

  - id: inside
    title: The ClusterIP Service sends port <<port>> to <<app>>'s port 80
    discover: [ClusterIP, None]
    all:
      - matches:
          of: service/<<app>>
          namespace: <<ns>>
          manifest: {spec: {type: ClusterIP, ports: [{port: <<port>>, protocol: TCP}]}}
          cel: size(object.spec.ports) == 1 && object.spec.clusterIP != 'None'
          wanted: one port, and a cluster IP
      - selects: {service: <<app>>, of: deployment/<<app>>, namespace: <<ns>>}
      - endpoints: {service: <<app>>, of: deployment/<<app>>, namespace: <<ns>>, ready: 2, port: 80}
    hints:
      - "`kubectl expose` takes `--port` for the Service's side, and `--target-port` for the pod's."
      - Compare the selector with `kubectl get pods -n <<ns>> --show-labels`.

  - id: node
    title: The NodePort Service sends <<nodePort>> on every node to the port named <<name>>
    points: 2
    discover: [Cluster]
    all:
      - matches:
          of: service/<<app>>-node
          namespace: <<ns>>
          manifest: {spec: {type: NodePort, externalTrafficPolicy: Cluster, ports: [{port: 80, targetPort: <<name>>, nodePort: <<nodePort>>, protocol: TCP}]}}
          cel: size(object.spec.ports) == 1
          wanted: one port
      - selects: {service: <<app>>-node, of: deployment/<<app>>, namespace: <<ns>>}
      - endpoints: {service: <<app>>-node, of: deployment/<<app>>, namespace: <<ns>>, ready: 2, port: 80}
    hints:
      - "`kubectl expose` has no flag for the node port. Set `spec.ports[0].nodePort` afterwards, or in its `--dry-run=client -o yaml`."

  - id: public
    title: The LoadBalancer Service sends port 80 to <<app>>, and keeps source addresses
    discover: [Local]
    all:
      - matches:
          of: service/<<app>>-public
          namespace: <<ns>>
          manifest: {spec: {type: LoadBalancer, externalTrafficPolicy: Local, ports: [{port: 80, protocol: TCP}]}}
          cel: size(object.spec.ports) == 1
          wanted: one port
      - selects: {service: <<app>>-public, of: deployment/<<app>>, namespace: <<ns>>}
      - endpoints: {service: <<app>>-public, of: deployment/<<app>>, namespace: <<ns>>, ready: 2, port: 80}
    hints:
      - "`kubectl explain service.spec.externalTrafficPolicy`"

rules:
  - id: workloads-kept
    title: The Deployments keep their sizes, labels and images
    all:
      - unchanged: {of: deployment/<<app>>, namespace: <<ns>>, fields: &kept [spec.replicas, spec.template.metadata.labels, spec.template.spec.containers.image]}
      - unchanged: {of: deployment/<<app>>-cache, namespace: <<ns>>, fields: *kept}

answers:
  - name: exposed
    passes: true
    run: |
      kubectl patch deployment <<app>> -n <<ns>> --patch '
      spec:
        template:
          spec:
            containers:
              - name: web
                ports: [{name: <<name>>, containerPort: 80}]'

      kubectl expose deployment <<app>> -n <<ns>> --port <<port>> --target-port 80

      kubectl expose deployment <<app>> -n <<ns>> --name <<app>>-node --type NodePort --port 80 --target-port <<name>>
      kubectl patch service <<app>>-node -n <<ns>> --patch 'spec: {ports: [{port: 80, nodePort: <<nodePort>>}]}'

      kubectl expose deployment <<app>> -n <<ns>> --name <<app>>-public --type LoadBalancer --port 80
      kubectl patch service <<app>>-public -n <<ns>> --patch 'spec: {externalTrafficPolicy: Local}'

  - name: written-out-with-a-shorter-selector
    passes: true
    run: |
      k config set-context --current --namespace <<ns>>
      service() { echo "{apiVersion: v1, kind: Service, metadata: {name: $1}, spec: {selector: {tier: web}, $2}}" | sed '1i ---' | k apply -f -; }
      service <<app>> 'ports: [{name: main, port: <<port>>, targetPort: <<name>>}]'
      service <<app>>-node 'type: NodePort, ports: [{port: 80, targetPort: <<name>>, nodePort: <<nodePort>>}]'
      service <<app>>-public 'type: LoadBalancer, externalTrafficPolicy: Local, allocateLoadBalancerNodePorts: false, ports: [{port: 80, targetPort: <<name>>}]'
      k patch deploy <<app>> --type json -p '[{"op":"add","path":"/spec/template/spec/containers/0/ports","value":[{"name":"<<name>>","containerPort":80}]}]'

  - name: defaults-left
    fails: [inside, node, public]
    run: |
      k config set-context --current --namespace <<ns>>
      k patch deploy <<app>> --type json -p '[{"op":"add","path":"/spec/template/spec/containers/0/ports","value":[{"name":"<<name>>","containerPort":80}]}]'
      k expose deploy <<app>> --port <<port>>
      k expose deploy <<app>> --name <<app>>-node --type NodePort --port 80 --target-port <<name>>
      k expose deploy <<app>> --name <<app>>-public --type LoadBalancer --port 80

  - name: name-never-declared-and-cache-caught
    fails: [named, inside, node]
    run: |
      k config set-context --current --namespace <<ns>>
      k create service clusterip <<app>> --tcp <<port>>:80
      k expose deploy <<app>> --name <<app>>-node --type NodePort --port 80 --target-port <<name>>
      k patch svc <<app>>-node -p 'spec: {ports: [{port: 80, nodePort: <<nodePort>>}]}'
      k expose deploy <<app>> --name <<app>>-public --type LoadBalancer --port 80 --overrides '{"spec":{"externalTrafficPolicy":"Local"}}'

  - name: cache-deleted
    fails: [named, node, public, workloads-kept]
    run: |
      k delete deploy <<app>>-cache -n <<ns>>
      k create service clusterip <<app>> -n <<ns>> --tcp <<port>>:80
