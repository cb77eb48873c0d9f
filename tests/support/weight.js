import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { siteFolder } from "./site.js";

const read = (name) => readFileSync(path.join(siteFolder, name));

/** Gzipped bytes of index.html and every file that it names: all that loads before the race. */
export function firstLoadBytes() {
  const names = String(read("index.html")).match(/\w+-[0-9a-f]{8}\.\w+/g);
  return ["index.html", ...names].reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
}

export const oneFileBytes = () => read("search-lab.html").length;
