// Draws public/icon/*.png from the mark, with the browser whose path is given: a manifest cannot name an SVG.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const FOLDER = fileURLToPath(new URL('../../public/icon/', import.meta.url));
/** Each size, and the margin that the store asks for at the largest. */
const MARGINS = { 16: 0, 32: 0, 48: 0, 128: 16 };

const browser = await chromium.launch({ executablePath: process.argv[2] });
const page = await browser.newPage();
for (const [size, margin] of Object.entries(MARGINS)) {
  await page.setViewportSize({ width: Number(size), height: Number(size) });
  await page.setContent(`<body style="margin:${margin}px">${readFileSync(`${FOLDER}mark.svg`, 'utf8')}`);
  await page.screenshot({ path: `${FOLDER}${size}.png`, omitBackground: true });
}
await browser.close();
