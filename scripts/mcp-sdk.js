// The part of the MCP SDK that goes into the bundle. Its two entries share classes, so they are one file there.
export { McpServer } from '@modelcontextprotocol/server';
export { serveStdio } from '@modelcontextprotocol/server/stdio';

// These stand in for the SDK's `_shims`, whose JSON Schema validator is large and serves only elicitation.
export { default as process } from 'node:process';
export function DefaultJsonSchemaValidator() {}
