# Nothing passes in this namespace but DNS and what another policy allows.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-dns
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
---
# Label the namespaces of your gateway, your back ends and Prometheus with holdfast-client=true.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: callers
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: service}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8080}]
      from:
        - namespaceSelector:
            matchLabels: {holdfast-client: "true"}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: order-service}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: order-to-services
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: order-service}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 8080}]
      to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: service}
