import type { Page } from '@playwright/test';

/** How many sheets of paper the page takes, on A4 and on Letter. */
export async function printedPages(page: Page): Promise<number[]> {
  const pdfs = [await page.pdf({ format: 'A4' }), await page.pdf({ format: 'Letter' })];
  return pdfs.map((pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g)!.length);
}
