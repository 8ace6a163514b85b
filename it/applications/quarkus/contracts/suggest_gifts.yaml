name: suggest_gifts
description: Suggests gifts within a budget.
schema:
  type: object
  required: [maxBudget]
  additionalProperties: false
  properties:
    recipient: {type: string, pattern: '^\p{Script=Greek}+$'}
    minBudget: {type: number}
    maxBudget: {type: number}
rules:
  - id: budget-order
    type: cel
    expression: '!has(self.minBudget) || self.minBudget <= self.maxBudget'
    pointer: /minBudget
