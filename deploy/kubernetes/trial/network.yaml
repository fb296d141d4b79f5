apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services-to-servers
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: service}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 5432}, {port: 9092}]
      to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: server}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: servers
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: server}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: 5432}, {port: 9092}]
      from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: service}
    # The broker also calls itself, at the address that it advertises.
    - ports: [{port: 9092}]
      from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: kafka}
  egress:
    - ports: [{port: 9092}]
      to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: kafka}
