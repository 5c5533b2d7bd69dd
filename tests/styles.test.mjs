import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";

// All styles end up in one sheet, where each feature's rule would also apply to the other's element.
test("no two features define the same class", () => {
  const sheets = readdirSync("www/js/features", { recursive: true }).filter((it) =>
    it.endsWith(".css"),
  );
  const owners = new Map();
  for (const sheet of sheets) {
    const text = readFileSync(`www/js/features/${sheet}`, "utf8");
    for (const [, name] of text.matchAll(/^(\.[\w-]+) \{/gm)) {
      assert.equal(dirname(sheet), owners.get(name) ?? dirname(sheet), name);
      owners.set(name, dirname(sheet));
    }
  }
  assert.ok(owners.size > 50);
});
