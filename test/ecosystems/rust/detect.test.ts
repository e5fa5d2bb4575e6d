import { expect, test } from '@jest/globals';
import { rust } from '../../../src/ecosystems/rust/index.ts';
import { openTree } from '../../../src/files/tree.ts';
import { planFiles } from '../../plan/plan-files.ts';
import { scratch } from '../../support/scratch.ts';

const extension = (crate, types = '"cdylib"') => `[lib]\ncrate-type = [${types}]\n[dependencies]\n${crate} = "1"\n`;

test.each([
  ['fuzz targets', '[package.metadata]\ncargo-fuzz = true', 'cargo', true],
  ['a Node addon', extension('napi'), 'yarn', true],
  ['a Python extension', extension('pyo3'), 'uv', true],
  ['a NIF', extension('rustler'), 'mix', true],
  ['a Python extension beside a web app', extension('pyo3'), 'npm', false],
  ['an extension that is a Rust library too', extension('pyo3', '"cdylib", "rlib"'), 'pip', false],
  ['an extension with a workspace', `${extension('pyo3')}[workspace]\nmembers = ["core"]`, 'pip', false],
  ['a program that embeds Python', '[dependencies]\npyo3 = "1"', 'pip', false],
  ['a manifest that is no TOML', '[lib', 'pip', false],
])('whether it is part of another project: %s', (_, manifest, manager, isPart) => {
  const tree = openTree(scratch({ 'native/Cargo.toml': manifest, 'native/core/Cargo.toml': '' }));
  expect(rust.isPartOf([{ directory: '.', file: 'manifest', manager }], tree, 'native')).toBe(isPart);
});

const WORKSPACE = '[workspace]\nmembers = ["crates/*"]\n';
const PACKAGE = '[package]\nname = "app"\n';

test.each([
  ['a package at the root', PACKAGE + WORKSPACE, {}, 'crates/a, crates/b.'],
  ['an excluded member', `${PACKAGE + WORKSPACE}exclude = ["crates/a"]`, {}, 'crates/b.'],
  ['default-members', `${WORKSPACE}default-members = ["crates/a"]`, {}, 'crates/b.'],
  ['every member a default', `${PACKAGE + WORKSPACE}default-members = [".", "crates/*"]`, {}, undefined],
  ['no package at the root', WORKSPACE, {}, undefined],
  ['a test command of its own', PACKAGE + WORKSPACE, { steps: [{ id: 't', action: 'test', run: 'x' }] }, undefined],
])('the members that `cargo test` leaves out, with %s', (_, manifest, keys, members) => {
  const files = { 'Cargo.toml': manifest, 'crates/a/Cargo.toml': '', 'crates/b/Cargo.toml': '' };
  const notice = planFiles(files, keys).notices.find(({ code }) => code === 'members-not-tested');
  expect(notice?.message.split(': ')[1]).toBe(members);
});
