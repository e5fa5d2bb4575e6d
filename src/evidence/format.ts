export const RECORD_FILE = 'report.json';
export const SCHEMA_VERSION = 1;
