// The OpenCode plugin: adds afore's MCP server, and passes OpenCode's events to `afore hook opencode`.

import type { Plugin } from "@opencode-ai/plugin";
import { hook, type Launch, paragraphs, type Reaction, type Report } from "./client.ts";

const PREFIX = "afore_";
/** OpenCode asks for a session's title with the same hook, and says so only in the prompt. */
const TITLE_PROMPT = "You are a title generator";

export function plugin(launch: Launch): Plugin {
  return async ({ client, directory }) => {
    const standing = new Map<string, Promise<string | undefined>>();
    const subagents = new Set<string>();

    async function tell(
      session_id: string,
      name: Report["hook_event_name"],
      more?: Partial<Report>,
    ): Promise<Reaction> {
      const agent_id = subagents.has(session_id) ? session_id : undefined;
      const reaction = await hook(launch, "opencode", {
        hook_event_name: name,
        session_id,
        agent_id,
        cwd: directory,
        ...more,
      });
      if (reaction.notice)
        client.tui.showToast({ body: { message: reaction.notice, variant: "info" } }).catch(() => {});
      return reaction;
    }

    // A plugin cannot add a message in the middle of a turn, so all that waking says goes into the system prompt.
    async function wake(session: string, source: Report["source"]): Promise<string | undefined> {
      const reaction = await tell(session, "SessionStart", { source });
      return reaction.standing === undefined ? undefined : paragraphs(reaction.standing, reaction.context);
    }

    return {
      async config(config) {
        const command = [launch.program, "mcp", "--harness", "opencode"];
        config.mcp = { afore: { type: "local", command, environment: launch.env }, ...config.mcp };
      },

      async "chat.message"({ sessionID }, { message, parts }) {
        if ((await standing.get(sessionID)) === undefined) standing.set(sessionID, wake(sessionID, "startup"));
        await standing.get(sessionID);
        const prompt = parts.flatMap((part) => (part.type === "text" && !part.synthetic ? [part.text] : [])).join("\n");
        const { context } = await tell(sessionID, "UserPromptSubmit", { prompt });
        const last = parts.at(-1);
        // Parts are ordered by their ids.
        if (context && last) {
          parts.push({
            id: `${last.id}a`,
            sessionID,
            messageID: message.id,
            type: "text",
            text: context,
            synthetic: true,
          });
        }
      },

      async "experimental.chat.system.transform"({ sessionID }, { system }) {
        const text = await standing.get(sessionID ?? "");
        if (text && !system[0]?.startsWith(TITLE_PROMPT)) system.push(text);
      },

      async "experimental.session.compacting"({ sessionID }) {
        await tell(sessionID, "PreCompact");
      },

      async "tool.execute.before"({ tool, sessionID }, { args }) {
        if (!tool.startsWith(PREFIX)) return;
        const { refusal } = await tell(sessionID, "PreToolUse", { tool_name: tool, tool_input: args });
        if (refusal) throw new Error(refusal.reason);
      },

      async "tool.execute.after"({ tool, sessionID, args }, output) {
        // The result of an MCP tool comes as the server sent it.
        const result = (output ?? {}) as { output?: string; content?: object[]; isError?: boolean };
        const tool_response = { isError: result.isError === true };
        const { context } = await tell(sessionID, "PostToolUse", { tool_name: tool, tool_input: args, tool_response });
        if (context && result.content) result.content.push({ type: "text", text: context });
        else if (context) result.output = paragraphs(result.output, context);
      },

      async event({ event }) {
        if (event.type === "session.created" && event.properties.info.parentID) {
          subagents.add(event.properties.info.id);
        } else if (event.type === "session.compacted") {
          standing.set(event.properties.sessionID, wake(event.properties.sessionID, "compact"));
        } else if (event.type === "session.idle") {
          await tell(event.properties.sessionID, "Stop");
        }
      },

      // One database holds every session, so one capture is enough.
      async dispose() {
        const [session] = standing.keys();
        if (session) await tell(session, "SessionEnd");
      },
    };
  };
}
