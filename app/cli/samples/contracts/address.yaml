type: object
description: Where the parcel goes.
properties:
  street: {type: string, description: Street and house number.}
  country: {type: string, pattern: "^[A-Z]{2}$", description: ISO 3166 country code.}
required: [street, country]
additionalProperties: false
