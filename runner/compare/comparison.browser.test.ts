import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPage, PHONE, scrollsSideways } from '../testing/browser';
import { tempFolder } from '../testing/folders';
import { kata } from '../testing/kata';

test('two references are shown side by side and as a diff, on a phone too', async () => {
  const cwd = tempFolder();
  const names = ['reference:filter-and-refill', 'reference:in-place'];
  await kata(['compare', ...names, '--out', 'page.html'], { cwd });
  const page = await openPage(readFileSync(join(cwd, 'page.html'), 'utf8'), { viewport: PHONE });
  expect(await page.locator('.columns h3').allInnerTexts()).toEqual(names);
  expect(await scrollsSideways(page)).toBe(false);
  await page.getByLabel('Show as a diff').check();
  expect((await page.locator('.removed').allInnerTexts()).join()).toContain('.filter(');
  expect(await scrollsSideways(page)).toBe(false);
});
