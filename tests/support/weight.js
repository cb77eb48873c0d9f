import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { siteFolder } from "./site.js";

const read = (name) => readFileSync(path.join(siteFolder, name));
const HASHED = /\w+-[0-9a-f]{8}\.\w+/g;

/** The files of the "light" or the "whole" edition. An unoptimised site has no light one. */
export const filesOf = (edition) =>
  String(read("index.html")).match(`data-${edition}="(.*?)"`)?.[1].split(" ") ?? [];

/** Gzipped bytes of all but the whole edition. `editions.spec.js` races with no more than that. */
export function firstLoadBytes() {
  const later = filesOf("light").length ? filesOf("whole") : [];
  const names = String(read("index.html")).match(HASHED).filter((name) => !later.includes(name));
  return ["index.html", ...names].reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
}

export const oneFileBytes = () => read("search-lab.html").length;
