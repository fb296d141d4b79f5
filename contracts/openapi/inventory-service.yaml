# Written by contracts/regenerate, from the code.
openapi: 3.1.0
info:
  title: Holdfast inventory-service
  version: '1'
  description: 'Money is an integer in minor units, beside an ISO 4217 `currency`. An end time is exclusive. Input
    is strict: an unknown field or query parameter is refused. Answers may gain fields, and problems may gain codes.
    `docs/conventions.md` has the limits on input, and more on tokens, keys and lists.'
servers:
- url: /
security:
- token: []
paths:
  /product-imports:
    post:
      operationId: importProducts
      summary: Imports products and stock from a spreadsheet
      description: All of it is applied, or none. It needs the scope `admin`.
      tags: [product-imports]
      security:
      - token: [admin]
      parameters:
      - name: dryRun
        in: query
        description: Checks the file, and changes nothing.
        schema:
          type: boolean
          default: false
      - name: countedAt
        in: query
        description: 'When `on_hand` was counted: now by default.'
        schema:
          type: string
          format: date-time
      requestBody:
        required: true
        content:
          text/csv:
            schema:
              type: string
          text/tab-separated-values:
            schema:
              type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportResult'
        '400':
          description: |
            - `INVALID_REQUEST`: `field` names what is wrong.
            - `INVALID_IMPORT`: `errors` lists the lines that are wrong.
          x-codes: [INVALID_REQUEST, INVALID_IMPORT]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /products:
    get:
      operationId: listProducts
      summary: Lists products in SKU order
      description: 'With `Accept: text/csv`, exports all products as a file that imports back unchanged. It needs
        the scope `admin`.'
      tags: [products]
      parameters:
      - name: q
        in: query
        description: Text that the SKU, name or brand must contain, in any letter case.
        schema:
          type: string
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
      - name: stock
        in: query
        description: Whether the export has the column `on_hand`.
        schema:
          type: boolean
          default: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProductPage'
            text/csv:
              schema:
                type: string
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
  /products/{sku}:
    get:
      operationId: getProduct
      summary: Reads a product
      description: Only `warehouse` and `admin` see an inactive one.
      tags: [products]
      parameters:
      - name: sku
        in: path
        schema:
          type: string
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          description: |
            - `PRODUCT_NOT_FOUND`: No product has this SKU.
          x-codes: [PRODUCT_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
    patch:
      operationId: patchProduct
      summary: Changes the given fields of a product
      description: A null clears its field. It needs the scope `admin`.
      tags: [products]
      security:
      - token: [admin]
      parameters:
      - name: sku
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProductDetailsPatch'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `PRODUCT_NOT_FOUND`: No product has this SKU.
          x-codes: [PRODUCT_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
    put:
      operationId: putProduct
      summary: Creates a product, or replaces all its fields
      description: It leaves the stock alone. It needs the scope `admin`.
      tags: [products]
      security:
      - token: [admin]
      parameters:
      - name: sku
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProductDetailsRequest'
      responses:
        '200':
          description: The product is replaced.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
        '201':
          description: The product is created, with no stock.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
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
  /products/{sku}/ledger:
    get:
      operationId: listMovements
      summary: Lists a product's ledger, last written first
      description: The deltas sum to its figures. It needs the scope `warehouse`.
      tags: [products]
      security:
      - token: [warehouse]
      - token: [admin]
      parameters:
      - name: sku
        in: path
        schema:
          type: string
        required: true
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
                $ref: '#/components/schemas/MovementPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `PRODUCT_NOT_FOUND`: No product has this SKU.
          x-codes: [PRODUCT_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /products/{sku}/stock:
    put:
      operationId: countStock
      summary: Sets a product's stock from a count
      description: What has moved since the count is applied on top. It needs the scope `warehouse`.
      tags: [products]
      security:
      - token: [warehouse]
      - token: [admin]
      parameters:
      - name: sku
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `PRODUCT_NOT_FOUND`: No product has this SKU.
          x-codes: [PRODUCT_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `STALE_STOCK`: There has been a later count.
          x-codes: [STALE_STOCK]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /products/{sku}/stock-adjustments:
    post:
      operationId: adjustStock
      summary: Changes a product's stock by a known amount
      description: It needs the scope `warehouse`.
      tags: [products]
      security:
      - token: [warehouse]
      - token: [admin]
      parameters:
      - name: sku
        in: path
        schema:
          type: string
        required: true
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters. A repeat with the same key gets the first outcome, even a refusal.
        schema:
          type: string
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdjustmentRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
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
            - `PRODUCT_NOT_FOUND`: No product has this SKU.
          x-codes: [PRODUCT_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `INSUFFICIENT_STOCK`: `onHand` would fall below 0.
          x-codes: [INSUFFICIENT_STOCK]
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
  /reservations:
    get:
      operationId: listReservations
      summary: Lists reservations, newest order first
      description: It needs the scope `warehouse` or `monitor`.
      tags: [reservations]
      security:
      - token: [warehouse]
      - token: [monitor]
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
                $ref: '#/components/schemas/ReservationSummaryPage'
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
  /reservations/{orderId}:
    get:
      operationId: getReservation
      summary: Reads an order's reservation, with its history
      description: It needs the scope `warehouse` or `monitor`.
      tags: [reservations]
      security:
      - token: [warehouse]
      - token: [monitor]
      - token: [admin]
      parameters:
      - name: orderId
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
                $ref: '#/components/schemas/Reservation'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `RESERVATION_NOT_FOUND`: Inventory has not heard of the order.
          x-codes: [RESERVATION_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /stock-checks:
    post:
      operationId: checkStock
      summary: Tells which orders would be refused for lack of stock
      description: It changes nothing. It needs the scope `monitor`.
      tags: [stock-checks]
      security:
      - token: [monitor]
      - token: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StockCheckRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shortages'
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
                $ref: '#/components/schemas/InventoryTotalsSummary'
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
                $ref: '#/components/schemas/ReservationLane'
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
    AdjustmentRequest:
      type: object
      description: Units that arrived, or that were found, lost or broken.
      properties:
        delta:
          type: integer
          format: int64
        reason:
          type: string
      required: [delta, reason]
      additionalProperties: false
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
    BasketRequest:
      type: object
      description: The same lines, wanted by each of these customers.
      properties:
        lines:
          type: array
          items:
            $ref: '#/components/schemas/LineRequest'
        customerIds:
          type: array
          items:
            type: string
      required: [lines, customerIds]
      additionalProperties: false
    BusyProduct:
      type: object
      properties:
        sku:
          type: string
        name:
          type: string
        orders:
          type: integer
          format: int32
        onHand:
          type: integer
          format: int64
        reserved:
          type: integer
          format: int64
        available:
          type: integer
          format: int64
      required: [sku, name, orders, onHand, reserved, available]
    CountRequest:
      type: object
      description: What was on the shelf at `countedAt`, or is now. Reserved units are among them.
      properties:
        onHand:
          type: integer
          format: int64
        countedAt:
          type: [string, 'null']
          format: date-time
      required: [onHand]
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
    ImportResult:
      type: object
      description: A product that the file lists and that existed is `updated`, even to the same values.
      properties:
        created:
          type: integer
          format: int32
        updated:
          type: integer
          format: int32
        ignoredColumns:
          type: array
          items:
            type: string
      required: [created, updated, ignoredColumns]
    InventoryTotals:
      type: object
      description: The units of all products together.
      properties:
        onHand:
          type: number
          multipleOf: 1
        reserved:
          type: number
          multipleOf: 1
        busiest:
          type: array
          items:
            $ref: '#/components/schemas/BusyProduct'
          description: 'Up to 10 products: those named most often by the latest 1,000 order lines.'
      required: [onHand, reserved, busiest]
    InventoryTotalsSummary:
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
          $ref: '#/components/schemas/InventoryTotals'
      required: [relay, consumer, deadLetters, totals]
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
    LineRequest:
      type: object
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int32
      required: [sku, quantity]
      additionalProperties: false
    Movement:
      type: object
      description: A line of the ledger, and the only way in which a product's counters change.
      properties:
        sku:
          type: string
        kind:
          $ref: '#/components/schemas/MovementKind'
        onHandDelta:
          type: integer
          format: int64
        reservedDelta:
          type: integer
          format: int64
        orderId:
          type: [string, 'null']
          format: uuid
        reason:
          type: [string, 'null']
        at:
          type: string
          format: date-time
          description: When it happened, which may be before inventory heard of it.
      required: [sku, kind, onHandDelta, reservedDelta, orderId, reason, at]
    MovementKind:
      type: string
      description: |-
        - `WRITE_OFF`: Units taken out of a paid order before shipping, and not put back on sale.
        - `CORRECTION`: Stops `onHand` at 0 when more units left than it had.
      enum: [COUNT, ADJUSTMENT, RESERVE, RELEASE, SHIP, WRITE_OFF, RESTOCK, CORRECTION]
    MovementPage:
      type: object
      description: One page of a list. `nextCursor` is null on the last one.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Movement'
        nextCursor:
          type: [string, 'null']
      required: [items, nextCursor]
    Product:
      type: object
      description: A product. Only `warehouse` and `admin` see the figures after `available`.
      properties:
        sku:
          type: string
        name:
          type: string
        brand:
          type: [string, 'null']
        price:
          type: integer
          format: int64
          description: In minor units.
        currency:
          type: string
        active:
          type: boolean
        maxPerCustomer:
          type: [integer, 'null']
          format: int32
          description: The most units that one customer may have held, paid or shipped.
        saleStartsAt:
          type: [string, 'null']
          format: date-time
        saleEndsAt:
          type: [string, 'null']
          format: date-time
          description: Exclusive.
        available:
          type: integer
          format: int64
          description: '`max(0, onHand - reserved)`: what can be ordered.'
        onHand:
          type: integer
          format: int64
          description: Units on the shelf, reserved ones included.
        reserved:
          type: integer
          format: int64
          description: Units that are held, or paid and not shipped.
        shortfall:
          type: integer
          format: int64
          description: '`max(0, reserved - onHand)`: sold units that the shelf lacks.'
        countedAt:
          type: [string, 'null']
          format: date-time
      required: [sku, name, brand, price, currency, active, maxPerCustomer, saleStartsAt, saleEndsAt, available]
    ProductDetailsPatch:
      type: object
      description: All that the catalogue says of a product.
      properties:
        name:
          type: string
        brand:
          type: [string, 'null']
        price:
          type: integer
          format: int64
          description: In minor units.
        currency:
          type: string
        active:
          type: [boolean, 'null']
        maxPerCustomer:
          type: [integer, 'null']
          format: int32
          description: The most units that one customer may have held, paid or shipped.
        saleStartsAt:
          type: [string, 'null']
          format: date-time
        saleEndsAt:
          type: [string, 'null']
          format: date-time
          description: Exclusive.
      additionalProperties: false
    ProductDetailsRequest:
      type: object
      description: All that the catalogue says of a product.
      properties:
        name:
          type: string
        brand:
          type: [string, 'null']
        price:
          type: integer
          format: int64
          description: In minor units.
        currency:
          type: string
        active:
          type: [boolean, 'null']
          default: true
        maxPerCustomer:
          type: [integer, 'null']
          format: int32
          description: The most units that one customer may have held, paid or shipped.
        saleStartsAt:
          type: [string, 'null']
          format: date-time
        saleEndsAt:
          type: [string, 'null']
          format: date-time
          description: Exclusive.
      required: [name, price, currency]
      additionalProperties: false
    ProductPage:
      type: object
      description: One page of a list. `nextCursor` is null on the last one.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Product'
        nextCursor:
          type: [string, 'null']
      required: [items, nextCursor]
    Rejection:
      type: string
      description: Why an order was refused. The names are the codes of the 409 answers.
      examples: [PRODUCT_NOT_FOUND, INSUFFICIENT_STOCK, NOT_ON_SALE, PURCHASE_LIMIT_REACHED, MIXED_CURRENCIES, AMOUNT_TOO_LARGE,
        PRICE_CHANGED, COUPON_NOT_FOUND, COUPON_ALREADY_USED, COUPON_EXPIRED, COUPON_NOT_STARTED, COUPON_MINIMUM_NOT_MET,
        COUPON_NOT_APPLICABLE, COUPON_SOLD_OUT, COUPON_LIMIT_REACHED, TIMED_OUT]
    Reservation:
      type: object
      description: What inventory knows of one order. It is kept for ever, and so makes any repeat harmless.
      properties:
        orderId:
          type: string
          format: uuid
        customerId:
          type: string
        status:
          $ref: '#/components/schemas/ReservationStatus'
        version:
          type: integer
          format: int32
          description: The order's latest version that has been applied here.
        reason:
          anyOf:
          - $ref: '#/components/schemas/Rejection'
          - type: 'null'
          description: Why inventory refused the order, or the coupon's refusal that released it.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ReservationLine'
        history:
          type: array
          items:
            $ref: '#/components/schemas/ReservationStep'
      required: [orderId, customerId, status, version, reason, lines, history]
    ReservationLane:
      type: object
      description: 'What one service knows of one order: its part of the timeline.'
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Reservation'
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
    ReservationLine:
      type: object
      description: One product's running totals, as in `OrderLine`.
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int32
        held:
          type: integer
          format: int32
        gone:
          type: integer
          format: int32
        back:
          type: integer
          format: int32
        returned:
          type: integer
          format: int32
      required: [sku, quantity, held, gone, back, returned]
    ReservationStatus:
      type: string
      description: |-
        - `RESERVED`: Granted and not undone. It stays so after shipping.
        - `RELEASED`: Undone, perhaps before the order itself arrived.
      enum: [RESERVED, REJECTED, RELEASED]
    ReservationStep:
      type: object
      description: One change, with the time at which inventory applied it.
      properties:
        kind:
          $ref: '#/components/schemas/ReservationStepKind'
        version:
          type: integer
          format: int32
        at:
          type: string
          format: date-time
      required: [kind, version, at]
    ReservationStepKind:
      type: string
      enum: [RESERVED, REJECTED, SHIPPED, RETURNED, RELEASED]
    ReservationSummary:
      type: object
      description: A reservation without its history.
      properties:
        orderId:
          type: string
          format: uuid
        customerId:
          type: string
        status:
          $ref: '#/components/schemas/ReservationStatus'
        version:
          type: integer
          format: int32
        reason:
          anyOf:
          - $ref: '#/components/schemas/Rejection'
          - type: 'null'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ReservationLine'
      required: [orderId, customerId, status, version, reason, lines]
    ReservationSummaryPage:
      type: object
      description: One page of a list. `nextCursor` is null on the last one.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ReservationSummary'
        nextCursor:
          type: [string, 'null']
      required: [items, nextCursor]
    Shortages:
      type: object
      description: The answer to a check.
      properties:
        shortSkus:
          type: array
          items:
            type: [string, 'null']
          description: For each customer of each basket, the SKU of an `INSUFFICIENT_STOCK`, or null for any other
            outcome.
      required: [shortSkus]
    StockCheckRequest:
      type: object
      properties:
        baskets:
          type: array
          items:
            $ref: '#/components/schemas/BasketRequest'
      required: [baskets]
      additionalProperties: false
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
