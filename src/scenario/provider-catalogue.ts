/** What Firstrun knows of a paid or side-effecting API. */
export interface Api {
  /** `host` or `*.host`. API hosts only, never a vendor's docs or downloads. The check goes to the first. */
  hosts: string[];
  /** Further hosts of its own, such as other regions'. They stay blocked until a scenario's `hosts` picks them. */
  others?: RegExp;
  keyVariables: string[];
  /** How its keys start. Some apps check that. */
  keyPrefix?: string;
  /** `Name: value`, with `{key}` for the key. */
  header?: string;
  /** The path of its cheapest read-only call. */
  check?: string;
  checkHeaders?: Record<string, string>;
}

export const BEARER_HEADER = 'Authorization: Bearer {key}';

export const CATALOGUE: ReadonlyMap<string, Api> = new Map(
  Object.entries<Api>({
    openai: {
      ...api('api.openai.com', 'OPENAI_API_KEY', '/v1/models'),
      others: /\.api\.openai\.com$/,
      keyPrefix: 'sk-',
    },
    anthropic: {
      ...api('api.anthropic.com', 'ANTHROPIC_API_KEY', '/v1/models', 'x-api-key: {key}'),
      keyPrefix: 'sk-ant-',
      checkHeaders: { 'anthropic-version': '2023-06-01' },
    },
    gemini: api(
      'generativelanguage.googleapis.com',
      'GEMINI_API_KEY GOOGLE_API_KEY GOOGLE_GENERATIVE_AI_API_KEY',
      '/v1beta/models',
      'x-goog-api-key: {key}',
    ),
    'vertex-ai': {
      ...api('aiplatform.googleapis.com', 'VERTEX_ACCESS_TOKEN'),
      others: /^[a-z0-9-]+-aiplatform\.googleapis\.com$/,
    },
    'azure-openai': api(
      '*.openai.azure.com *.cognitiveservices.azure.com *.services.ai.azure.com',
      'AZURE_OPENAI_API_KEY',
      '/openai/models?api-version=2024-10-21',
      'api-key: {key}',
    ),
    bedrock: {
      ...api(
        'bedrock.us-east-1.amazonaws.com bedrock-runtime.us-east-1.amazonaws.com',
        'AWS_BEARER_TOKEN_BEDROCK',
        '/foundation-models',
      ),
      others: /^bedrock(?:-[a-z]+)*\.[a-z]{2}(?:-[a-z]+)+-\d\.(?:amazonaws\.com|api\.aws)$/,
    },
    mistral: api('api.mistral.ai codestral.mistral.ai', 'MISTRAL_API_KEY', '/v1/models'),
    // Its model list needs no key, so it would prove nothing.
    openrouter: api('openrouter.ai', 'OPENROUTER_API_KEY', '/api/v1/key'),
    groq: api('api.groq.com', 'GROQ_API_KEY', '/openai/v1/models'),
    cohere: api('api.cohere.com api.cohere.ai', 'CO_API_KEY COHERE_API_KEY', '/v1/models'),
    deepseek: api('api.deepseek.com', 'DEEPSEEK_API_KEY', '/models'),
    xai: { ...api('api.x.ai', 'XAI_API_KEY', '/v1/models'), others: /\.api\.x\.ai$/ },
    together: api('api.together.xyz api.together.ai', 'TOGETHER_API_KEY', '/v1/models'),
    fireworks: api('api.fireworks.ai', 'FIREWORKS_API_KEY', '/inference/v1/models'),
    perplexity: api('api.perplexity.ai', 'PERPLEXITY_API_KEY'),
    replicate: api('api.replicate.com', 'REPLICATE_API_TOKEN', '/v1/account'),
    elevenlabs: api('api.elevenlabs.io', 'ELEVENLABS_API_KEY', '/v1/user', 'xi-api-key: {key}'),
    stripe: {
      ...api(
        'api.stripe.com files.stripe.com meter-events.stripe.com',
        'STRIPE_SECRET_KEY STRIPE_API_KEY',
        '/v1/balance',
      ),
      keyPrefix: 'sk_test_',
    },
    twilio: {
      ...api('api.twilio.com', 'TWILIO_AUTH_TOKEN', '/2010-04-01/Accounts.json', 'Authorization: Basic {key}'),
      others: /^(?:api|verify|lookups|messaging|conversations|voice|video|studio|notify)(?:\.[a-z0-9]+)*\.twilio\.com$/,
    },
    sendgrid: { ...api('api.sendgrid.com api.eu.sendgrid.com', 'SENDGRID_API_KEY', '/v3/scopes'), keyPrefix: 'SG.' },
    resend: { ...api('api.resend.com', 'RESEND_API_KEY', '/domains'), keyPrefix: 're_' },
    mailgun: api(
      'api.mailgun.net api.eu.mailgun.net',
      'MAILGUN_API_KEY',
      '/v4/domains',
      'Authorization: Basic api:{key}',
    ),
    postmark: api('api.postmarkapp.com', 'POSTMARK_SERVER_TOKEN', '/server', 'X-Postmark-Server-Token: {key}'),
  }),
);

export function listsHost(hosts: readonly string[], host: string): boolean {
  return hosts.some((entry) => (entry.startsWith('*.') ? host.endsWith(entry.slice(1)) : host === entry));
}

export function ownsHost({ hosts, others }: Api, host: string): boolean {
  return listsHost(hosts, host) || (others?.test(host) ?? false);
}

function api(hosts: string, keyVariables: string, check?: string, header?: string): Api {
  return { hosts: hosts.split(' '), keyVariables: keyVariables.split(' '), check, header };
}
