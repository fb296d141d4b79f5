global:
  scrape_interval: 10s
  evaluation_interval: 10s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: holdfast
    metrics_path: /actuator/prometheus
    authorization:
      credentials_file: /run/secrets/monitor-token
    static_configs:
      - targets: ["order-service:8080", "inventory-service:8080", "coupon-service:8080"]
