name: ticket
schema:
  type: object
  additionalProperties: false
  required: [title]
  properties:
    title: {type: integer}
