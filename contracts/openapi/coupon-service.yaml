# Written by contracts/regenerate, from the code.
openapi: 3.1.0
info:
  title: Holdfast coupon-service
  version: '1'
  description: 'Money is an integer in minor units, beside an ISO 4217 `currency`. An end time is exclusive. Input
    is strict: an unknown field or query parameter is refused. Answers may gain fields, and problems may gain codes.
    `docs/conventions.md` has the limits on input, and more on tokens, keys and lists.'
servers:
- url: /
security:
- token: []
paths:
  /coupons:
    get:
      operationId: listTemplates
      summary: Lists templates, newest first
      description: It needs the scope `admin`.
      tags: [coupons]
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
                $ref: '#/components/schemas/TemplatePage'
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
    post:
      operationId: createTemplate
      summary: Creates a template, from which customers claim coupons
      description: It needs the scope `admin`.
      tags: [coupons]
      security:
      - token: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TemplateRequest'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Template'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          description: |
            - `COUPON_CODE_TAKEN`: A template has this code, or had it.
          x-codes: [COUPON_CODE_TAKEN]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /coupons/{code}:
    delete:
      operationId: deleteTemplate
      summary: Deletes a template
      description: Its coupons can still be used, and its code stays taken. It needs the scope `admin`.
      tags: [coupons]
      security:
      - token: [admin]
      parameters:
      - name: code
        in: path
        schema:
          type: string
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
            - `COUPON_NOT_FOUND`: No template has this code.
          x-codes: [COUPON_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
    get:
      operationId: getTemplate
      summary: Reads a template
      description: It needs the scope `admin`.
      tags: [coupons]
      security:
      - token: [admin]
      parameters:
      - name: code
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
                $ref: '#/components/schemas/Template'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `COUPON_NOT_FOUND`: No template has this code.
          x-codes: [COUPON_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
    put:
      operationId: replaceTemplate
      summary: Replaces all fields of a template
      description: Coupons that are already issued keep their terms. It needs the scope `admin`.
      tags: [coupons]
      security:
      - token: [admin]
      parameters:
      - name: code
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TemplateRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Template'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `COUPON_NOT_FOUND`: No template has this code.
          x-codes: [COUPON_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /coupons/{code}/claims:
    post:
      operationId: claimCoupon
      summary: Claims a coupon
      description: First come, first served.
      tags: [coupons]
      parameters:
      - name: code
        in: path
        schema:
          type: string
        required: true
      - name: Idempotency-Key
        in: header
        description: Up to 255 characters. A repeat with the same key gets the first outcome, even a refusal.
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimRequest'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Coupon'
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
        '404':
          description: |
            - `COUPON_NOT_FOUND`: No template has this code.
          x-codes: [COUPON_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |
            - `COUPON_NOT_STARTED`: The coupon is not valid yet.
            - `COUPON_EXPIRED`: The coupon has expired.
            - `COUPON_LIMIT_REACHED`: The customer has claimed this coupon as often as allowed.
            - `COUPON_SOLD_OUT`: Every coupon of this code has been claimed.
          x-codes: [COUPON_NOT_STARTED, COUPON_EXPIRED, COUPON_LIMIT_REACHED, COUPON_SOLD_OUT]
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
  /discount-previews:
    post:
      operationId: previewDiscount
      summary: Works out what a coupon would take off a cart
      description: It holds and claims nothing.
      tags: [discount-previews]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PreviewRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        '400':
          $ref: '#/components/responses/Invalid'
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
            - `AMOUNT_TOO_LARGE`: The amount is above 2^53-1 minor units.
            - `COUPON_NOT_FOUND`: The customer has no such coupon.
            - `COUPON_ALREADY_USED`: The coupon is already used.
            - `COUPON_NOT_STARTED`: The coupon is not valid yet.
            - `COUPON_EXPIRED`: The coupon has expired.
            - `COUPON_LIMIT_REACHED`: The customer has claimed this coupon as often as allowed.
            - `COUPON_SOLD_OUT`: Every coupon of this code has been claimed.
            - `COUPON_NOT_APPLICABLE`: The coupon does not apply to this currency or to any of these products.
            - `COUPON_MINIMUM_NOT_MET`: The subtotal is below the coupon's minimum.
          x-codes: [AMOUNT_TOO_LARGE, COUPON_NOT_FOUND, COUPON_ALREADY_USED, COUPON_NOT_STARTED, COUPON_EXPIRED,
            COUPON_LIMIT_REACHED, COUPON_SOLD_OUT, COUPON_NOT_APPLICABLE, COUPON_MINIMUM_NOT_MET]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /issued-coupons:
    get:
      operationId: listCoupons
      summary: Lists issued coupons, newest first
      description: '`storefront` and `monitor` see everyone''s.'
      tags: [issued-coupons]
      parameters:
      - name: customerId
        in: query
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
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CouponPage'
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
  /issued-coupons/{id}:
    get:
      operationId: getCoupon
      summary: Reads an issued coupon
      tags: [issued-coupons]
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
                $ref: '#/components/schemas/Coupon'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          description: |
            - `COUPON_NOT_FOUND`: There is none, or it is another's.
          x-codes: [COUPON_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/OtherProblem'
  /redemptions:
    get:
      operationId: listRedemptions
      summary: Lists what became of each order's coupon, newest order first
      description: It needs the scope `monitor`.
      tags: [redemptions]
      security:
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
                $ref: '#/components/schemas/RedemptionPage'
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
  /redemptions/{orderId}:
    get:
      operationId: getRedemption
      summary: Reads what became of an order's coupon
      description: It needs the scope `monitor`.
      tags: [redemptions]
      security:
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
                $ref: '#/components/schemas/Redemption'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          description: |
            - `REDEMPTION_NOT_FOUND`: The order has not asked for a coupon.
          x-codes: [REDEMPTION_NOT_FOUND]
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
                $ref: '#/components/schemas/CouponTotalsSummary'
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
                $ref: '#/components/schemas/RedemptionLane'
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
    ClaimRequest:
      type: object
      properties:
        customerId:
          type: [string, 'null']
      additionalProperties: false
    Coupon:
      type: object
      description: An issued coupon as its owner sees it.
      properties:
        id:
          type: string
          format: uuid
        code:
          type: string
        customerId:
          type: string
        status:
          $ref: '#/components/schemas/CouponStatus'
        orderId:
          type: [string, 'null']
          format: uuid
        percentOff:
          type: [number, 'null']
        amountOff:
          type: [integer, 'null']
          format: int64
        currency:
          type: [string, 'null']
        maxDiscount:
          type: [integer, 'null']
          format: int64
        minOrderAmount:
          type: [integer, 'null']
          format: int64
        startsAt:
          type: [string, 'null']
          format: date-time
        expiresAt:
          type: [string, 'null']
          format: date-time
        skus:
          type: [array, 'null']
          items:
            type: string
        brands:
          type: [array, 'null']
          items:
            type: string
      required: [id, code, customerId, status, orderId, percentOff, amountOff, currency, maxDiscount, minOrderAmount,
        startsAt, expiresAt, skus, brands]
    CouponPage:
      type: object
      description: One page of a list. `nextCursor` is null on the last one.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Coupon'
        nextCursor:
          type: [string, 'null']
      required: [items, nextCursor]
    CouponStatus:
      type: string
      enum: [AVAILABLE, USED, EXPIRED]
    CouponTotals:
      type: object
      description: The coupons of all codes together.
      properties:
        claimed:
          type: integer
          format: int64
          description: Those that customers hold or have used.
        used:
          type: integer
          format: int64
          description: Those of them that an order is using.
      required: [claimed, used]
    CouponTotalsSummary:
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
          $ref: '#/components/schemas/CouponTotals'
      required: [relay, consumer, deadLetters, totals]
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
    Preview:
      type: object
      description: What an order would cost, before any charges.
      properties:
        currency:
          type: string
        subtotal:
          type: integer
          format: int64
        discount:
          type: integer
          format: int64
        total:
          type: integer
          format: int64
        lines:
          type: array
          items:
            $ref: '#/components/schemas/PreviewLine'
      required: [currency, subtotal, discount, total, lines]
    PreviewLine:
      type: object
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int32
        unitPrice:
          type: integer
          format: int64
        discount:
          type: integer
          format: int64
        total:
          type: integer
          format: int64
      required: [sku, quantity, unitPrice, discount, total]
    PreviewRequest:
      type: object
      description: A cart and a coupon. Lines of one SKU are summed, as an order's are, or rounding would differ.
      properties:
        couponId:
          type: [string, 'null']
          format: uuid
        couponCode:
          type: [string, 'null']
        customerId:
          type: [string, 'null']
        currency:
          type: string
        lines:
          type: array
          items:
            $ref: '#/components/schemas/PreviewRequestCartLine'
      required: [currency, lines]
      additionalProperties: false
    PreviewRequestCartLine:
      type: object
      properties:
        sku:
          type: string
        brand:
          type: [string, 'null']
        quantity:
          type: integer
          format: int32
        unitPrice:
          type: integer
          format: int64
      required: [sku, quantity, unitPrice]
      additionalProperties: false
    Redemption:
      type: object
      description: What became of one order's coupon. It is kept for ever, so that no event is applied twice.
      properties:
        orderId:
          type: string
          format: uuid
        status:
          $ref: '#/components/schemas/RedemptionStatus'
        version:
          type: integer
          format: int32
          description: The highest version of the order that was answered.
        couponId:
          type: [string, 'null']
          format: uuid
          description: Null, like `discount`, if nothing was ever redeemed.
        discount:
          type: [integer, 'null']
          format: int64
        reason:
          anyOf:
          - $ref: '#/components/schemas/Rejection'
          - type: 'null'
      required: [orderId, status, version, couponId, discount, reason]
    RedemptionLane:
      type: object
      description: 'What one service knows of one order: its part of the timeline.'
      properties:
        state:
          anyOf:
          - $ref: '#/components/schemas/Redemption'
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
    RedemptionPage:
      type: object
      description: One page of a list. `nextCursor` is null on the last one.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Redemption'
        nextCursor:
          type: [string, 'null']
      required: [items, nextCursor]
    RedemptionStatus:
      type: string
      enum: [REDEEMED, REJECTED, RELEASED]
    Rejection:
      type: string
      description: Why an order was refused. The names are the codes of the 409 answers.
      examples: [PRODUCT_NOT_FOUND, INSUFFICIENT_STOCK, NOT_ON_SALE, PURCHASE_LIMIT_REACHED, MIXED_CURRENCIES, AMOUNT_TOO_LARGE,
        PRICE_CHANGED, COUPON_NOT_FOUND, COUPON_ALREADY_USED, COUPON_EXPIRED, COUPON_NOT_STARTED, COUPON_MINIMUM_NOT_MET,
        COUPON_NOT_APPLICABLE, COUPON_SOLD_OUT, COUPON_LIMIT_REACHED, TIMED_OUT]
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
    Template:
      type: object
      description: What coupons are claimed from.
      properties:
        code:
          type: string
        percentOff:
          type: [number, 'null']
        amountOff:
          type: [integer, 'null']
          format: int64
        currency:
          type: [string, 'null']
        maxDiscount:
          type: [integer, 'null']
          format: int64
        minOrderAmount:
          type: [integer, 'null']
          format: int64
        startsAt:
          type: [string, 'null']
          format: date-time
        expiresAt:
          type: [string, 'null']
          format: date-time
        skus:
          type: [array, 'null']
          items:
            type: string
        brands:
          type: [array, 'null']
          items:
            type: string
        totalLimit:
          type: [integer, 'null']
          format: int64
        perCustomerLimit:
          type: integer
          format: int64
        claimed:
          type: integer
          format: int64
          description: How many are out, used or not.
      required: [code, percentOff, amountOff, currency, maxDiscount, minOrderAmount, startsAt, expiresAt, skus,
        brands, totalLimit, perCustomerLimit, claimed]
    TemplatePage:
      type: object
      description: One page of a list. `nextCursor` is null on the last one.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Template'
        nextCursor:
          type: [string, 'null']
      required: [items, nextCursor]
    TemplateRequest:
      type: object
      description: A template, with either `percentOff` or `amountOff`.
      properties:
        code:
          type: [string, 'null']
          description: Required, but a replacement may leave it out.
        percentOff:
          type: [number, 'null']
          description: Above 0 and at most 100, with up to two decimals.
        amountOff:
          type: [integer, 'null']
          format: int64
        currency:
          type: [string, 'null']
          description: Required with any amount.
        maxDiscount:
          type: [integer, 'null']
          format: int64
        minOrderAmount:
          type: [integer, 'null']
          format: int64
        startsAt:
          type: [string, 'null']
          format: date-time
        expiresAt:
          type: [string, 'null']
          format: date-time
        totalLimit:
          type: [integer, 'null']
          format: int64
        perCustomerLimit:
          type: [integer, 'null']
          format: int64
          default: 1
        skus:
          type: [array, 'null']
          items:
            type: string
          description: A line is eligible if this list or `brands` names it, or if there is no list.
        brands:
          type: [array, 'null']
          items:
            type: string
      additionalProperties: false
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
