# What all three services run with. Environment variables override any of it.
server:
  tomcat:
    accept-count: 2048
    # Leaves it to WebConfiguration, which goes by the heap.
    max-connections: 0
    max-keep-alive-requests: -1
    connection-timeout: 10s
    keep-alive-timeout: 75s
    processor-cache: 2048

spring:
  main.banner-mode: "off"
  # A request waits for its group commit and its saga on a virtual thread, which costs no OS thread.
  threads.virtual.enabled: true
  # Longer than the longest wait that a caller may ask for.
  lifecycle.timeout-per-shutdown-phase: 35s
  autoconfigure.exclude:
    - org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    servlet.load-on-startup: 1
  servlet.multipart.enabled: false
  # JdbcClient and Spring Data translate their own exceptions, so a repository needs no proxy.
  persistence.exceptiontranslation.enabled: false

  datasource.hikari:
    maximum-pool-size: 16
    minimum-idle: 4
    connection-timeout: 3000
    validation-timeout: 1000
    # A cached plan that was made while a table was empty would scan all of it during the first
    # minute of a drop. Transactions.runBatch has another remedy for the hot path.
    connection-init-sql: >-
      SET statement_timeout = '30s'; SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s';
      SET plan_cache_mode = force_custom_plan; SET random_page_cost = 1.1; SET jit = off
    data-source-properties:
      ApplicationName: ${spring.application.name}
      socketTimeout: 120
      tcpKeepAlive: true
      # The server's error details quote rows, and with them customers' data.
      logServerErrorDetail: false
  flyway.locations: classpath:db/platform, classpath:db/migration
  jpa:
    open-in-view: false
    hibernate.ddl-auto: none

  kafka:
    producer:
      acks: all
      key-serializer: org.apache.kafka.common.serialization.ByteArraySerializer
      value-serializer: org.apache.kafka.common.serialization.ByteArraySerializer
      batch-size: 256KB
      properties:
        enable.idempotence: true
        # The relay flushes whatever a request is waiting for.
        linger.ms: 25
        max.block.ms: 10000
        request.timeout.ms: 10000
        delivery.timeout.ms: 30000
    consumer:
      auto-offset-reset: earliest
      enable-auto-commit: false
      max-poll-records: 2000
      fetch-max-wait: 1s
      key-deserializer: org.apache.kafka.common.serialization.ByteArrayDeserializer
      value-deserializer: org.apache.kafka.common.serialization.ByteArrayDeserializer
      properties:
        # A killed replica's partitions stall for this long. It is the least that brokers allow by default.
        session.timeout.ms: 6000
        heartbeat.interval.ms: 1000
        allow.auto.create.topics: false
    properties:
      enable.metrics.push: false

management:
  endpoints.web.exposure.include: health, prometheus
  endpoint.health:
    show-components: always
    probes.enabled: true
    # Not Kafka: while it is down, orders are still taken, and decided later.
    group.readiness.include: readinessState, db, offsets
  metrics:
    tags.application: ${spring.application.name}
    distribution.slo.http.server.requests: 10ms, 25ms, 50ms, 100ms, 250ms, 500ms, 1s, 2500ms, 10s
    # It would miss the direct routes. holdfast.requests.in.flight has them all.
    enable.http.server.requests.active: false

# Read only if an OTLP endpoint is set.
otel:
  service.name: ${spring.application.name}
  exporter.otlp.protocol: http/protobuf
  metrics.exporter: none
  logs.exporter: none

# A line's order and trace, in the plain format too.
logging.pattern.correlation: "%esb(%kvp{NONE})"
logging.group.events: dev.holdfast.platform.outbox.OutboxPublisher
logging.level:
  # At info it quotes a malformed header, which may hold a token.
  org.apache.coyote.http11.Http11Processor: warn
  org.apache.kafka: error
  io.debezium: warn
  # These warn of the connector's subclass and of the outbox's column defaults, which are as intended.
  io.debezium.snapshot: error
  io.debezium.connector.postgresql.connection.PostgresDefaultValueConverter: error
  # These repeat the cause of a failed start, which is reported once at the end.
  org.springframework.boot.web.server.servlet.context: error
  org.springframework.boot.tomcat.servlet.DeferredServletContainerInitializers: "off"
  org.flywaydb: warn
  org.hibernate: warn
