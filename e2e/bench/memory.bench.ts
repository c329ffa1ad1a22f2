import { test } from '@playwright/test';
import { memory } from './speed/memory';
import { Sheet } from './speed/sheet';

test('memory over many requests', async () => {
  const sheet = new Sheet();
  await memory(sheet);
  sheet.print();
});
