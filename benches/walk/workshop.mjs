// The bot workshop, pressed as a learner and a teacher would.

import { many, temporaryFile } from "./inputs.mjs";
import { appears, buttonOf } from "./meter.mjs";

/** @type {typeof import("./page.mjs").walkPage} */
export async function walkWorkshop({ page, step, press }, { bot, entrants }, url) {
  await step("Load the workshop (no press)", () =>
    page.goto(`${url}bots.html`).then(appears(page, "select")),
  );
  const code = page.getByRole("textbox", { name: "Code" });
  await code.press("ControlOrMeta+a");
  await step("Paste a bot", () =>
    code.evaluate((box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, bot),
  );
  await step("Type a letter", () => page.keyboard.type(";"));
  await press("Run", "Run");
  await press("Make a copy", "Make a copy");
  await press("Score, its first moments", "Score");
  await press("Stop", "Stop");
  await press("Open Tournament", "Tournament");
  const files = many(entrants, (at) => temporaryFile(`${at}.js`, `${bot}//${at}`));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    buttonOf(page, "Files").click(),
  ]);
  await step("Enter bots from files", () => chooser.setFiles(files));
  await press("A tournament's first moments", "Start the tournament");
}
