// What `pi install npm:afore` loads.

import { fileURLToPath } from "node:url";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { launchUnlessSetUp } from "./packaged.ts";
import { extension } from "./pi.ts";

export default async function (pi: ExtensionAPI): Promise<void> {
  const launch = await launchUnlessSetUp("pi");
  if (!launch) return;
  // Not in the manifest, where it would clash with the skill that `afore setup` writes.
  pi.on("resources_discover", () => ({ skillPaths: [fileURLToPath(new URL("../skills", import.meta.url))] }));
  await extension(launch)(pi);
}
