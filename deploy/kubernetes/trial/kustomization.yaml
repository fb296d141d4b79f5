# For trying Holdfast out: one PostgreSQL and one Kafka in the cluster, and tokens signed with a shared secret.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: holdfast
resources: [../base, ../../servers, postgres.yaml, kafka.yaml, network.yaml]
configMapGenerator:
  - name: holdfast
    literals:
      - SPRING_KAFKA_BOOTSTRAP_SERVERS=kafka:9092
patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value:
          name: HOLDFAST_JWT_SECRET
          valueFrom: {secretKeyRef: {name: holdfast, key: HOLDFAST_JWT_SECRET}}
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
