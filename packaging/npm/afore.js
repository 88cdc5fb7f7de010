#!/usr/bin/env node
// Runs the binary from the package for this platform. Hooks do not come this way: `afore setup` names a binary.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";

const platformPackage = `afore-${process.platform}-${process.arch}`;

/** @returns {string} */
function binary() {
  try {
    return createRequire(import.meta.url).resolve(
      `${platformPackage}/afore${process.platform === "win32" ? ".exe" : ""}`,
    );
  } catch {
    console.error(
      `afore: The package ${platformPackage} is not installed. Install afore again without --omit=optional. ` +
        "If there is none for this system, as on Alpine Linux, build afore with cargo.",
    );
    process.exit(1);
  }
}

const child = spawn(binary(), process.argv.slice(2), { stdio: "inherit" });
// A terminal sends Ctrl-C to both processes, and afore decides what it means.
process.on("SIGINT", () => {});
for (const signal of /** @type {const} */ (["SIGTERM", "SIGHUP"])) process.on(signal, () => child.kill(signal));
child.on("error", (error) => {
  console.error(`afore: ${error.message}`);
  process.exit(1);
});
child.on("exit", (status, signal) => {
  process.exitCode = status ?? 1;
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
});
