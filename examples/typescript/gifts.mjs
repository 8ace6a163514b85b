import { z } from 'zod';

export const SuggestGifts = z.strictObject({
  max_budget: z.number().positive().describe('In euros.'),
  interests: z.array(z.string().min(1)).min(1).max(5),
  neededBy: z.iso.date().optional(),
});

const contract = {
  name: 'suggest_gifts',
  description: 'Suggests gifts from a budget and interests.',
  schema: z.toJSONSchema(SuggestGifts, { io: 'input' }),
};
console.log(JSON.stringify(contract, null, 2));
