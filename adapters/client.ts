// Runs `afore hook`. Every decision is the binary's; if it is missing, fails or hangs, the agent carries on.

import { spawn } from "node:child_process";

/** How to start afore. `afore setup` fills this in. */
export interface Launch {
  program: string;
  env: Record<string, string>;
}

/** An event, in the form that Claude Code gives its hooks. */
export interface Report {
  hook_event_name:
    | "SessionStart"
    | "SubagentStart"
    | "UserPromptSubmit"
    | "PreToolUse"
    | "PostToolUse"
    | "PreCompact"
    | "Stop"
    | "SessionEnd";
  session_id: string;
  cwd: string;
  transcript_path?: string;
  agent_id?: string;
  source?: "startup" | "compact";
  prompt?: string;
  tool_name?: string;
  tool_input?: unknown;
  tool_response?: { isError: boolean; stdout?: string };
}

export interface Reaction {
  /** For the system prompt, until the next waking. */
  standing?: string;
  /** For the end of the conversation. */
  context?: string;
  /** For the person. */
  notice?: string;
  refusal?: { reason: string; ask: boolean };
}

/** afore keeps its own, shorter deadline. This one is for a binary that cannot even start. */
export const HOOK_TIMEOUT_MS = 10_000;

/** The JSON that afore prints for `input`. */
export function run(
  launch: Launch,
  args: string[],
  input: unknown,
  signal?: AbortSignal,
  cwd?: string,
): Promise<unknown> {
  return new Promise<string>((resolve, reject) => {
    const env = { ...process.env, ...launch.env };
    const child = spawn(launch.program, args, {
      cwd,
      env,
      signal,
      windowsHide: true,
      stdio: ["pipe", "pipe", "ignore"],
    });
    const chunks: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    child.on("error", reject);
    child.on("close", () => resolve(Buffer.concat(chunks).toString()));
    // A binary that exits without reading shows in its output.
    child.stdin.on("error", () => {});
    child.stdin.end(`${JSON.stringify(input)}\n`);
  }).then(JSON.parse);
}

export async function hook(launch: Launch, harness: string, report: Report): Promise<Reaction> {
  try {
    return ((await run(launch, ["hook", harness], report, AbortSignal.timeout(HOOK_TIMEOUT_MS))) ?? {}) as Reaction;
  } catch {
    return {};
  }
}

/** How a tool ended. Only a command's output is passed on, since afore has no use for a file that was read. */
export function outcome(
  input: unknown,
  isError: boolean,
  output: string | readonly object[] = "",
): Report["tool_response"] {
  if (typeof (input as { command?: unknown } | undefined)?.command !== "string") return { isError };
  const texts = typeof output === "string" ? [output] : output.map((part) => (part as { text?: string }).text);
  return { isError, stdout: paragraphs(...texts) };
}

export function paragraphs(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
