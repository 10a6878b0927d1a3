import type { Issue } from './types.js';

declare const process: { env: { NODE_ENV?: string } };

type Fault = { issues: Issue[] } | { missingPart: string } | { missingKind: string };

/**
 * Tells a developer of a fault that the person using the page can do nothing about. It is worded
 * here, so that a production build drops the words too.
 */
export function reportInDevelopment(fault: Fault) {
  if (process.env.NODE_ENV !== 'production') report(fault);
}

function report(fault: Fault) {
  if ('issues' in fault) {
    log('This request is invalid, so it can only be dismissed.', fault.issues);
  } else if ('missingKind' in fault) {
    log(`Add \`${fault.missingKind}\` from clarification-ui/kinds to \`kinds\`.`);
  } else {
    log(
      `Consent was refused, because nothing shows what it is for. Render <Clarify.${fault.missingPart} />.`,
    );
  }
}

const log = (message: string, ...details: unknown[]) =>
  console.error(`clarification-ui: ${message}`, ...details);
