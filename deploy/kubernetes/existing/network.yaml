# PostgreSQL, Kafka and the issuer, by port alone. Narrow it to their addresses with `to` and an ipBlock.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services-to-servers
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: service}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 5432}, {port: 9093}, {port: 443}]
