# The whole pipeline on the example logs: docker compose up --build
#
#   Cowbell       http://127.0.0.1:9480      Alertmanager  http://127.0.0.1:9093
#   Grafana       http://127.0.0.1:3000      Prometheus    http://127.0.0.1:9090
#   Kafka         127.0.0.1:9092
#
# Nothing here asks for a password, so every port is published on loopback only.
name: cowbell

x-check: &check
  interval: 5s
  timeout: 15s
  retries: 12
  start_period: 60s

services:
  kafka:
    # Not 4.3 or 4.4.0: see "Kafka versions" in docs/operations.md.
    image: apache/kafka:4.2.2
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INSIDE://:19092,OUTSIDE://:9092,CONTROLLER://:19093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092,OUTSIDE://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,OUTSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:19093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      # Cowbell creates its topics, with the settings that they need.
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
    ports: ["127.0.0.1:9092:9092"]
    healthcheck:
      <<: *check
      interval: 15s
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:19092", --list]

  cowbell:
    build: .
    environment:
      COWBELL_BOOTSTRAP_SERVERS: kafka:19092
      COWBELL_ALERTMANAGER: http://alertmanager:9093
      COWBELL_PUBLIC_URL: http://127.0.0.1:9480
    ports: ["127.0.0.1:9480:9480"]
    read_only: true
    # RocksDB and the compression libraries unpack native code here.
    tmpfs: ["/tmp:exec,mode=1777"]
    depends_on:
      kafka: {condition: service_healthy}
      alertmanager: {condition: service_healthy}
    # The image brings its health check.

  # Cowbell does not page for old lines, so the examples are stamped anew at each start.
  example-logs:
    build: .
    command: [demo, --write-logs, /var/lib/cowbell]
    volumes: ["example-logs:/var/lib/cowbell"]
    healthcheck: {disable: true}
    depends_on:
      cowbell: {condition: service_healthy}

  # This image has no shell or HTTP client to run a health check with.
  fluent-bit:
    image: fluent/fluent-bit:5.1.1
    command: [--config, /etc/cowbell/compose/fluent-bit.yaml]
    environment:
      CLUSTER_NAME: demo
      NODE_NAME: examples
      KAFKA_BROKERS: kafka:19092
      LOGS_DIR: /logs
    volumes:
      - ./deploy:/etc/cowbell:ro
      - example-logs:/logs:ro
    depends_on:
      example-logs: {condition: service_completed_successfully}

  alertmanager:
    image: prom/alertmanager:v0.34.0
    command: [--config.file=/etc/cowbell/compose/alertmanager.yml, --storage.path=/alertmanager, --cluster.listen-address=]
    volumes: ["./deploy:/etc/cowbell:ro"]
    ports: ["127.0.0.1:9093:9093"]
    healthcheck:
      <<: *check
      test: [CMD, wget, -qO-, "http://127.0.0.1:9093/-/ready"]

  prometheus:
    image: prom/prometheus:v3.14.0
    command: [--config.file=/etc/cowbell/compose/prometheus.yml, --storage.tsdb.path=/prometheus]
    volumes: ["./deploy:/etc/cowbell:ro"]
    ports: ["127.0.0.1:9090:9090"]
    healthcheck:
      <<: *check
      test: [CMD, wget, -qO-, "http://127.0.0.1:9090/-/ready"]

  grafana:
    image: grafana/grafana:13.1.0
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/cowbell.json
    volumes:
      - ./deploy/compose/grafana-datasource.yml:/etc/grafana/provisioning/datasources/cowbell.yml:ro
      - ./deploy/compose/grafana-dashboards.yml:/etc/grafana/provisioning/dashboards/cowbell.yml:ro
      - ./deploy/grafana:/etc/grafana/dashboards:ro
    ports: ["127.0.0.1:3000:3000"]
    depends_on:
      prometheus: {condition: service_healthy}
    healthcheck:
      <<: *check
      test: [CMD, wget, -qO-, "http://127.0.0.1:3000/api/health"]

volumes:
  example-logs:
