/** What the studio's suites share. Under reduced motion each plate shows its still, so pixels can be compared. */

import { readFileSync } from "node:fs";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const CALM = { reducedMotion: "reduce", ...CLIPBOARD };

export const settled = (page) => page.waitForSelector("#stage[aria-busy=false] #plate");
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** The digest of the plate's picture at one size, whatever size it is shown at. */
export async function pictureOf(frame) {
  if (frame.url().includes("studio.html")) await settled(frame);
  return frame.locator("slime-plate").evaluate(async (plate) => {
    await plate.ready;
    const picture = await createImageBitmap(await plate.toBlob({ width: 480 }));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return digest(context.getImageData(0, 0, picture.width, picture.height).data);
  });
}

export async function openStudio({ visit }, fragment = "#v=1", options = CALM) {
  const page = await visit(`/some/where/studio.html${fragment}`, options);
  await settled(page);
  return page;
}

export async function copied(page, what) {
  await press(page, `Copy ${what}`);
  await page.getByText(`Copied the ${what}`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The file that an action downloads, in the form that a file input takes. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), act()]);
  return { name: download.suggestedFilename(), mimeType: "", buffer: readFileSync(await download.path()) };
}

export const saved = (page, name) => downloaded(page, () => press(page, name));

/** A PNG on paper small enough to be quick. */
export async function printed(page) {
  await page.$eval("#paper-size", (select) => {
    select.add(new Option("Small", "40x40", true, true));
    select.dispatchEvent(new Event("change"));
  });
  return saved(page, "Save PNG");
}

export function drop(page, { name, mimeType, buffer }) {
  return page.evaluate(
    ([name, type, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name, { type }));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, mimeType, buffer.toString("base64")],
  );
}

/** A file in the form that `drop` takes, under any name. */
export const fileOf = (path, name = path.split("/").at(-1)) => ({ name, mimeType: "", buffer: readFileSync(path) });

/** Where shares of the preview are in the window. */
export async function pointOn(page, [across, down]) {
  const { x, y, width, height } = await page.locator("#overlay").boundingBox();
  return [x + across * width, y + down * height];
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await pointOn(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOn(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Waits until the preview has settled on a plate with these attributes. */
export const showing = (page, selector) => page.waitForSelector(`#stage[aria-busy=false] #plate${selector}`);
