apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
namePrefix: order-
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: order-service
      app.kubernetes.io/component: service
images:
  - {name: service, newName: holdfast/order-service, newTag: 0.1.0}
configMapGenerator:
  - name: service
    behavior: merge
    literals:
      - SPRING_DATASOURCE_URL=jdbc:postgresql://postgres:5432/orders
      - SPRING_DATASOURCE_USERNAME=orders
      - HOLDFAST_INVENTORY_URL=http://inventory-service:8080
      - HOLDFAST_COUPON_URL=http://coupon-service:8080
patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: SPRING_DATASOURCE_PASSWORD
            valueFrom: {secretKeyRef: {name: holdfast, key: ORDERS_PASSWORD}}
