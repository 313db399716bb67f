// Chrome 149 to 154, rebuilt on the real context so that the browser still sees each registration.
//
// | From | Change                                                                 |
// |------|------------------------------------------------------------------------|
// | 150  | on `document`, with `getTools` and `executeTool`                       |
// | 151  | `registerTool` returns a promise, where it threw                       |
// | 152  | no longer on `navigator`; an aborted signal rejects the registration   |
// | 153  | each call has a signal; removing a tool no longer fails its calls      |
// | 154  | a listed schema is an object, where it was text                        |
// | 155  | `executeTool` takes an object, where it took text: as the real one does |

export interface Descriptor {
  name: string;
  description: string;
  inputSchema?: unknown;
  execute(input?: unknown, options?: unknown): unknown;
}

export interface ModelContext extends EventTarget {
  registerTool(tool: Descriptor, options?: { signal?: AbortSignal }): Promise<void>;
  getTools(): Promise<Omit<Descriptor, 'execute'>[]>;
  executeTool(handle: unknown, input: unknown, options?: { signal?: AbortSignal }): Promise<string>;
}

declare global {
  interface Document {
    modelContext: ModelContext;
  }
}

/** Runs in the page, before its own scripts. */
export function becomeChrome(version: number): void {
  const real = document.modelContext;
  if (!real) return;
  const names = new Set<string>();

  function registerTool(tool: Descriptor, { signal }: { signal?: AbortSignal } = {}) {
    if (version < 151) {
      if (names.has(tool.name)) throw new DOMException('Duplicate tool name', 'InvalidStateError');
      names.add(tool.name);
      signal?.addEventListener('abort', () => names.delete(tool.name));
    }
    const failsOnRemoval = (input: unknown) =>
      new Promise((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(new DOMException('Tool removed', 'UnknownError')));
        Promise.resolve(tool.execute(input)).then(resolve, reject);
      });
    const registered = real.registerTool(version < 153 ? { ...tool, execute: failsOnRemoval } : tool, { signal });
    if (version >= 152) return registered;
    const quiet = registered.catch((error) => (signal?.aborted ? undefined : Promise.reject(error)));
    return version === 151 ? quiet : undefined;
  }

  async function getTools() {
    const tools = await real.getTools();
    return version < 154 ? tools.map((tool) => ({ ...tool, inputSchema: JSON.stringify(tool.inputSchema) })) : tools;
  }

  async function executeTool(handle: object, input: unknown, options: object) {
    // A template converts its value exactly as WebIDL does for a string parameter.
    return real.executeTool({ ...handle, inputSchema: undefined }, JSON.parse(`${input}`), options);
  }

  const events = new EventTarget();
  real.addEventListener('toolchange', () => events.dispatchEvent(new Event('toolchange')));
  const value = version < 150 ? { registerTool } : Object.assign(events, { registerTool, getTools, executeTool });
  Reflect.deleteProperty(Document.prototype, 'modelContext');
  if (version < 152) Object.defineProperty(navigator, 'modelContext', { value });
  if (version >= 150) Object.defineProperty(document, 'modelContext', { value });
}
