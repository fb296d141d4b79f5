openapi: 3.1.0
info:
  title: Holdfast
  version: "1"
  description: >-
    Money is an integer in minor units, beside an ISO 4217 `currency`. An end time is exclusive. Input is strict: an unknown field
    or query parameter is refused. Answers may gain fields, and problems may gain codes. `docs/conventions.md` has the limits on
    input, and more on tokens, keys and lists.
servers:
  - url: /
security:
  - token: []
paths: {}
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: "`sub` is the customer. `scope` lists scopes with spaces between them, and `admin` counts as all."
  responses: {}
  schemas:
    Problem:
      type: object
      description: An RFC 9457 problem.
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer, format: int32}
        code: {type: string, description: "What to branch on. A code never changes, but there may be new ones."}
        detail: {type: string, description: For people.}
        field: {type: string, description: The part of the request that is wrong.}
        sku: {type: string, description: The product that is to blame.}
        orderId: {type: string, format: uuid, description: The order that was refused.}
        refundId: {type: string, format: uuid, description: The refund of a payment that the order could not accept.}
        errors: {type: array, items: {$ref: "#/components/schemas/LineError"}}
      required: [type, title, status, code, detail]
    LineError:
      type: object
      description: What is wrong with one line of an imported file.
      properties:
        line: {type: integer, format: int32}
        detail: {type: string}
      required: [line, detail]
