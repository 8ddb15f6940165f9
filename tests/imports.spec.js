// Within a crate, modules import one way. A parent and its children may import each other.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "./support/server.js";

/** Each path in a `use` tree or a plain path: `a::{b, c::d}` gives `[a, b]` and `[a, c, d]`. */
function paths(text) {
  const [found, prefixes] = [[], [[]]];
  let path = [];
  for (const [token] of `${text},`.replace(/ as \w+/g, "").matchAll(/\w+|[{},]/g)) {
    if (/\w/.test(token)) path.push(token);
    else {
      const whole = [...prefixes.at(-1), ...path];
      if (token === "{") prefixes.push(whole);
      else if (path.length > 0) found.push(whole);
      if (token === "}") prefixes.pop();
      path = [];
    }
  }
  return found;
}

/** Module path, such as `a::b`, to its source without comments and unit tests. */
function modulesOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".rs"));
  const root = existsSync(join(folder, "lib.rs")) ? "lib" : "main";
  return new Map(
    files.map((file) => [
      file
        .slice(0, -3)
        .split(/[\\/]/)
        .filter((part) => part !== "mod" && part !== root)
        .join("::"),
      readFileSync(join(folder, file), "utf8")
        .replace(/\/\/.*/g, "")
        .split("#[cfg(test)]\nmod tests")[0],
    ]),
  );
}

/** The module that defines what a path names, through any re-exports. */
function resolve(modules, at, [name, ...rest]) {
  if (name === undefined) return at;
  if (name === "crate") return resolve(modules, [], rest);
  if (name === "super") return resolve(modules, at.slice(0, -1), rest);
  if (modules.has([...at, name].join("::"))) return resolve(modules, [...at, name], rest);
  const uses = [...modules.get(at.join("::")).matchAll(/\buse ([^;]+);/g)];
  const source = uses.flatMap(([, tree]) => paths(tree)).find((path) => path.at(-1) === name);
  const isOurs = (first) => /^(crate|super)$/.test(first) || modules.has([...at, first].join("::"));
  return source && isOurs(source[0]) ? resolve(modules, at, source) : at;
}

/** Each circle of imports among modules that have the same parent, with all that is inside them. */
function circles(modules) {
  const imports = new Map();
  for (const [name, source] of modules) {
    const from = name ? name.split("::") : [];
    const mentions = source.matchAll(
      /\buse ((?:crate|super)::[^;]+);|\b(?:crate|super)(?:::\w+)+/g,
    );
    for (const path of [...mentions].flatMap(([plain, tree]) => paths(tree ?? plain))) {
      const to = resolve(modules, from, path);
      const depth = from.findIndex((part, i) => part !== to[i]);
      if (depth === -1 || depth >= to.length) continue;
      const [a, b] = [from, to].map((module) => module.slice(0, depth + 1).join("::"));
      imports.set(a, new Set(imports.get(a)).add(b));
    }
  }
  const found = new Set();
  const walk = (trail) => {
    for (const next of imports.get(trail.at(-1)) ?? []) {
      if (next === trail[0]) found.add([...trail, next].join(" → "));
      else if (next > trail[0] && !trail.includes(next)) walk([...trail, next]);
    }
  };
  for (const start of imports.keys()) walk([start]);
  return [...found];
}

test("a circle is found through re-exports and folders", () => {
  const modules = new Map([
    ["", "pub use a::A; pub use b::{B, C};"],
    ["a", "use crate::{B}; use inner::X;"],
    ["a::inner", "use super::A;"],
    ["b", "pub use deep::C;"],
    ["b::deep", "fn f() { crate::A::new() }"],
  ]);
  expect(circles(modules)).toEqual(["a → b → a"]);
});

for (const crate of readdirSync(join(ROOT, "crates"))) {
  test(`no modules of ${crate} import each other`, () => {
    expect(circles(modulesOf(join(ROOT, "crates", crate, "src")))).toEqual([]);
  });
}
