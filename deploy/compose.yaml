# Holdfast on one machine, published on loopback only. See docs/deploy.md.
name: holdfast

x-confined: &confined
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-service: &service
  <<: *confined
  read_only: true
  # Kafka's client unpacks its compression libraries there.
  tmpfs: ["/tmp:exec"]
  mem_limit: 1g
  # A service answers the calls that it has for up to 35 s.
  stop_grace_period: 45s
  depends_on:
    postgres: {condition: service_healthy}
    kafka: {condition: service_healthy}
  # All of the health, so that `up --wait` returns once an order would succeed.
  healthcheck:
    test:
      - CMD
      - bash
      - -c
      - >-
        exec 3<>/dev/tcp/127.0.0.1/$$SERVER_PORT &&
        printf 'GET /actuator/health HTTP/1.0\r\n\r\n' >&3 &&
        read -r _ status _ <&3 && test "$$status" = 200
    interval: 5s
    timeout: 5s
    start_period: 3m

x-environment: &environment
  SPRING_KAFKA_BOOTSTRAP_SERVERS: kafka:9092
  HOLDFAST_JWT_SECRET: ${HOLDFAST_JWT_SECRET:?run deploy/new-secrets}

services:
  order-service:
    <<: *service
    image: holdfast/order-service:0.1.0
    build: {context: .., dockerfile: deploy/Dockerfile, args: {SERVICE: order-service}}
    pull_policy: build
    ports: ["127.0.0.1:8081:8080"]
    environment:
      <<: *environment
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/orders
      SPRING_DATASOURCE_USERNAME: orders
      SPRING_DATASOURCE_PASSWORD: &orders-password ${ORDERS_PASSWORD:?run deploy/new-secrets}
      HOLDFAST_INVENTORY_URL: http://inventory-service:8080
      HOLDFAST_COUPON_URL: http://coupon-service:8080

  inventory-service:
    <<: *service
    image: holdfast/inventory-service:0.1.0
    build: {context: .., dockerfile: deploy/Dockerfile, args: {SERVICE: inventory-service}}
    pull_policy: build
    ports: ["127.0.0.1:8082:8080"]
    environment:
      <<: *environment
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/inventory
      SPRING_DATASOURCE_USERNAME: inventory
      SPRING_DATASOURCE_PASSWORD: &inventory-password ${INVENTORY_PASSWORD:?run deploy/new-secrets}

  coupon-service:
    <<: *service
    image: holdfast/coupon-service:0.1.0
    build: {context: .., dockerfile: deploy/Dockerfile, args: {SERVICE: coupon-service}}
    pull_policy: build
    ports: ["127.0.0.1:8083:8080"]
    environment:
      <<: *environment
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/coupons
      SPRING_DATASOURCE_USERNAME: coupons
      SPRING_DATASOURCE_PASSWORD: &coupons-password ${COUPONS_PASSWORD:?run deploy/new-secrets}

  postgres:
    <<: *confined
    image: postgres:18.4
    user: postgres
    command: [-c, config_file=/etc/postgresql/postgresql.conf]
    shm_size: 256m
    stop_grace_period: 60s
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/new-secrets}
      POSTGRES_INITDB_ARGS: --auth=scram-sha-256
      ORDERS_PASSWORD: *orders-password
      INVENTORY_PASSWORD: *inventory-password
      COUPONS_PASSWORD: *coupons-password
    volumes:
      - postgres:/var/lib/postgresql
      - ./servers/postgresql.conf:/etc/postgresql/postgresql.conf:ro
      - ./servers/databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    # Over TCP, on which the server that creates the databases does not listen.
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 5s
      start_period: 2m

  kafka:
    <<: *confined
    image: apache/kafka:4.3.0
    env_file: servers/kafka.env
    stop_grace_period: 60s
    ports: ["127.0.0.1:8085:8085"]
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/9092"]
      interval: 5s
      start_period: 2m

  prometheus:
    <<: *confined
    profiles: [monitoring]
    image: prom/prometheus:v3.12.0
    ports: ["127.0.0.1:9090:9090"]
    secrets: [monitor-token]
    volumes:
      - prometheus:/prometheus
      - ./prometheus:/etc/prometheus:ro

  grafana:
    <<: *confined
    profiles: [monitoring]
    image: grafana/grafana:13.0.2
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/new-secrets}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/holdfast.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes:
      - grafana:/var/lib/grafana
      - ./grafana/datasources.yml:/etc/grafana/provisioning/datasources/holdfast.yml:ro
      - ./grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/holdfast.yml:ro
      - ./grafana/holdfast.json:/etc/grafana/dashboards/holdfast.json:ro

secrets:
  monitor-token:
    environment: MONITOR_TOKEN

volumes:
  postgres:
  kafka:
  prometheus:
  grafana:
