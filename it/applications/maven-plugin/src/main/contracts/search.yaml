name: search
schema:
  type: object
  additionalProperties: false
  required: [query]
  properties:
    query: {type: string}
