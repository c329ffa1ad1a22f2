import { copyFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { UserConfig } from 'wxt';
import { z } from 'zod';

const LISTS = 'bundled';

const Library = z.object({
  name: z.string(),
  version: z.string(),
  identifier: z.string().optional(),
  text: z.string().optional(),
});
type Library = z.infer<typeof Library>;

/** The bundler lists the packages whose scripts it takes in. This one gives style sheets only. */
async function tailwind(root: string): Promise<Library> {
  const read = (file: string): Promise<string> =>
    readFile(join(root, 'node_modules/tailwindcss', file), 'utf8');
  const about = Library.parse(JSON.parse(await read('package.json')));
  return { ...about, identifier: 'MIT', text: await read('LICENSE') };
}

function noticeOf({ name, version, identifier = 'see its text', text = '' }: Library): string {
  return `## ${name} ${version} (${identifier})\n\n${text}`.trim();
}

/** Puts Ambit's licence and those of the bundled libraries into the built extension. */
export const notices: UserConfig['hooks'] = {
  // The worker, the panel and each content script are bundled apart, and each bundle gives a list.
  'vite:build:extendConfig'([entrypoint], config) {
    config.build = { ...config.build, license: { fileName: `${LISTS}/${entrypoint?.name}.json` } };
  },
  async 'build:done'({ config: { root, outDir } }, output) {
    const folder = join(outDir, LISTS);
    const libraries = [await tailwind(root)];
    for (const file of await readdir(folder))
      libraries.push(...z.array(Library).parse(JSON.parse(await readFile(join(folder, file), 'utf8'))));
    await rm(folder, { recursive: true });
    // The build's summary measures every file that a step reported.
    for (const step of output.steps)
      step.chunks = step.chunks.filter(({ fileName }) => !fileName.startsWith(`${LISTS}/`));
    const sections = [...new Set(libraries.map(noticeOf))].sort();
    await writeFile(join(outDir, 'NOTICES.md'), `# Libraries bundled in Ambit\n\n${sections.join('\n\n')}\n`);
    await copyFile(join(root, 'LICENSE'), join(outDir, 'LICENSE'));
  },
};
