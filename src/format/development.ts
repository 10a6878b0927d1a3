declare const process: { env: { NODE_ENV?: string } };

/** Tells a developer of a fault that the person using the page can do nothing about. */
export function reportInDevelopment(message: string, ...details: unknown[]) {
  if (process.env.NODE_ENV !== 'production') {
    console.error(`clarification-ui: ${message}`, ...details);
  }
}
