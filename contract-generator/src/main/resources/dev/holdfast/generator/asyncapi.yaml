asyncapi: 3.0.0
info:
  title: Holdfast events
  version: "1"
  description: >-
    CloudEvents 1.0 in Kafka's binary mode. Delivery is at least once, and a repeat keeps its `ce_id`. Topics are not ordered against
    each other. Ignore fields and types that you don't know. A field with no value is left out. A deployment may put a prefix before
    the topics' names.
defaultContentType: application/json
servers:
  local:
    host: localhost:8085
    protocol: kafka
    description: The broker of `./holdfast up`.
channels: {}
operations: {}
components:
  schemas:
    Key:
      type: string
      format: uuid
      description: The order's id.
    Headers:
      type: object
      properties:
        ce_specversion: {type: string, const: "1.0"}
        ce_id: {type: string, format: uuid, description: The same in every repeat of the event.}
        ce_source: {type: string, description: "The service that wrote it, such as `/holdfast/order-service`."}
        ce_type: {type: string}
        ce_time: {type: string, format: date-time}
        content-type: {type: string, const: application/json}
        traceparent: {type: string, description: "The W3C trace context, if the request was traced."}
        tracestate: {type: string, description: "Goes with `traceparent`, if the request had one."}
        ce_traceparent: {type: string, description: "The same as `traceparent`, for CloudEvents' tracing extension."}
        ce_tracestate: {type: string, description: "The same as `tracestate`."}
      required: [ce_specversion, ce_id, ce_source, ce_type, ce_time, content-type]
