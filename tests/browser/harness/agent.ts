import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import { until } from './page.ts';

export interface AgentTool {
  name: string;
  description: string;
  inputSchema?: Record<string, unknown>;
  annotations?: Record<string, boolean>;
}

export interface Outcome {
  status: 'Completed' | 'Canceled' | 'Error';
  /** Parsed, if the tool's text is JSON. */
  output?: unknown;
  errorText?: string;
}

/** The WebMCP domain as Chromium 156 speaks it. The driver's types describe another version. */
interface Domain {
  on(event: 'WebMCP.toolsAdded' | 'WebMCP.toolsRemoved', listener: (event: { tools: AgentTool[] }) => void): void;
  on(event: 'WebMCP.toolResponded', listener: (event: Outcome & { invocationId: string }) => void): void;
  send(command: 'Page.getFrameTree'): Promise<{ frameTree: { frame: { id: string } } }>;
  send(command: 'WebMCP.enable' | 'WebMCP.cancelInvocation', parameters?: object): Promise<void>;
  send(command: 'WebMCP.invokeTool', parameters: object): Promise<{ invocationId: string }>;
}

/** Lists and calls a page's tools over the DevTools protocol. It runs no script in the page. */
export class OutsideAgent {
  /** The most tools that the page has had at once, even in the middle of a change. */
  peak = 0;
  /** Each change in order, as `+name` or `-name`. */
  readonly changes: string[] = [];
  readonly #domain: Domain;
  readonly #frameId: string;
  readonly #tools = new Map<string, AgentTool>();
  readonly #outcomes = new Map<string, PromiseWithResolvers<Outcome>>();

  /** Attach again after a navigation, which the domain does not report. */
  static async attach(page: Page): Promise<OutsideAgent> {
    const domain = (await page.createCDPSession()) as unknown as Domain;
    const agent = new OutsideAgent(domain, (await domain.send('Page.getFrameTree')).frameTree.frame.id);
    // This replays the tools that are already there.
    await domain.send('WebMCP.enable');
    return agent;
  }

  private constructor(domain: Domain, frameId: string) {
    this.#domain = domain;
    this.#frameId = frameId;
    domain.on('WebMCP.toolsAdded', ({ tools }) => {
      for (const tool of tools) this.#tools.set(tool.name, tool);
      this.changes.push(...tools.map(({ name }) => `+${name}`));
      this.peak = Math.max(this.peak, this.#tools.size);
    });
    domain.on('WebMCP.toolsRemoved', ({ tools }) => {
      for (const { name } of tools) this.#tools.delete(name);
      this.changes.push(...tools.map(({ name }) => `-${name}`));
    });
    domain.on('WebMCP.toolResponded', (outcome) => this.#outcome(outcome.invocationId).resolve(outcome));
  }

  /** The tools, in order of name, after every change that the page has made so far. */
  async tools(): Promise<AgentTool[]> {
    // The page answers a command after the events that it has already sent.
    await this.#domain.send('Page.getFrameTree');
    return [...this.#tools.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async names(): Promise<string[]> {
    return (await this.tools()).map(({ name }) => name);
  }

  /** Waits for a tool to be listed. A wasm page registers some time after it loads. */
  async waitFor(name: string): Promise<void> {
    await until(async () => {
      const names = await this.names();
      assert(names.includes(name), `${name} is not among ${names.join(', ')}`);
    });
  }

  /** Sends a call and does not wait for its end. Rejects if the browser knows no such tool. */
  async start(toolName: string, input: object = {}): Promise<{ outcome: Promise<Outcome>; cancel(): Promise<void> }> {
    const { invocationId } = await this.#domain.send('WebMCP.invokeTool', { frameId: this.#frameId, toolName, input });
    return {
      outcome: this.#outcome(invocationId).promise,
      cancel: () => this.#domain.send('WebMCP.cancelInvocation', { invocationId }),
    };
  }

  /** The text of a call that completes, which a refusal also does. */
  async call(toolName: string, input: object = {}): Promise<string> {
    const { status, output, errorText } = await (await this.start(toolName, input)).outcome;
    assert.equal(status, 'Completed', `${toolName} ended with ${status}: ${errorText}`);
    return typeof output === 'string' ? output : JSON.stringify(output);
  }

  /** A response may come before the reply to the command that caused it. */
  #outcome(invocationId: string): PromiseWithResolvers<Outcome> {
    const outcome = this.#outcomes.get(invocationId) ?? Promise.withResolvers<Outcome>();
    this.#outcomes.set(invocationId, outcome);
    return outcome;
  }
}
