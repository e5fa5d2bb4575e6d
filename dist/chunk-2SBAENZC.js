import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-IWETKDN2.js";

// src/scenario/secrets.ts
function secretValue(scenario, key, name, secrets) {
  const value = secrets.get(name);
  if (value) return value;
  const problem = value === void 0 ? "the caller did not give" : "is empty, as a fork's pull request leaves it";
  const message = `scenarios.${scenario.name}.${key} names the secret ${name}, which ${problem}.`;
  const help = `Set ${name} in the environment and add --secret ${name} (in the Action: a line \`${name}=\u2026\` in \`secrets\`).`;
  throw new UserError("out-of-scope", message, help, scenario.place);
}
function envWithSecrets(scenario, secrets) {
  const named = Object.entries(scenario.secretEnv).map(([variable, name]) => [
    variable,
    secretValue(scenario, `secrets.${variable}`, name, secrets)
  ]);
  return { ...scenario.env, ...Object.fromEntries(named) };
}

// src/providers/catalogue.ts
var BEARER_HEADER = "Authorization: Bearer {key}";
var CATALOGUE = new Map(
  Object.entries({
    openai: {
      ...api("api.openai.com", "OPENAI_API_KEY", "/v1/models"),
      others: /\.api\.openai\.com$/,
      keyPrefix: "sk-"
    },
    anthropic: {
      ...api("api.anthropic.com", "ANTHROPIC_API_KEY", "/v1/models", "x-api-key: {key}"),
      keyPrefix: "sk-ant-",
      checkHeaders: { "anthropic-version": "2023-06-01" }
    },
    gemini: api(
      "generativelanguage.googleapis.com",
      "GEMINI_API_KEY GOOGLE_API_KEY GOOGLE_GENERATIVE_AI_API_KEY",
      "/v1beta/models",
      "x-goog-api-key: {key}"
    ),
    "vertex-ai": {
      ...api("aiplatform.googleapis.com", "VERTEX_ACCESS_TOKEN"),
      others: /^[a-z0-9-]+-aiplatform\.googleapis\.com$/
    },
    "azure-openai": api(
      "*.openai.azure.com *.cognitiveservices.azure.com *.services.ai.azure.com",
      "AZURE_OPENAI_API_KEY",
      "/openai/models?api-version=2024-10-21",
      "api-key: {key}"
    ),
    bedrock: {
      ...api(
        "bedrock.us-east-1.amazonaws.com bedrock-runtime.us-east-1.amazonaws.com",
        "AWS_BEARER_TOKEN_BEDROCK",
        "/foundation-models"
      ),
      others: /^bedrock(?:-[a-z]+)*\.[a-z]{2}(?:-[a-z]+)+-\d\.(?:amazonaws\.com|api\.aws)$/
    },
    mistral: api("api.mistral.ai codestral.mistral.ai", "MISTRAL_API_KEY", "/v1/models"),
    // Its model list needs no key, so it would prove nothing.
    openrouter: api("openrouter.ai", "OPENROUTER_API_KEY", "/api/v1/key"),
    groq: api("api.groq.com", "GROQ_API_KEY", "/openai/v1/models"),
    cohere: api("api.cohere.com api.cohere.ai", "CO_API_KEY COHERE_API_KEY", "/v1/models"),
    deepseek: api("api.deepseek.com", "DEEPSEEK_API_KEY", "/models"),
    xai: { ...api("api.x.ai", "XAI_API_KEY", "/v1/models"), others: /\.api\.x\.ai$/ },
    together: api("api.together.xyz api.together.ai", "TOGETHER_API_KEY", "/v1/models"),
    fireworks: api("api.fireworks.ai", "FIREWORKS_API_KEY", "/inference/v1/models"),
    perplexity: api("api.perplexity.ai", "PERPLEXITY_API_KEY"),
    replicate: api("api.replicate.com", "REPLICATE_API_TOKEN", "/v1/account"),
    elevenlabs: api("api.elevenlabs.io", "ELEVENLABS_API_KEY", "/v1/user", "xi-api-key: {key}"),
    stripe: {
      ...api(
        "api.stripe.com files.stripe.com meter-events.stripe.com",
        "STRIPE_SECRET_KEY STRIPE_API_KEY",
        "/v1/balance"
      ),
      keyPrefix: "sk_test_"
    },
    twilio: {
      ...api("api.twilio.com", "TWILIO_AUTH_TOKEN", "/2010-04-01/Accounts.json", "Authorization: Basic {key}"),
      others: /^(?:api|verify|lookups|messaging|conversations|voice|video|studio|notify)(?:\.[a-z0-9]+)*\.twilio\.com$/
    },
    sendgrid: { ...api("api.sendgrid.com api.eu.sendgrid.com", "SENDGRID_API_KEY", "/v3/scopes"), keyPrefix: "SG." },
    resend: { ...api("api.resend.com", "RESEND_API_KEY", "/domains"), keyPrefix: "re_" },
    mailgun: api(
      "api.mailgun.net api.eu.mailgun.net",
      "MAILGUN_API_KEY",
      "/v4/domains",
      "Authorization: Basic api:{key}"
    ),
    postmark: api("api.postmarkapp.com", "POSTMARK_SERVER_TOKEN", "/server", "X-Postmark-Server-Token: {key}")
  })
);
function listsHost(hosts, host) {
  return hosts.some((entry) => entry.startsWith("*.") ? host.endsWith(entry.slice(1)) : host === entry);
}
function ownsHost({ hosts, others }, host) {
  return listsHost(hosts, host) || (others?.test(host) ?? false);
}
function api(hosts, keyVariables2, check, header) {
  return { hosts: hosts.split(" "), keyVariables: keyVariables2.split(" "), check, header };
}

// src/providers/keys.ts
function keyVariables({ providers, env }, action) {
  const served = providers.filter(({ mode }) => mode === "fake" || mode === "real" && action === "provider-check");
  const entries = served.flatMap(
    (provider) => provider.keyVariables.map((name) => [name, standInKey(provider)])
  );
  return Object.fromEntries(entries.filter(([name]) => !Object.hasOwn(env, name)));
}
function standInKey({ name, mode }) {
  return `${CATALOGUE.get(name)?.keyPrefix ?? ""}${mode === "real" ? "firstrun-stand-in" : "firstrun-fake"}`;
}
function realKeys(scenario, secrets) {
  const keys = /* @__PURE__ */ new Map();
  for (const { name, mode, secret = "" } of scenario.providers) {
    if (mode !== "real") continue;
    const key = secretValue(scenario, `providers.${name}`, secret, secrets).trim();
    if (!/^[ -~]+$/.test(key)) {
      const message = `The secret ${secret} cannot be a key for ${name}: it is not one line of ASCII.`;
      throw new UserError("bad-scenario", message, "Set the secret to the key alone.", scenario.place);
    }
    keys.set(name, key);
  }
  return keys;
}
function keyHeader({ header }, key) {
  const colon = header.indexOf(":");
  const value = header.slice(colon + 1).trim().split("{key}").join(key);
  const login = /^Basic (.*)/i.exec(value)?.[1];
  return [header.slice(0, colon).toLowerCase(), login === void 0 ? value : `Basic ${btoa(login)}`];
}

export {
  secretValue,
  envWithSecrets,
  BEARER_HEADER,
  CATALOGUE,
  listsHost,
  ownsHost,
  keyVariables,
  standInKey,
  realKeys,
  keyHeader
};
