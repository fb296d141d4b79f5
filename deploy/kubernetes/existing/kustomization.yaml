# For your own PostgreSQL, Kafka and token issuer. Replace every name that ends in .example.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: holdfast
resources: [../base, network.yaml]
images:
  - {name: holdfast/order-service, newName: registry.example/holdfast/order-service}
  - {name: holdfast/inventory-service, newName: registry.example/holdfast/inventory-service}
  - {name: holdfast/coupon-service, newName: registry.example/holdfast/coupon-service}
configMapGenerator:
  - name: holdfast
    literals:
      - SPRING_KAFKA_BOOTSTRAP_SERVERS=kafka.example:9093
      - SPRING_KAFKA_SECURITY_PROTOCOL=SASL_SSL
      - SPRING_KAFKA_PROPERTIES_SASL_MECHANISM=SCRAM-SHA-512
      - SPRING_KAFKA_PROPERTIES_SSL_TRUSTSTORE_TYPE=PEM
      - SPRING_KAFKA_PROPERTIES_SSL_TRUSTSTORE_LOCATION=/etc/holdfast/ca.crt
      - HOLDFAST_TOPICS_PREFIX=shop.
      - HOLDFAST_JWT_ISSUER_URI=https://id.example/realms/shop
      - HOLDFAST_JWT_AUDIENCE=holdfast
  - name: order-service
    behavior: merge
    literals:
      - SPRING_DATASOURCE_URL=jdbc:postgresql://orders.postgres.example:5432/orders?sslmode=verify-full&sslrootcert=/etc/holdfast/ca.crt
      - HOLDFAST_JWT_CLIENT_ID=order-service
  - name: inventory-service
    behavior: merge
    literals:
      - SPRING_DATASOURCE_URL=jdbc:postgresql://inventory.postgres.example:5432/inventory?sslmode=verify-full&sslrootcert=/etc/holdfast/ca.crt
  - name: coupon-service
    behavior: merge
    literals:
      - SPRING_DATASOURCE_URL=jdbc:postgresql://coupons.postgres.example:5432/coupons?sslmode=verify-full&sslrootcert=/etc/holdfast/ca.crt
patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value:
          name: SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG
          valueFrom: {secretKeyRef: {name: holdfast, key: KAFKA_JAAS_CONFIG}}
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: {name: ca, mountPath: /etc/holdfast, readOnly: true}
      - op: add
        path: /spec/template/spec/volumes/-
        value: {name: ca, configMap: {name: holdfast-ca}}
  - target: {kind: Deployment, name: order-service}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value:
          name: HOLDFAST_JWT_CLIENT_SECRET
          valueFrom: {secretKeyRef: {name: holdfast, key: CLIENT_SECRET}}
