# Hands Compose's PostgreSQL and Kafka settings to the Kubernetes trial.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: postgres
    files: [postgresql.conf, databases.sql]
  - name: kafka
    envs: [kafka.env]
