import { flag, integer, section } from './fields.ts';

export const denialBackoff = section({
  enabled: flag().describe('False counts denials and never acts on them.'),
  'warning-threshold': integer(1).describe('This many denials of one target within 30 s warn. Default: 2.'),
  'delay-threshold': integer(1).describe('This many within 60 s pause the step. Default: 3.'),
  'delay-ms': integer(0).describe('How long a pause lasts. Default: 5000.'),
  'fail-fast-threshold': integer(1).describe('This many within the window stop the step. Default: 4.'),
  'window-ms': integer(1).describe('How long a denial counts. Default: 120000.'),
}).describe('What happens when a step keeps trying what is denied.');
