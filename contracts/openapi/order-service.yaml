# Written by contracts/regenerate, from the code.
openapi: 3.1.0
info:
  title: Holdfast order-service
  version: '1'
  description: 'Money is an integer in minor units, beside an ISO 4217 `currency`. An end time is exclusive. Input
    is strict: an unknown field or query parameter is refused. Answers may gain fields, and problems may gain codes.
    `docs/conventions.md` has the limits on input, and more on tokens, keys and lists.'
servers:
- url: /
security:
- token: []
paths:
  /orders:
    get:
      operationId: listOrders
      summary: Lists orders, newest first
      description: A token without a scope sees its own.
      tags: [orders]
      parameters:
      - name: status
        in: query
        schema:
          $ref: '#/components/schemas/OrderStatus'
      - name: customerId
        in: query
        schema:
          type: string
      - name: reference
        in: query
        schema:
          type: string
      - name: refundDue
        in: query
        description: Whether the order has a refund that is `DUE`.
        schema:
          type: boolean
      - name: limit
        in: query
        description: The most items that the page may have.
        schema:
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          default: 50
      - name: cursor
        in: query
        description: The `nextCursor` of the page before.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrderPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          description: |
            - `FORBIDDEN`: The token may not see this `customerId`.
          x-codes: [FORBIDDEN]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
    post:
      operationId: placeOrder
      summary: Places an order
      description: All its lines are reserved, or none, at the catalogue's prices. A 409 has the `orderId`, and
        means that nothing is held for it.
      tags: [orders]
      parameters:
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters. A repeat with the same key gets the first outcome, even a refusal.
        schema:
          type: string
        required: true
      - name: Prefer
        in: header
        description: '`wait=N` waits up to N seconds for the other services: 10 by default, and at most 30. `respond-async`
          does not wait.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlaceRequest'
      responses:
        '201':
          description: Stock and coupon are held until `expiresAt`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
          headers:
            Location:
              description: The path of the order.
              required: true
              schema:
                type: string
        '202':
          description: It is stored, but not `settled` yet. Repeat the call.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
          headers:
            Location:
              description: The path of the order.
              required: true
              schema:
                type: string
        '400':
          description: |
            - `INVALID_REQUEST`: `field` names what is wrong.
            - `IDEMPOTENCY_KEY_MISSING`: The key is needed, or was sent empty.
          x-codes: [INVALID_REQUEST, IDEMPOTENCY_KEY_MISSING]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          description: |
            - `FORBIDDEN`: Only `storefront` may name a `customerId`.
          x-codes: [FORBIDDEN]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `PRODUCT_NOT_FOUND`: No product has this SKU.
            - `INSUFFICIENT_STOCK`: Too few units are available.
            - `NOT_ON_SALE`: The product is not on sale now.
            - `PURCHASE_LIMIT_REACHED`: The customer may not buy this many units of the product.
            - `MIXED_CURRENCIES`: The products are priced in different currencies.
            - `AMOUNT_TOO_LARGE`: The amount is above 2^53-1 minor units.
            - `PRICE_CHANGED`: The total is not the expected total.
            - `COUPON_NOT_FOUND`: The customer has no such coupon.
            - `COUPON_ALREADY_USED`: The coupon is already used.
            - `COUPON_EXPIRED`: The coupon has expired.
            - `COUPON_NOT_STARTED`: The coupon is not valid yet.
            - `COUPON_MINIMUM_NOT_MET`: The subtotal is below the coupon's minimum.
            - `COUPON_NOT_APPLICABLE`: The coupon does not apply to this currency or to any of these products.
            - `COUPON_SOLD_OUT`: Every coupon of this code has been claimed.
            - `COUPON_LIMIT_REACHED`: The customer has claimed this coupon as often as allowed.
            - `TIMED_OUT`: The order got no decision in time.
            - `ORDER_CANCELLED`: It was cancelled before its decision.
          x-codes: [PRODUCT_NOT_FOUND, INSUFFICIENT_STOCK, NOT_ON_SALE, PURCHASE_LIMIT_REACHED, MIXED_CURRENCIES,
            AMOUNT_TOO_LARGE, PRICE_CHANGED, COUPON_NOT_FOUND, COUPON_ALREADY_USED, COUPON_EXPIRED, COUPON_NOT_STARTED,
            COUPON_MINIMUM_NOT_MET, COUPON_NOT_APPLICABLE, COUPON_SOLD_OUT, COUPON_LIMIT_REACHED, TIMED_OUT, ORDER_CANCELLED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |
            - `IDEMPOTENCY_KEY_REUSED`: The key was used for a different request.
          x-codes: [IDEMPOTENCY_KEY_REUSED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}:
    get:
      operationId: getOrder
      summary: Reads an order
      description: Its customer may, and so may any scope.
      tags: [orders]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: There is no such order, or it is another's.
          x-codes: [ORDER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}/cancel:
    post:
      operationId: cancelOrder
      summary: Cancels an order, and gives its stock and coupon back
      description: Its customer may, and so may `storefront`. An order that has already ended is answered unchanged.
      tags: [orders]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      - name: Prefer
        in: header
        description: '`wait=N` waits up to N seconds for the other services: 10 by default, and at most 30. `respond-async`
          does not wait.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CancelRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
        '202':
          description: It is stored, but not `settled` yet. Repeat the call.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
          headers:
            Location:
              description: The path of the order.
              required: true
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          description: |
            - `FORBIDDEN`: This cancel needs the scope `storefront`.
          x-codes: [FORBIDDEN]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: There is no such order, or it is another's.
          x-codes: [ORDER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `ORDER_PAID`: The order is paid, and `refund` is not true.
            - `ORDER_SHIPPED`: Take a return instead.
          x-codes: [ORDER_PAID, ORDER_SHIPPED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}/charges:
    put:
      operationId: setCharges
      summary: Replaces an order's tax, shipping and other charges
      description: It needs the scope `storefront`.
      tags: [orders]
      security:
      - token: [storefront]
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChargesRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: There is no such order.
          x-codes: [ORDER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `AMOUNT_TOO_LARGE`: The amount is above 2^53-1 minor units.
            - `ORDER_NOT_RESERVED`: The order is not `RESERVED`.
          x-codes: [AMOUNT_TOO_LARGE, ORDER_NOT_RESERVED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}/confirm:
    post:
      operationId: confirmOrder
      summary: Records a payment, and confirms the order if that matches its total
      description: A payment that gets a 409 is recorded too, with a refund whose id is the problem's `refundId`.
        The same reference again gets the same answer. `storefront` may confirm only a total of 0. It needs the
        scope `payments` or `storefront`.
      tags: [orders]
      security:
      - token: [payments]
      - token: [storefront]
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: There is no such order.
          x-codes: [ORDER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `AMOUNT_MISMATCH`: The total differs. The order stays payable.
            - `ALREADY_PAID`: Another payment was accepted.
            - `ORDER_EXPIRED`: The hold has ended.
            - `ORDER_CANCELLED`: The order was cancelled.
            - `ORDER_NOT_RESERVED`: The order is pending or rejected.
          x-codes: [AMOUNT_MISMATCH, ALREADY_PAID, ORDER_EXPIRED, ORDER_CANCELLED, ORDER_NOT_RESERVED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |
            - `PAYMENT_REFERENCE_REUSED`: It had another amount before.
          x-codes: [PAYMENT_REFERENCE_REUSED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}/extend:
    post:
      operationId: extendHold
      summary: Holds an order until at least so many seconds from now
      description: It needs the scope `storefront` or `payments`.
      tags: [orders]
      security:
      - token: [storefront]
      - token: [payments]
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExtendRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: There is no such order.
          x-codes: [ORDER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `ORDER_NOT_RESERVED`: The order is not `RESERVED`.
          x-codes: [ORDER_NOT_RESERVED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}/refunds/{refundId}/paid:
    post:
      operationId: markRefundPaid
      summary: Records that a refund has been paid back
      description: It needs the scope `payments`.
      tags: [orders]
      security:
      - token: [payments]
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      - name: refundId
        in: path
        schema:
          type: string
          format: uuid
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: There is no such order.
            - `REFUND_NOT_FOUND`: The order has no such refund.
          x-codes: [ORDER_NOT_FOUND, REFUND_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}/returns:
    post:
      operationId: takeReturn
      summary: Takes units out of a paid or shipped order
      description: Taking the last one before shipping cancels it. It needs the scope `warehouse`.
      tags: [orders]
      security:
      - token: [warehouse]
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters. A repeat with the same key gets the first outcome, even a refusal.
        schema:
          type: string
        required: true
      - name: Prefer
        in: header
        description: '`wait=N` waits up to N seconds for the other services: 10 by default, and at most 30. `respond-async`
          does not wait.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReturnRequest'
      responses:
        '201':
          description: The return is taken.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReturnReceipt'
        '202':
          description: It is stored, but not `settled` yet. Repeat the call.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReturnReceipt'
          headers:
            Location:
              description: The path of the order.
              required: true
              schema:
                type: string
        '400':
          description: |
            - `INVALID_REQUEST`: `field` names what is wrong.
            - `IDEMPOTENCY_KEY_MISSING`: The key is needed, or was sent empty.
          x-codes: [INVALID_REQUEST, IDEMPOTENCY_KEY_MISSING]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: There is no such order.
          x-codes: [ORDER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `ORDER_NOT_CONFIRMED`: The order is neither paid nor shipped.
            - `RETURN_EXCEEDS_ORDER`: Fewer units or charges are left.
          x-codes: [ORDER_NOT_CONFIRMED, RETURN_EXCEEDS_ORDER]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |
            - `IDEMPOTENCY_KEY_REUSED`: The key was used for a different request.
          x-codes: [IDEMPOTENCY_KEY_REUSED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}/ship:
    post:
      operationId: shipOrder
      summary: Ships a paid order
      description: Its units leave both `reserved` and `onHand`. It needs the scope `warehouse`.
      tags: [orders]
      security:
      - token: [warehouse]
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      - name: Prefer
        in: header
        description: '`wait=N` waits up to N seconds for the other services: 10 by default, and at most 30. `respond-async`
          does not wait.'
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
        '202':
          description: It is stored, but not `settled` yet. Repeat the call.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
          headers:
            Location:
              description: The path of the order.
              required: true
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: There is no such order.
          x-codes: [ORDER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `ORDER_NOT_CONFIRMED`: The order is neither paid nor shipped.
          x-codes: [ORDER_NOT_CONFIRMED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /orders/{id}/timeline:
    get:
      operationId: getTimeline
      summary: Gathers what each service knows of an order, with times
      description: An order that only the others know, as after a restore gone wrong, is shown all the same. It
        needs the scope `admin`.
      tags: [orders]
      security:
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Gathered'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `ORDER_NOT_FOUND`: No service that answered knows the order.
          x-codes: [ORDER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /overview:
    get:
      operationId: getOverview
      summary: Gathers the totals and the health of all three services
      description: One that is slow or down is `FAILED`, and hides no other. It needs the scope `monitor`.
      tags: [overview]
      security:
      - token: [monitor]
      - token: [admin]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Gathered'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /facts:
    get:
      operationId: getFacts
      summary: Reads this service's part of the overview
      description: It needs the scope `monitor`.
      tags: [facts]
      security:
      - token: [monitor]
      - token: [admin]
      parameters:
      - name: Budget-Millis
        in: header
        description: 'How long it may take: 2,000 by default, and at most 30,000.'
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrderTotalsSummary'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '503':
          description: |
            - `BUSY`: The service is overloaded, and stored nothing.
            - `UNAVAILABLE`: The database or the token's issuer did not answer. Repeat the call.
            - `TIMEOUT`: The database did not answer in time.
          x-codes: [BUSY, UNAVAILABLE, TIMEOUT]
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /facts/orders/{id}:
    get:
      operationId: getOrderFacts
      summary: Reads this service's part of an order's timeline
      description: It needs the scope `monitor`.
      tags: [facts]
      security:
      - token: [monitor]
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      - name: Budget-Millis
        in: header
        description: 'How long it may take: 2,000 by default, and at most 30,000.'
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrderLane'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '503':
          description: |
            - `BUSY`: The service is overloaded, and stored nothing.
            - `UNAVAILABLE`: The database or the token's issuer did not answer. Repeat the call.
            - `TIMEOUT`: The database did not answer in time.
          x-codes: [BUSY, UNAVAILABLE, TIMEOUT]
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        default:
          $ref: '#/components/responses/OtherProblem'
  /audit:
    get:
      operationId: audit
      summary: Checks this service's own data
      description: It reads one snapshot, so traffic raises no false alarm. It needs the scope `monitor`.
      tags: [audit]
      security:
      - token: [monitor]
      - token: [admin]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditReport'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /dead-letters:
    get:
      operationId: listDeadLetters
      summary: Lists the events that could not be read or applied
      description: It needs the scope `admin`.
      tags: [dead-letters]
      security:
      - token: [admin]
      parameters:
      - name: limit
        in: query
        description: The most items that the page may have.
        schema:
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          default: 50
      - name: cursor
        in: query
        description: The `nextCursor` of the page before.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadLetterPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /dead-letters/{id}:
    delete:
      operationId: discardDeadLetter
      summary: Removes a dead letter without applying it
      description: It needs the scope `admin`.
      tags: [dead-letters]
      security:
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `DEAD_LETTER_NOT_FOUND`: There is no such dead letter.
          x-codes: [DEAD_LETTER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /dead-letters/{id}/replay:
    post:
      operationId: replayDeadLetter
      summary: Applies a dead letter's event, and removes the letter in the same transaction
      description: It needs the scope `admin`.
      tags: [dead-letters]
      security:
      - token: [admin]
      parameters:
      - name: id
        in: path
        schema:
          type: string
          format: uuid
        required: true
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `DEAD_LETTER_NOT_FOUND`: There is no such dead letter.
          x-codes: [DEAD_LETTER_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `REPLAY_FAILED`: It failed again, and stays parked.
          x-codes: [REPLAY_FAILED]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: '`sub` is the customer. `scope` lists scopes with spaces between them, and `admin` counts as
        all.'
  responses:
    Invalid:
      description: |
        - `INVALID_REQUEST`: `field` names what is wrong.
      x-codes: [INVALID_REQUEST]
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unauthorized:
      description: |
        - `UNAUTHORIZED`: There is no valid token.
      x-codes: [UNAUTHORIZED]
      headers:
        WWW-Authenticate:
          description: '`Bearer`.'
          required: true
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Forbidden:
      description: |
        - `FORBIDDEN`: The token lacks the scope.
      x-codes: [FORBIDDEN]
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unavailable:
      description: |
        - `BUSY`: The service is overloaded, and stored nothing.
        - `UNAVAILABLE`: The database or the token's issuer did not answer. Repeat the call.
      x-codes: [BUSY, UNAVAILABLE]
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    OtherProblem:
      description: |
        - `NOT_FOUND`: The path is that of no route.
        - `NOT_ACCEPTABLE`: The call cannot answer in a type that `Accept` allows.
        - `REQUEST_TIMEOUT`: The body came too slowly.
        - `CONTENT_TOO_LARGE`: The body is too large.
        - `UNSUPPORTED_MEDIA_TYPE`: The call does not read this `Content-Type`.
        - `INTERNAL_SERVER_ERROR`: A fault in Holdfast. The service's log has the cause.
      x-codes: [NOT_FOUND, NOT_ACCEPTABLE, REQUEST_TIMEOUT, CONTENT_TOO_LARGE, UNSUPPORTED_MEDIA_TYPE, INTERNAL_SERVER_ERROR]
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    Problem:
      type: object
      description: An RFC 9457 problem.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          format: int32
        code:
          type: string
          description: What to branch on. A code never changes, but there may be new ones.
        detail:
          type: string
          description: For people.
        field:
          type: string
          description: The part of the request that is wrong.
        sku:
          type: string
          description: The product that is to blame.
        orderId:
          type: string
          format: uuid
          description: The order that was refused.
        refundId:
          type: string
          format: uuid
          description: The refund of a payment that the order could not accept.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/LineError'
      required: [type, title, status, code, detail]
    LineError:
      type: object
      description: What is wrong with one line of an imported file.
      properties:
        line:
          type: integer
          format: int32
        detail:
          type: string
      required: [line, detail]
    AuditReport:
      type: object
      properties:
        ok:
          type: boolean
        checked:
          type: integer
          format: int64
        violations:
          type: array
          items:
            $ref: '#/components/schemas/Violation'
      required: [ok, checked, violations]
    CancelRequest:
      type: object
      description: How to cancel.
      properties:
        refund:
          type: [boolean, 'null']
          description: 'For `storefront`: cancel a paid order too, and owe what is left of its payment.'
        customerId:
          type: [string, 'null']
          description: 'For `storefront`: cancel only if the order is this customer''s.'
      additionalProperties: false
    Charge:
      type: object
      description: Tax, shipping or the like, added to an order's total.
      properties:
        name:
          type: string
        amount:
          type: integer
          format: int64
      required: [name, amount]
    ChargesRequest:
      type: object
      properties:
        charges:
          type: array
          items:
            $ref: '#/components/schemas/RequestedCharge'
      required: [charges]
      additionalProperties: false
    ConfirmRequest:
      type: object
      properties:
        paymentReference:
          type: string
        amount:
          type: integer
          format: int64
        currency:
          type: string
      required: [paymentReference, amount, currency]
      additionalProperties: false
    DeadLetter:
      type: object
      description: 'As an operator sees it: the bytes as text, and only the start of long ones.'
      properties:
        id:
          type: string
          format: uuid
        topic:
          type: string
        partition:
          type: integer
          format: int32
        offset:
          type: integer
          format: int64
        type:
          type: string
        key:
          type: string
        value:
          type: string
        cause:
          type: string
        parkedAt:
          type: string
          format: date-time
      required: [id, topic, partition, offset, type, key, value, cause, parkedAt]
    DeadLetterPage:
      type: object
      description: One page of a list. `nextCursor` is null on the last one.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/DeadLetter'
        nextCursor:
          type: [string, 'null']
      required: [items, nextCursor]
    ExtendRequest:
      type: object
      properties:
        holdSeconds:
          type: integer
          format: int32
      required: [holdSeconds]
      additionalProperties: false
    Gathered:
      type: object
      description: What the three services said to one question.
      properties:
        parts:
          type: array
          items:
            $ref: '#/components/schemas/GatheredPart'
          description: Order, inventory and coupon, always in that order.
      required: [parts]
    GatheredPart:
      type: object
      description: One service's answer, or why there is none.
      properties:
        source:
          type: string
        status:
          $ref: '#/components/schemas/GatheredStatus'
        facts:
          description: As that service's own route under `/facts` gives them. Null if it failed.
        reason:
          anyOf:
          - $ref: '#/components/schemas/GatheredReason'
          - type: 'null'
        observedAt:
          type: string
          format: date-time
          description: When the facts came, or the source was given up on.
      required: [source, status, facts, reason, observedAt]
    GatheredReason:
      type: string
      enum: [TIMEOUT, UNAVAILABLE, BUSY, CANCELLED]
    GatheredStatus:
      type: string
      enum: [SUCCESS, FAILED]
    LaneEntry:
      type: object
      description: One step.
      properties:
        kind:
          type: string
        version:
          type: integer
          format: int32
          description: The order's version that the step belongs to.
        at:
          type: string
          format: date-time
      required: [kind, version, at]
    Order:
      type: object
      description: An order. The currency and the amounts are null until it is priced.
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          format: int32
          description: Rises with each change, and is the version in that change's event.
        customerId:
          type: string
        status:
          $ref: '#/components/schemas/OrderStatus'
        settled:
          type: boolean
          description: False while another service has yet to apply the latest change.
        reason:
          anyOf:
          - $ref: '#/components/schemas/Rejection'
          - type: 'null'
        reference:
          type: [string, 'null']
        metadata:
          type: object
          additionalProperties:
            type: string
        currency:
          type: [string, 'null']
        subtotal:
          type: [integer, 'null']
          format: int64
        discount:
          type: [integer, 'null']
          format: int64
        charges:
          type: array
          items:
            $ref: '#/components/schemas/Charge'
        total:
          type: [integer, 'null']
          format: int64
          description: '`subtotal - discount + charges`.'
        couponId:
          type: [string, 'null']
          format: uuid
        couponCode:
          type: [string, 'null']
        lines:
          type: array
          items:
            $ref: '#/components/schemas/OrderLine'
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
          description: All that were recorded, accepted or not.
        refunds:
          type: array
          items:
            $ref: '#/components/schemas/Refund'
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: [string, 'null']
          format: date-time
          description: The end of the hold.
      required: [id, version, customerId, status, settled, reason, reference, metadata, currency, subtotal, discount,
        charges, total, couponId, couponCode, lines, payments, refunds, createdAt, expiresAt]
    OrderLane:
      type: object
      description: 'What one service knows of one order: its part of the timeline.'
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Order'
          - type: 'null'
          description: Null if the service has not heard of the order.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/LaneEntry'
          description: What it did about the order, oldest first.
        awaiting:
          type: array
          items:
            type: string
          description: The services whose answer it is waiting for.
      required: [state, steps, awaiting]
    OrderLine:
      type: object
      description: One product of an order. The name and the amounts are null until inventory has priced it.
      properties:
        sku:
          type: string
        name:
          type: [string, 'null']
        quantity:
          type: integer
          format: int32
        unitPrice:
          type: [integer, 'null']
          format: int64
        discount:
          type: [integer, 'null']
          format: int64
        total:
          type: [integer, 'null']
          format: int64
          description: '`quantity × unitPrice - discount`.'
        returned:
          type: integer
          format: int32
          description: Units taken out of the order so far, restocked or not.
        stock:
          $ref: '#/components/schemas/StockTotals'
      required: [sku, name, quantity, unitPrice, discount, total, returned, stock]
    OrderPage:
      type: object
      description: One page of a list. `nextCursor` is null on the last one.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Order'
        nextCursor:
          type: [string, 'null']
      required: [items, nextCursor]
    OrderStatus:
      type: string
      enum: [PENDING, RESERVED, CONFIRMED, SHIPPED, REJECTED, EXPIRED, CANCELLED]
    OrderTotals:
      type: object
      description: All orders in a few figures.
      properties:
        byStatus:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: How many have each status now.
        outcomes:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: How many were ever PLACED, and how many ever reached each later status.
        rejections:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: How many were ever rejected, by reason.
        decisionLatency:
          $ref: '#/components/schemas/OrderTotalsLatency'
        unsettled:
          $ref: '#/components/schemas/OrderTotalsUnsettled'
        refundsDue:
          type: array
          items:
            $ref: '#/components/schemas/OrderTotalsRefundsDue'
      required: [byStatus, outcomes, rejections, decisionLatency, unsettled, refundsDue]
    OrderTotalsBucket:
      type: object
      description: The decisions that took longer than the bucket before allows, and at most so long.
      properties:
        upToMillis:
          type: [integer, 'null']
          format: int32
          description: Null for the last bucket.
        count:
          type: integer
          format: int64
      required: [upToMillis, count]
    OrderTotalsLatency:
      type: object
      description: The time from placing to the saga's decision, of all orders that ever had one.
      properties:
        count:
          type: integer
          format: int64
        sumMillis:
          type: integer
          format: int64
        buckets:
          type: array
          items:
            $ref: '#/components/schemas/OrderTotalsBucket'
      required: [count, sumMillis, buckets]
    OrderTotalsRefundsDue:
      type: object
      description: The refunds in one currency that have yet to be paid.
      properties:
        currency:
          type: string
        count:
          type: integer
          format: int64
        amount:
          type: number
          multipleOf: 1
      required: [currency, count, amount]
    OrderTotalsSummary:
      type: object
      description: 'How one service is doing: its part of the overview.'
      properties:
        relay:
          $ref: '#/components/schemas/SummaryRelay'
        consumer:
          $ref: '#/components/schemas/SummaryConsumer'
        deadLetters:
          type: integer
          format: int64
        totals:
          $ref: '#/components/schemas/OrderTotals'
      required: [relay, consumer, deadLetters, totals]
    OrderTotalsUnsettled:
      type: object
      description: The orders that wait for another service, and the one that has waited longest.
      properties:
        count:
          type: integer
          format: int64
        oldestOrderId:
          type: [string, 'null']
          format: uuid
        oldestAgeMillis:
          type: [integer, 'null']
          format: int64
      required: [count, oldestOrderId, oldestAgeMillis]
    Payment:
      type: object
      properties:
        reference:
          type: string
        amount:
          type: integer
          format: int64
        currency:
          type: string
      required: [reference, amount, currency]
    PlaceRequest:
      type: object
      description: A basket, with at most one of `couponId` and `couponCode`.
      properties:
        lines:
          type: array
          items:
            $ref: '#/components/schemas/RequestedLine'
          description: 1 to 500. Lines of one SKU are summed.
        customerId:
          type: [string, 'null']
          description: 'For `storefront`: whose order it is.'
        couponId:
          type: [string, 'null']
          format: uuid
        couponCode:
          type: [string, 'null']
          description: Uses the customer's available coupon of this code, or else claims one.
        expectedTotal:
          type: [integer, 'null']
          format: int64
          description: The order is refused unless this is its total after the discount.
        holdSeconds:
          type: [integer, 'null']
          format: int32
          description: 900 by default. A customer may shorten it, and `storefront` may set up to 30 days.
        reference:
          type: [string, 'null']
          description: Your own name for the order, which comes back in it and in its events.
        metadata:
          type: [object, 'null']
          additionalProperties:
            type: [string, 'null']
          default: {}
          description: Up to 50 texts, which come back likewise.
      required: [lines]
      additionalProperties: false
    Refund:
      type: object
      description: Money that the shop must pay back. Its amount is never 0.
      properties:
        id:
          type: string
          format: uuid
        amount:
          type: integer
          format: int64
        currency:
          type: string
        paymentReference:
          type: string
        reason:
          $ref: '#/components/schemas/RefundReason'
        status:
          $ref: '#/components/schemas/RefundStatus'
      required: [id, amount, currency, paymentReference, reason, status]
    RefundReason:
      type: string
      description: The first five are the codes with which a payment that the order cannot accept is answered.
      enum: [ORDER_NOT_RESERVED, ORDER_EXPIRED, ORDER_CANCELLED, ALREADY_PAID, AMOUNT_MISMATCH, RETURN]
    RefundStatus:
      type: string
      enum: [DUE, PAID]
    Rejection:
      type: string
      description: Why an order was refused. The names are the codes of the 409 answers.
      examples: [PRODUCT_NOT_FOUND, INSUFFICIENT_STOCK, NOT_ON_SALE, PURCHASE_LIMIT_REACHED, MIXED_CURRENCIES, AMOUNT_TOO_LARGE,
        PRICE_CHANGED, COUPON_NOT_FOUND, COUPON_ALREADY_USED, COUPON_EXPIRED, COUPON_NOT_STARTED, COUPON_MINIMUM_NOT_MET,
        COUPON_NOT_APPLICABLE, COUPON_SOLD_OUT, COUPON_LIMIT_REACHED, TIMED_OUT]
    RequestedCharge:
      type: object
      properties:
        name:
          type: string
        amount:
          type: integer
          format: int64
      required: [name, amount]
      additionalProperties: false
    RequestedLine:
      type: object
      description: A line of a request that places an order or returns part of one.
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int32
      required: [sku, quantity]
      additionalProperties: false
    ReturnReceipt:
      type: object
      description: A return that was taken. Its `refund` is null if nothing is owed.
      properties:
        id:
          type: string
          format: uuid
        refund:
          anyOf:
          - $ref: '#/components/schemas/Refund'
          - type: 'null'
      required: [id, refund]
    ReturnRequest:
      type: object
      description: Units that come back.
      properties:
        lines:
          type: array
          items:
            $ref: '#/components/schemas/RequestedLine'
        restock:
          type: [boolean, 'null']
          description: 'Whether they can be sold again: by default true before shipping, and false after.'
        chargesRefund:
          type: [integer, 'null']
          format: int64
          default: 0
          description: How much of the charges to pay back as well.
      required: [lines]
      additionalProperties: false
    StockTotals:
      type: object
      description: Where a line's units are, as running totals rather than steps. Whoever applies the difference
        to the last totals that it saw can take an order's events late, twice or out of order.
      properties:
        held:
          type: integer
          format: int32
          description: Units still reserved.
        gone:
          type: integer
          format: int32
          description: Units that have left the shelf, shipped or written off.
        back:
          type: integer
          format: int32
          description: Units of `gone` that have been put back on it.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/StockTotalsMove'
          description: 'The latest rises of `gone` and `back`, oldest first: at least those that inventory has yet
            to confirm. A stock count may fall between any two of them.'
      required: [held, gone, back, moves]
    StockTotalsCause:
      type: string
      enum: [SHIP, WRITE_OFF, RESTOCK]
    StockTotalsMove:
      type: object
      description: Units leaving the shelf or coming back to it.
      properties:
        cause:
          $ref: '#/components/schemas/StockTotalsCause'
        total:
          type: integer
          format: int32
          description: What `back` rose to for a restock, and what `gone` rose to otherwise.
        at:
          type: string
          format: date-time
      required: [cause, total, at]
    SummaryConsumer:
      type: object
      description: The service's consumers.
      properties:
        up:
          type: boolean
          description: Whether the one on the instance that answered is running.
        lag:
          type: [integer, 'null']
          format: int64
          description: How many events have waited in Kafka for over 3 s. Null if Kafka did not answer.
      required: [up, lag]
    SummaryRelay:
      type: object
      description: The relay, whichever replica runs it.
      properties:
        up:
          type: boolean
        heartbeatAgeMillis:
          type: [integer, 'null']
          format: int64
          description: How long ago the latest heartbeat to get through was written. Kafka has every event that
            is older. Null before the first.
      required: [up, heartbeatAgeMillis]
    Violation:
      type: object
      properties:
        rule:
          type: string
        subject:
          type: string
        detail:
          type: string
      required: [rule, subject, detail]
