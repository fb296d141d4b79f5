# promtool test rules alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: A healthy shop raises nothing, also through a short lag
    interval: 1m
    input_series:
      - {series: 'holdfast_database_up{application="order-service"}', values: 1x10}
      - {series: 'holdfast_database_up{application="inventory-service"}', values: 1x10}
      - {series: 'holdfast_database_up{application="coupon-service"}', values: 1x10}
      - {series: 'holdfast_kafka_up{application="order-service"}', values: 1x10}
      - {series: 'holdfast_relay_heartbeat_age_seconds{application="order-service"}', values: 1x10}
      - {series: 'holdfast_consumer_lag{application="order-service"}', values: 0x8 900 400}
      - {series: 'holdfast_problems_total{application="order-service", code="INTERNAL_SERVER_ERROR"}', values: 3x10}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 10m, exp_samples: []}

  - name: Kafka's outage is one alert, and not one more for each relay and consumer
    interval: 1m
    input_series:
      - {series: 'holdfast_database_up{application="order-service"}', values: 1x10}
      - {series: 'holdfast_database_up{application="inventory-service"}', values: 1x10}
      - {series: 'holdfast_database_up{application="coupon-service"}', values: 1x10}
      - {series: 'holdfast_kafka_up{application="order-service"}', values: 0x10}
      - {series: 'holdfast_relay_heartbeat_age_seconds{application="order-service"}', values: 0+60x10}
      - {series: 'holdfast_consumer_up{application="order-service"}', values: 0x10}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS)
        eval_time: 10m
        exp_samples: [{labels: '{alertname="HoldfastKafkaDown"}', value: 1}]

  - name: Each other fault raises its own alert, once for two replicas
    interval: 30s
    input_series:
      - {series: 'holdfast_database_up{application="order-service"}', values: 1x20}
      - {series: 'holdfast_database_up{application="inventory-service"}', values: 0x20}
      - {series: 'holdfast_kafka_up{application="order-service"}', values: 1x20}
      - {series: 'holdfast_database_outdated{application="order-service"}', values: 1x20}
      - {series: 'holdfast_relay_heartbeat_age_seconds{application="order-service"}', values: 0+30x20}
      - {series: 'holdfast_consumer_up{application="order-service"}', values: 0x20}
      - {series: 'holdfast_consumer_lag{application="order-service"}', values: 5x20}
      - {series: 'holdfast_unsettled_oldest_age_seconds{application="order-service"}', values: 0+30x20}
      - {series: 'holdfast_dead_letters{application="order-service", instance="a"}', values: 2x20}
      - {series: 'holdfast_dead_letters{application="order-service", instance="b"}', values: 2x20}
      - {series: 'holdfast_problems_total{application="order-service", code="BUSY"}', values: 0+9x20}
      - {series: 'holdfast_problems_total{application="order-service", code="INTERNAL_SERVER_ERROR"}', values: 0x15 1x4}
    promql_expr_test:
      - expr: count by (alertname, application) (ALERTS{alertstate="firing"})
        eval_time: 10m
        exp_samples:
          - {labels: '{alertname="HoldfastServiceDown", application="coupon-service"}', value: 1}
          - {labels: '{alertname="HoldfastDatabaseDown", application="inventory-service"}', value: 1}
          - {labels: '{alertname="HoldfastDatabaseOlderThanKafka", application="order-service"}', value: 1}
          - {labels: '{alertname="HoldfastRelayStalled", application="order-service"}', value: 1}
          - {labels: '{alertname="HoldfastConsumerStopped", application="order-service"}', value: 1}
          - {labels: '{alertname="HoldfastConsumerBehind", application="order-service"}', value: 1}
          - {labels: '{alertname="HoldfastOrdersUnsettled"}', value: 1}
          - {labels: '{alertname="HoldfastDeadLetters", application="order-service"}', value: 1}
          - {labels: '{alertname="HoldfastBusy", application="order-service"}', value: 1}
          - {labels: '{alertname="HoldfastCallsFail", application="order-service"}', value: 1}

  - name: A refund may wait for a day
    interval: 1m
    input_series:
      - {series: 'holdfast_refunds_due{application="order-service"}', values: 3x1500}
    alert_rule_test:
      - {alertname: HoldfastRefundsDue, eval_time: 23h, exp_alerts: []}
      - alertname: HoldfastRefundsDue
        eval_time: 25h
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Refunds have been due for a whole day, 3 of them now.
              runbook: docs/operations.md#refunds-stay-due
