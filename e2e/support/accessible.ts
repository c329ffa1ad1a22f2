import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** What axe finds in light and in dark, and what scrolls sideways. With `AMBIT_SHOTS`, a named look leaves screenshots. */
export async function barriersIn(page: Page, name?: string): Promise<string[]> {
  const found = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    if (name && process.env.AMBIT_SHOTS)
      await page.screenshot({ path: `${process.env.AMBIT_SHOTS}/${name}-${colorScheme}.png` });
    // The other mode opens a tab of its own.
    const { violations, passes } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(passes).not.toEqual([]);
    found.push(...violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`));
  }
  const tooWide = await page
    .locator('html, [role=tablist], [role=tabpanel], article, dialog')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map(({ tagName }) => `too wide: ${tagName}`),
    );
  return [...found, ...tooWide];
}
