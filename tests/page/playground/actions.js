// What a user does in the playground.

import { STILL, open, until } from "../harness.js";

/** Opens the playground on a puzzle, pastes `text` if there is any, and waits for `answer`. */
export async function play(test, kind, text, answer, options = {}) {
  const page = await open(test, process.env.PLAYGROUND, {
    hash: `#${kind}`,
    media: [STILL],
    ...options,
  });
  await until(page, "#headline", /./);
  if (text) await paste(page, text);
  if (answer) await answers(page, answer);
  return page;
}

/** Pastes into the page, outside any field. Firefox lets no script fill a `ClipboardEvent`. */
export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(
      Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
    );
  }, text);
}

/** Waits until the answer is to the model as it is now, and has been drawn. */
export async function answers(page, headline) {
  await until(page, "#answer[aria-busy=false] #headline", headline);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
}

export const choose = (page, tool) => page.click(`#tools [value=${tool}]`);

export async function drag(page, ...points) {
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...point, { steps: 2 });
  await page.mouse.up();
}

/** A function that gives the middle of each cell of a maze, found from its drawing. */
export async function cellsOf(page, rows, cols) {
  const { left, top, right, bottom } = await page.$eval("#editor canvas", (canvas) => {
    const [{ width, height }, { x, y }] = [canvas, canvas.getBoundingClientRect()];
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const isInked = (col, row) => data[4 * (row * width + col) + 3] === 255;
    const across = [...Array(width).keys()].filter((col) => isInked(col, height - 9));
    const down = [...Array(height).keys()].filter((row) => isInked(across.at(-1) - 1, row));
    return {
      left: x + across[0],
      right: x + across.at(-1),
      top: y + down[0],
      bottom: y + down.at(-1),
    };
  });
  return (row, col) => [
    left + ((col + 0.5) * (right - left)) / cols,
    top + ((row + 0.5) * (bottom - top)) / rows,
  ];
}
