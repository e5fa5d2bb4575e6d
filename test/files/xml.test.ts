import { expect, test } from '@jest/globals';
import { elementsAt, escapeXml, parseXml, xmlTextAt } from '../../src/files/xml.ts';

const failure = (text) => {
  try {
    return parseXml('a.xml', text);
  } catch (error) {
    return error;
  }
};

test.each(['\n', '\r\n'])('elements have their text, attributes and line (%j)', (end) => {
  const lines = [
    '<?xml version="1.0"?>',
    '<a>😀😀<!-- <b>no</b> -->',
    '<b k="1 &lt; 2"> x<![CDATA[&y]]> </b>',
    '',
    '<b/></a>',
  ];
  const root = parseXml('a.xml', lines.join(end));

  expect(elementsAt(root, 'b').map(({ attributes, text, line }) => [attributes.k, text, line])).toEqual([
    ['1 < 2', 'x&y', 3],
    [undefined, '', 5],
  ]);
  expect([xmlTextAt(root, 'b'), xmlTextAt(root, 'b', 'c'), xmlTextAt(undefined, 'b')]).toEqual([
    'x&y',
    undefined,
    undefined,
  ]);
});

test('declared entities are not expanded', () => {
  const text = '<!DOCTYPE a [<!ENTITY x "big"><!ENTITY f SYSTEM "decoy.txt">]><a>&x; &f; &oslash; &#65;</a>';

  expect(parseXml('a.xml', text).text).toBe('&x; &f; &oslash; A');
});

test('escaped text reads back as it was', () => {
  const text = `<"it's"> &amp;`;

  expect(parseXml('a.xml', `<a b="${escapeXml(text)}">${escapeXml(text)}</a>`)).toMatchObject({
    text,
    attributes: { b: text },
  });
});

test.each([
  ['<a>\n<b>\n</a>', 'a.xml is not valid XML: Missing end tag for element b', 3],
  ['', 'a.xml is not valid XML: Root element is missing or invalid', 1],
  [`${'<a>'.repeat(101)}${'</a>'.repeat(101)}`, 'a.xml is nested more than 100 deep', 1],
  ['<a>'.repeat(100_000), 'a.xml is nested more than 100 deep', undefined],
  [`<a>${'<b/>'.repeat(200_000)}</a>`, 'a.xml has more than 200,000 tags', undefined],
])('bad input %# is refused with its place', (text, message, line) => {
  expect(failure(text)).toMatchObject({ message, place: { file: 'a.xml', line } });
});
