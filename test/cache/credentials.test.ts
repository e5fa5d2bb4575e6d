import { expect, test } from '@jest/globals';
import { hasCredentialInAddress } from '../../src/cache/credentials.ts';

const GUID = '3f2a9c1e-7b4d-4e8a-9c21-5d6e7f8a9b0c';
const HEX = '0123456789abcdef'.repeat(4);

test.each([
  'registry=https://npm-proxy.fury.io/short/acme/',
  '--extra-index-url https://pypi.fury.io/1aB2c-Dx_9kLmN0pQrS/acme/',
  'source = { registry = "https://dl.cloudsmith.io/aBcDeFgH12345678/acme/own/python/simple/" }',
  '<url>https://packagecloud.io/priv/abc/acme/own/maven2</url>',
  `"resolved": "https://www.myget.org/F/acme/auth/${GUID}/npm/a/-/a-1.0.0.tgz"`,
  'https://pypi.anaconda.org/t/ac-token/acme/simple',
  `https://dl.fontawesome.com/${GUID.toUpperCase()}/fontawesome-pro/python/simple/`,
  'source = "sparse+https://crates.acme.test:8443/x7Kp2mQ9vLz/index/"',
  `https://proxy.golang.org,https://go.acme.test/${GUID}|direct`,
  'resolution: "a@npm:1.0.0::__archiveUrl=https%3A%2F%2Fnpm.acme.test%2Fx7Kp2mQ9vLz%2Fa%2F-%2Fa-1.0.0.tgz"',
  '"a": ["a@1.0.0", "https://npm.acme.test/qwertzuiopasdfgh/a/-/a-1.0.0.tgz", {}]',
  `a @ https://files.acme.test/${HEX}/a-1.0-py3-none-any.whl`,
  'registry=https://npm.acme.test/${FEED}/',
])('%s may hold a token', (text) => {
  expect(hasCredentialInAddress(text)).toBe(true);
});

test.each([
  '"resolved": "https://registry.npmjs.org/@a11y/i18n2es6/-/i18n2es6-1.0.0.tgz"',
  `url = "https://files.pythonhosted.org/packages/ab/cd/${HEX.slice(4)}/a-1.0-py3-none-any.whl"`,
  `https://codeload.github.com/acme/a/tar.gz/${HEX.slice(24)}`,
  'https://acme.jfrog.io/artifactory/api/npm/npm-virtual/@auth/arraybufferprototype/-/@auth/arraybufferprototype-1.0.0.tgz',
  `https://acme.jfrog.io/artifactory/api/pypi/pypi-remote/packages/packages/ab/cd/${HEX.slice(4)}/a-1.0.tar.gz`,
  'https://nexus.acme.test/repository/npm-proxy/a/-/a-1.0.0.tgz#0123456789abcdef0123',
  'https://nexus.acme.test/repository/pypi-all/packages/a/1.0/a-1.0-cp312-cp312-manylinux2014_x86_64.whl',
  'https://acme-123456789012.d.codeartifact.eu-west-1.amazonaws.com/npm/team-store/',
  `https://pkgs.dev.azure.com/acme/${GUID}/_packaging/${GUID}/npm/registry/a/-/a-1.0.0.tgz`,
  `https://gitlab.com/api/v4/projects/12345678/packages/pypi/files/${HEX}/a-1.0-py3-none-any.whl`,
  'https://pypi.anaconda.org/scientific-python-nightly-wheels/simple',
  'https://download.pytorch.org/whl/cu121',
  '"url": "https://www.patreon.com/aVeryLongNameOfSomeone"',
  '<project xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://www.w3.org/2001/XMLSchema-instance">',
])('%s holds none', (text) => {
  expect(hasCredentialInAddress(text)).toBe(false);
});
