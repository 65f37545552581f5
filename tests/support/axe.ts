import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** Fails on any violation of axe-core's default rules, or of WCAG 2.2's target size. */
export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated, because the content security policy refuses an injected script element.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
    const { violations } = await window.axe.run(document, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  });
  expect(violations).toEqual([]);
}
