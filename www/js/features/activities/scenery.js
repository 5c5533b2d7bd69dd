// The page behind a level's board: its world's sky, and its horizon.

import { h } from "../../ui/dom.js";

/**
 * For each world, tiles of 240 by 240 for the sky, and of 240 by 120 for what is far and near.
 * @type {{ sky: string, far: string, near: string }[]}
 */
const WORLDS = [
  // Clouds and butterflies, over trees and a picket fence
  {
    sky: "M24 62a13 13 0 0 1 4-26 19 19 0 0 1 37-4 15 15 0 0 1 5 30zM150 184a10 10 0 0 1 3-20 15 15 0 0 1 29-3 12 12 0 0 1 4 23zM176 66c-18-20-20 8-3 4-10 12 6 14 4 1 8 12 16-4 2-3 16-8-2-22-3-2M56 170c-14-16-16 6-2 3-8 10 4 11 3 1 6 9 12-3 1-3 13-6-1-17-2-1",
    far: "M0 120V84q24-12 48-8V58a20 20 0 0 1-10-36 18 18 0 0 1 32 0 20 20 0 0 1-12 36v20q60 22 116-4V62a15 15 0 1 1 8 0v10q30-2 58 12v36z",
    near: "M0 98h240v7H0zM8 120V88l7-9 7 9v32zm30 0V88l7-9 7 9v32zm30 0V88l7-9 7 9v32zm30 0V88l7-9 7 9v32zm30 0V88l7-9 7 9v32zm30 0V88l7-9 7 9v32zm30 0V88l7-9 7 9v32zm30 0V88l7-9 7 9v32z",
  },
  // Gulls, over an island, a sail and waves
  {
    sky: "M26 50q14-14 24 0 10-14 24 0-14-6-24 8-10-14-24-8M150 150q11-11 19 0 8-11 19 0-11-5-19 6-8-11-19-6M176 42a7 7 0 1 0 .1 0M192 28a4 4 0 1 0 .1 0M62 180a6 6 0 1 0 .1 0M50 168a3 3 0 1 0 .1 0",
    far: "M10 120q14-38 46-40 2-26 8-42-16-2-28 10 2-20 24-18-10-12-24-8 16-14 31 4 14-16 31-4-16-2-24 9 20 0 22 19-12-13-26-12-5 18-4 42 32 4 44 40zM156 86h56l-12 16h-34zM186 82V30l24 52zM181 82V44l-20 38z",
    near: "M0 120V96q20 16 40 0 20 16 40 0 20 16 40 0 20 16 40 0 20 16 40 0 20 16 40 0v24z",
  },
  // Stars and a ringed planet, over a moon's surface
  {
    sky: "M40 26q2 14 16 16-14 2-16 16-2-14-16-16 14-2 16-16M196 170q1 10 11 11-10 1-11 11-1-10-11-11 10-1 11-11M160 52a16 16 0 1 0 .1 0M128 82q30-2 62-30-18 30-62 30M60 150a18 18 0 1 0 20 26 15 15 0 0 1-20-26M110 120a3 3 0 1 0 .1 0M214 110a2 2 0 1 0 .1 0M100 20a2 2 0 1 0 .1 0M130 214a3 3 0 1 0 .1 0M16 110a2 2 0 1 0 .1 0",
    far: "M0 120V92l26-22 22 14 28-30 34 36 30-8 16 8V78l8-12q-2-30 12-48 14 18 12 48l8 12v14l20-12 24 12v28z",
    near: "M0 120v-16q20 0 28-10 16 8 32 0 10 12 60 12t58-8q12 6 24 0 8 6 38 6v16z",
  },
  // Bunting, over roofs and an arcade
  {
    sky: "M0 60q120 44 240 0v3Q120 107 0 63zM14 66l24 7-18 21zM58 77l25 4-16 23zM107 83h26l-13 25zM157 81l25-4-9 27zM202 73l24-7-6 28z",
    far: "M0 120V66l22-20 22 20v8h12V38l14-30 14 30v42h10V58h8V46h8v12h22l14 18v6h12V62a22 22 0 0 1 44 0v14h10l14-16 14 6v54z",
    near: "M0 120V92h240v28h-14a16 18 0 0 0-32 0h-28a16 18 0 0 0-32 0h-28a16 18 0 0 0-32 0H46a16 18 0 0 0-32 0z",
  },
  // Gems and a pick, over cliffs and a cart
  {
    sky: "M34 36h24l9 12-21 24-21-24zM186 176h16l6 8-14 16-14-16zM150 56q28-18 50 10-12-8-22-10l-12 42-6-2 12-42q-10-2-22 2M60 170l12-6 10 8-4 12H64zM120 130l6-3 5 4-2 6h-7z",
    far: "M0 120V60h20l8-26h40l8 30h22l8 22h30l10-38h18l6-22h30l10 34h30v60z",
    near: "M0 120v-7h240v7zM92 84h56l-8 20h-40zM108 100a7 7 0 1 0 .1 0M132 100a7 7 0 1 0 .1 0M98 82l10-11 10 4 10-7 14 14zM14 113l8-14 16-3 10 17zM196 113l6-10h12l6 10z",
  },
];

/**
 * It takes the colours of the page's own surfaces, on which every text is legible.
 * @param {number} world
 */
export const scenery = (world) =>
  Object.entries(WORLDS[world]).map(([depth, d]) => {
    const id = `${depth}${world}`;
    const tile = {
      id,
      width: 240,
      height: depth === "sky" ? 240 : 120,
      patternUnits: "userSpaceOnUse",
    };
    return h(
      "svg",
      { class: `scenery ${depth}`, "aria-hidden": true },
      h("pattern", tile, h("path", { d })),
      h("rect", { width: "100%", height: "100%", fill: `url(#${id})` }),
    );
  });
