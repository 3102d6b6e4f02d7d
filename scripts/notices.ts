/** Heads each bundle with the licences of the code in it, since people pass on the one file. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

interface Package {
  name: string;
  version: string;
  folder: string;
}

const WASM_TARGET = "wasm32-unknown-unknown";
const COPYRIGHT = /^ *Copyright (?:\(c\)|©|\d).*$/gm;

/** It is linked into the wasm, under the MIT licence, but is no package that Cargo lists. */
const STANDARD_LIBRARY =
  "Rust's standard library and allocator. Copyright The Rust Project Contributors, and Alex Crichton";

export const licenceNotices: Plugin = {
  name: "licence-notices",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk") continue;
      const packages = [...npmPackages(file.moduleIds), ...crates()];
      file.code = `/*!\n${notices(packages).replaceAll("*/", "* /")}\n*/\n${file.code}`;
    }
  },
};

function npmPackage(folder: string): Package {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name, version, folder };
}

function npmPackages(modules: string[]): Package[] {
  const folders = modules.flatMap((id) => id.match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map(npmPackage);
}

/** The crates that the wasm is built from, apart from this project's own and the macros. */
function crates(): Package[] {
  const cargo = (...args: string[]) =>
    execFileSync("cargo", [...args, "--quiet"], { encoding: "utf8", maxBuffer: 1 << 26 });
  const tree = cargo(
    ...["tree", "--package", "number-bomb-wasm", "--target", WASM_TARGET],
    ...["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"],
  ).split(/\r?\n/);
  const metadata: { packages: { name: string; version: string; manifest_path: string }[] } =
    JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET));
  return metadata.packages
    .filter(({ name, version }) => tree.includes(`${name} v${version}`))
    .map(({ name, version, manifest_path }) => ({ name, version, folder: dirname(manifest_path) }));
}

/** The texts that a package asks to have passed on. Given a choice, this takes the MIT licence. */
function licences({ name, folder }: Package): string[] {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
  const hasMit = files.some((file) => /mit/i.test(file));
  return files
    .filter((file) => !(hasMit && /apache/i.test(file)))
    .map((file) => readFileSync(join(folder, file), "utf8"));
}

/** Each distinct licence once, after the packages that use it and their copyright lines. */
function notices(packages: Package[]): string {
  const users = new Map<string, string[]>();
  for (const used of [npmPackage("."), ...packages]) {
    for (const text of licences(used)) {
      const terms = text
        .replace(COPYRIGHT, "")
        .replace(/^\s*(?:The )?MIT License.*/, "")
        .replace(/\s+/g, " ")
        .trim();
      const holders = (text.match(COPYRIGHT) ?? []).map((line) => line.trim());
      const line = [`${used.name} ${used.version}`, ...holders].join(". ");
      const lines = used.folder === "." ? [line, STANDARD_LIBRARY] : [line];
      users.set(terms, [...(users.get(terms) ?? []), ...lines]);
    }
  }
  const sections = [...users].map(([terms, lines]) => `${lines.join("\n")}\n\n${terms}`);
  return sections.join("\n\n").replaceAll("©", "(c)");
}
