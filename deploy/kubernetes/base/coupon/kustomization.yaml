apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
namePrefix: coupon-
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: coupon-service
      app.kubernetes.io/component: service
images:
  - {name: service, newName: holdfast/coupon-service, newTag: 0.1.0}
configMapGenerator:
  - name: service
    behavior: merge
    literals:
      - SPRING_DATASOURCE_URL=jdbc:postgresql://postgres:5432/coupons
      - SPRING_DATASOURCE_USERNAME=coupons
patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: SPRING_DATASOURCE_PASSWORD
            valueFrom: {secretKeyRef: {name: holdfast, key: COUPONS_PASSWORD}}
