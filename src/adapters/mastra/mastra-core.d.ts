// Lets this folder compile without its optional peer. It is not shipped: the built types name the
// real package, against which test/integration/mastra also checks this folder.
declare module '@mastra/core/tools' {
  interface ToolContext<Suspension, Resumption> {
    agent?: {
      toolCallId: string;
      suspend: (payload: Suspension) => Promise<void>;
      suspendPayload?: Suspension;
      resumeData?: Resumption;
      getMessages?: () => readonly import('./messages.js').Message[];
    };
  }

  export class Tool<Input, Output, Suspension = unknown, Resumption = unknown> {
    constructor(options: {
      id: string;
      description: string;
      inputSchema: object;
      outputSchema?: object;
      suspendSchema?: object;
      toModelOutput?: (output: Output) => unknown;
      execute: (
        input: Input,
        context: ToolContext<Suspension, Resumption>,
      ) => Promise<Output | void>;
    });
  }
}
