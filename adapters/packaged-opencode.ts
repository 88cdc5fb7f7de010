// What OpenCode loads when its settings list the package `afore` as a plugin.

import { plugin } from "./opencode.ts";
import { launchUnlessSetUp } from "./packaged.ts";

const launch = await launchUnlessSetUp("opencode");
const idle = { server: async () => ({}), setup: async () => {} };

// The id differs from that of the plugin that `afore setup` writes, since both may be loaded.
export default { ...(launch ? plugin(launch) : idle), id: "afore-package" };
