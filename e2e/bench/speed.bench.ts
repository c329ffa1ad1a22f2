import { test } from '@playwright/test';
import { bodies } from './speed/bodies';
import { againstCedar, manyEnvelopes } from './speed/decisions';
import { allowedWrites, cards } from './speed/effects';
import { pageLoads } from './speed/pages';
import { Sheet } from './speed/sheet';

const sheet = new Sheet();

const PARTS = {
  cedar: againstCedar,
  envelopes: manyEnvelopes,
  pages: pageLoads,
  writes: allowedWrites,
  cards,
  bodies,
};
for (const [name, measure] of Object.entries(PARTS)) test(name, () => measure(sheet));

test.afterAll(() => sheet.print());
