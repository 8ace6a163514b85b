name: send_parcel
description: Use when the user wants a parcel picked up and delivered.
annotations: {readOnlyHint: false, destructiveHint: false}
schema:
  type: object
  properties:
    to:
      $ref: address.yaml
    kilograms:
      type: number
      exclusiveMinimum: 0
      maximum: 31.5
      description: Weight of the parcel, in kilograms.
    insured:
      enum: [yes, no]
      description: Whether to insure it, if the user said.
  required: [to, kilograms]
  additionalProperties: false
