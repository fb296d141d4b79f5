# What the three services have in common. Each one's folder puts its name in front.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
configMapGenerator:
  - name: service
