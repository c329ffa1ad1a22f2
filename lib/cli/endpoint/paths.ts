import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Refusal } from './refusal';

const MAX_ENTRIES = 10_000;

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** Keeps uploads and downloads away from the folders that hold the owner's sign-ins, the ledger and Ambit. */
export class Paths {
  private readonly closed: string[];

  constructor(folders: string[]) {
    // A process's memory and open files lie under /proc.
    this.closed = [...folders, '/proc'].map((folder) => realPath(resolve(folder)));
  }

  /** The path with its links followed. The browser is given that, so a link cannot be re-aimed afterwards. */
  outside(path: string): string {
    if (!isAbsolute(path)) throw new Refusal('Give an absolute path.');
    const real = realPath(resolve(path));
    if (this.closed.some((folder) => contains(folder, real)))
      throw new Refusal("The browser's profile and Ambit's own files are closed to agents.");
    return real;
  }

  /** As `outside`, for a file or for a folder with all that it holds. */
  upload(path: string): string {
    const top = this.outside(path);
    const found = new Set([top]);
    for (const entry of found) {
      const stats = statSync(entry, { throwIfNoEntry: false });
      if (!stats) throw new Refusal(`There is no file at ${entry}.`);
      if (stats.isDirectory())
        for (const name of readdirSync(entry)) found.add(this.outside(join(entry, name)));
      if (found.size > MAX_ENTRIES) throw new Refusal(`A folder may hold at most ${MAX_ENTRIES} files.`);
    }
    return top;
  }
}
