// What the npm package needs to be a plugin itself. It finds its binary at each start, so an upgrade may move that.

import { createRequire } from "node:module";
import { HOOK_TIMEOUT_MS, type Launch, run } from "./client.ts";

/** How to start the package's afore, or nothing if `afore setup` has given `harness` an adapter already. */
export async function launchUnlessSetUp(harness: string): Promise<Launch | undefined> {
  const file = `afore-${process.platform}-${process.arch}/afore${process.platform === "win32" ? ".exe" : ""}`;
  const launch = { program: createRequire(import.meta.url).resolve(file), env: {} };
  const isNeeded = await run(launch, ["hook", harness, "--plugin-is-needed"], {}, AbortSignal.timeout(HOOK_TIMEOUT_MS));
  return isNeeded === false ? undefined : launch;
}
