# Each alert's runbook is a section of docs/operations.md. alerts.test.yml shows when they fire.
# A gauge that is read from a database is the same on every replica, hence max and not sum.
groups:
  - name: holdfast
    rules:
      - alert: HoldfastServiceDown
        expr: >-
          absent(holdfast_database_up{application="order-service"})
          or absent(holdfast_database_up{application="inventory-service"})
          or absent(holdfast_database_up{application="coupon-service"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No instance of {{ $labels.application }} can be scraped.
          runbook: docs/operations.md#a-service-is-down

      - alert: HoldfastDatabaseDown
        expr: max by (application) (holdfast_database_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The database of {{ $labels.application }} does not answer.
          runbook: docs/operations.md#postgresql-is-down

      - alert: HoldfastDatabaseOlderThanKafka
        expr: max by (application) (holdfast_database_outdated) == 1
        labels: {severity: critical}
        annotations:
          summary: The database of {{ $labels.application }} has gone back in time, so the service has stopped its work.
          runbook: docs/operations.md#the-database-is-older-than-kafka

      - alert: HoldfastKafkaDown
        expr: max(holdfast_kafka_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Kafka answers none of the services, so no order is decided.
          runbook: docs/operations.md#kafka-is-down

      - alert: HoldfastRelayStalled
        expr: >-
          max by (application) (holdfast_relay_heartbeat_age_seconds) > 15
          unless on () max(holdfast_kafka_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The events of {{ $labels.application }} do not reach Kafka.
          runbook: docs/operations.md#the-relay-is-stalled

      - alert: HoldfastConsumerStopped
        expr: holdfast_consumer_up == 0 unless on () max(holdfast_kafka_up) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The consumer of {{ $labels.application }} on {{ $labels.instance }} is not running.
          runbook: docs/operations.md#the-consumer-is-stopped-or-behind

      - alert: HoldfastConsumerBehind
        expr: max by (application) (holdfast_consumer_lag) > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.application }} is behind by {{ $value }} events."
          runbook: docs/operations.md#the-consumer-is-stopped-or-behind

      - alert: HoldfastOrdersUnsettled
        expr: max(holdfast_unsettled_oldest_age_seconds) > 60
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: An order has waited {{ $value | humanizeDuration }} for inventory or coupon.
          runbook: docs/operations.md#orders-stay-undecided-or-unsettled

      - alert: HoldfastDeadLetters
        expr: max by (application) (holdfast_dead_letters) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.application }} has parked {{ $value }} events."
          runbook: docs/operations.md#dead-letters

      - alert: HoldfastBusy
        expr: sum by (application) (rate(holdfast_problems_total{code="BUSY"}[1m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.application }} keeps refusing calls as busy."
          runbook: docs/operations.md#calls-are-refused-as-busy

      - alert: HoldfastCallsFail
        expr: sum by (application) (increase(holdfast_problems_total{code="INTERNAL_SERVER_ERROR"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.application }} has answered with 500."
          runbook: docs/operations.md#calls-fail-with-500

      - alert: HoldfastRefundsDue
        expr: max(holdfast_refunds_due) > 0
        for: 1d
        labels: {severity: warning}
        annotations:
          summary: Refunds have been due for a whole day, {{ $value }} of them now.
          runbook: docs/operations.md#refunds-stay-due
