import type { Tree } from '../files/tree.ts';
import type { Gap } from '../report/gaps.ts';
import type { Call, CommandEffect, ScriptCall } from '../shell/effect.ts';
import type { Inspection, SourcePlace } from './common/inspection.ts';

/** What an ecosystem's command lines do. They apply in every repository, since any script can call any program. */
export interface CommandRules {
  /** A reader for one tree, which may remember what it has read there. */
  open(tree: Tree): CommandReader;
  /** For a tool that runs targets from a file of rules. Reviews and README steps follow them, and the allowlist does not. */
  openRecipes?(tree: Tree, onGap: (gap: Gap) => void): RecipeReader;
  /** The usual name of a program that has several, by its path. */
  programOf?(path: string): string | undefined;
  /** The programs that `managerSetup` provides. They count as themselves at any path. */
  provided?: RegExp;
  /** Programs that run the rest of their arguments, each with its options that take a value. */
  wrappers?: Record<string, string>;
  /** Programs that keep running, each with the subcommands that do. An empty one stands for none at all. */
  servers?: Record<string, RegExp>;
  /** Programs that run a source file which they are given. */
  interpreters?: string[];
  /** The paths at which each import of a source file may lie, from that file's folder. */
  importsOf?(file: string, text: string): string[][];
  /** Whether a command downloads a package in order to run it. */
  fetchesToRun?(command: string): boolean;
  /** A manager's options of an install that take a value. */
  installOptions?(manager: string): string | undefined;
  /** Whether the inspection covers a package that an install names. */
  isInspected?(spec: string, manager: string, inspection: Inspection): boolean;
}

export interface CommandReader {
  /** Undefined where the program, or its arguments, say nothing to this ecosystem. */
  effectsOf(program: string, call: Call): CommandEffect[] | undefined;
  /** The scripts that a call by name runs, in order. Undefined where it names another ecosystem's `manifest`. */
  scriptsOf?(call: ScriptCall): NamedScript[] | undefined;
  /** The manifests of the members of the workspace that holds `directory`. */
  members?(directory: string): string[];
}

/** A script of a manifest, such as one of package.json. */
export interface NamedScript {
  name: string;
  command: string;
  directory: string;
  /** Worked out on demand, as that reads the whole manifest. */
  place(): SourcePlace;
}

/** Undefined for a call of another program. Over all calls, each file is read once and each recipe given once. */
export type RecipeReader = (call: Call) => { files: string[]; directory: string; recipes: Recipe[] } | undefined;

/** The shell commands of a target. */
export interface Recipe {
  target: string;
  file: string;
  line: number;
  text: string;
}
