// Bundled into a fixture repository, and run as a step.
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI from 'openai';

async function main() {
  const [openai, anthropic, google] = [new OpenAI(), new Anthropic(), new GoogleGenAI({})];
  const chat = { model: 'any', messages: [{ role: 'user', content: 'Hello' }] };
  const message = { ...chat, max_tokens: 10 };
  const prompt = { model: 'any', input: 'Hello' };
  const content = { model: 'gemini-2.5-flash', contents: 'Hello' };
  const vector = async (rest) => (await openai.embeddings.create({ ...prompt, ...rest })).data[0].embedding;
  let streamed = '';
  for await (const chunk of await google.models.generateContentStream(content)) streamed += chunk.text;
  const embedded = await google.models.embedContent({ ...content, config: { outputDimensionality: 16 } });
  const unknown = [openai.files.list(), anthropic.messages.batches.list(), google.caches.list()];
  const errors = await Promise.all(
    unknown.map((call) =>
      call.then(
        () => 'success',
        (error) => error.message,
      ),
    ),
  );
  return {
    texts: [
      (await openai.chat.completions.create(chat)).choices[0].message.content,
      await openai.chat.completions.stream({ ...chat, stream_options: { include_usage: true } }).finalContent(),
      (await openai.responses.create(prompt)).output_text,
      (await openai.responses.stream(prompt).finalResponse()).output[0].content[0].text,
      (await anthropic.messages.create(message)).content[0].text,
      await anthropic.messages.stream(message).finalText(),
      (await google.models.generateContent(content)).text,
      streamed,
    ],
    models: [
      (await openai.models.list()).data[0].id,
      (await anthropic.models.list()).data[0].id,
      (await google.models.list()).page[0].name,
    ],
    sizes: [(await vector()).length, (await vector({ dimensions: 8 })).length, embedded.embeddings[0].values.length],
    base64: [...(await vector({ dimensions: 8 }))],
    floats: await vector({ dimensions: 8, encoding_format: 'float' }),
    counts: [
      (await anthropic.messages.countTokens(chat)).input_tokens,
      (await google.models.countTokens(content)).totalTokens,
    ],
    errors,
  };
}

void main().then((result) => console.log('RESULT', JSON.stringify(result)));
