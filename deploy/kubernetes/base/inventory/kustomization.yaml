apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
namePrefix: inventory-
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: inventory-service
      app.kubernetes.io/component: service
images:
  - {name: service, newName: holdfast/inventory-service, newTag: 0.1.0}
configMapGenerator:
  - name: service
    behavior: merge
    literals:
      - SPRING_DATASOURCE_URL=jdbc:postgresql://postgres:5432/inventory
      - SPRING_DATASOURCE_USERNAME=inventory
patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: SPRING_DATASOURCE_PASSWORD
            valueFrom: {secretKeyRef: {name: holdfast, key: INVENTORY_PASSWORD}}
