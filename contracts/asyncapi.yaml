# Written by contracts/regenerate, from the code.
asyncapi: 3.0.0
info:
  title: Holdfast events
  version: '1'
  description: CloudEvents 1.0 in Kafka's binary mode. Delivery is at least once, and a repeat keeps its `ce_id`.
    Topics are not ordered against each other. Ignore fields and types that you don't know. A field with no value
    is left out. A deployment may put a prefix before the topics' names.
defaultContentType: application/json
servers:
  local:
    host: localhost:8085
    protocol: kafka
    description: The broker of `./holdfast up`.
channels:
  orders:
    address: holdfast.orders
    messages:
      OrderPlaced:
        name: holdfast.order.placed.v1
        description: The order is stored, and its saga begins.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.placed.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.placed.v1.json
      OrderReserved:
        name: holdfast.order.reserved.v1
        description: Stock and coupon are held until `expiresAt`.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.reserved.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.reserved.v1.json
      OrderRejected:
        name: holdfast.order.rejected.v1
        description: The order was refused.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.rejected.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.rejected.v1.json
      OrderUpdated:
        name: holdfast.order.updated.v1
        description: The charges or the hold changed, or a payment or refund was recorded.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.updated.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.updated.v1.json
      OrderConfirmed:
        name: holdfast.order.confirmed.v1
        description: The order is paid.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.confirmed.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.confirmed.v1.json
      OrderCancelled:
        name: holdfast.order.cancelled.v1
        description: The order is cancelled, and what it held is being given back.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.cancelled.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.cancelled.v1.json
      OrderExpired:
        name: holdfast.order.expired.v1
        description: The hold ended unpaid, and what the order held is being given back.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.expired.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.expired.v1.json
      OrderShipped:
        name: holdfast.order.shipped.v1
        description: The order is shipped.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.shipped.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.shipped.v1.json
      OrderReturned:
        name: holdfast.order.returned.v1
        description: Units are taken out of the order. If that cancels it, `order.cancelled` follows at the same
          version.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.returned.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.returned.v1.json
      OrderRefundDue:
        name: holdfast.order.refund-due.v1
        description: Money must be paid back. It is sent once for each refund, at the version of its cause.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.order.refund-due.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.order.refund-due.v1.json
  inventory:
    address: holdfast.inventory
    messages:
      StockReserved:
        name: holdfast.stock.reserved.v1
        description: Every line is held and priced. It repeats what coupon-service needs of the order, which therefore
          has nothing to join.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.stock.reserved.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.stock.reserved.v1.json
      StockRejected:
        name: holdfast.stock.rejected.v1
        description: Inventory refused the order, and holds nothing for it.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.stock.rejected.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.stock.rejected.v1.json
      StockReleased:
        name: holdfast.stock.released.v1
        description: Nothing is held for the order, and nothing will be.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.stock.released.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.stock.released.v1.json
      StockMoved:
        name: holdfast.stock.moved.v1
        description: Every shipment and return up to this version is in the stock figures.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.stock.moved.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.stock.moved.v1.json
  coupons:
    address: holdfast.coupons
    messages:
      CouponRedeemed:
        name: holdfast.coupon.redeemed.v1
        description: The order uses the coupon. This repeats the prices, because it may reach order-service before
          `stock.reserved` does.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.coupon.redeemed.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.coupon.redeemed.v1.json
      CouponRejected:
        name: holdfast.coupon.rejected.v1
        description: The coupon does not fit the order.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.coupon.rejected.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.coupon.rejected.v1.json
      CouponReleased:
        name: holdfast.coupon.released.v1
        description: No coupon is used by the order, and none will be.
        headers:
          type: object
          allOf:
          - $ref: '#/components/schemas/Headers'
          properties:
            ce_type:
              const: holdfast.coupon.released.v1
        bindings:
          kafka:
            key:
              $ref: '#/components/schemas/Key'
        payload:
          schemaFormat: application/schema+json;version=draft-07
          schema:
            $ref: schemas/holdfast.coupon.released.v1.json
operations:
  orders:
    action: send
    channel:
      $ref: '#/channels/orders'
  inventory:
    action: send
    channel:
      $ref: '#/channels/inventory'
  coupons:
    action: send
    channel:
      $ref: '#/channels/coupons'
components:
  schemas:
    Key:
      type: string
      format: uuid
      description: The order's id.
    Headers:
      type: object
      properties:
        ce_specversion:
          type: string
          const: '1.0'
        ce_id:
          type: string
          format: uuid
          description: The same in every repeat of the event.
        ce_source:
          type: string
          description: The service that wrote it, such as `/holdfast/order-service`.
        ce_type:
          type: string
        ce_time:
          type: string
          format: date-time
        content-type:
          type: string
          const: application/json
        traceparent:
          type: string
          description: The W3C trace context, if the request was traced.
        tracestate:
          type: string
          description: Goes with `traceparent`, if the request had one.
        ce_traceparent:
          type: string
          description: The same as `traceparent`, for CloudEvents' tracing extension.
        ce_tracestate:
          type: string
          description: The same as `tracestate`.
      required: [ce_specversion, ce_id, ce_source, ce_type, ce_time, content-type]
