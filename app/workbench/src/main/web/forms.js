// Which API each of a profile's envelopes is for. A plugin's own envelopes go by their names.

const APIS = {
  chatTool: 'Chat Completions',
  responseFormat: 'Chat Completions',
  responsesTool: 'Responses',
  textFormat: 'Responses',
  messagesTool: 'Messages',
  outputFormat: 'Messages',
  generationConfig: 'generateContent',
  interactionsTool: 'Interactions',
  interactionsFormat: 'Interactions',
};

const TOOL_APIS = {
  'openai-strict': 'Responses',
  'anthropic-strict': 'Messages',
  gemini: 'generateContent',
  'gemini-openapi': 'generateContent',
  'llama-cpp': 'Chat Completions',
  vllm: 'Chat Completions',
  'bedrock-strict': 'Converse',
  mcp: 'MCP',
  'chatgpt-app': 'MCP',
};

export function formLabel(profile, envelope) {
  const api = envelope === 'tool' || profile === 'bedrock-strict' ? TOOL_APIS[profile] : APIS[envelope];
  return api ? `${api}: ${/tool$/i.test(envelope) ? 'tool' : 'output'}` : envelope;
}
