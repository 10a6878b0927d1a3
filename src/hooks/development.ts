import type { Issue } from '../model/types.js';

declare const process: { env: { NODE_ENV?: string } };

type Fault =
  { issues: Issue[] } | { missingPart: string } | { unseenPart: string } | { missingKind: string };

/**
 * Tells a developer of a fault that the person using the page can do nothing about. It is worded
 * here, so that a production build drops the words too.
 */
export function reportInDevelopment(fault: Fault) {
  if (process.env.NODE_ENV !== 'production') report(fault);
}

function report(fault: Fault) {
  if ('issues' in fault) {
    const reasons = fault.issues.map(({ message }) => message).join(' ');
    log(`This request is invalid, so it can only be dismissed. ${reasons}`, fault.issues);
  } else if ('missingKind' in fault) {
    log(`Add \`${fault.missingKind}\` from clarification-ui/kinds to \`kinds\`.`);
  } else if ('unseenPart' in fault) {
    log(
      `An answer rests on a default or on words that no part shows. Render <Clarify.${fault.unseenPart} />.`,
    );
  } else {
    log(
      `Consent was refused, because nothing shows what it is for. Render <Clarify.${fault.missingPart} /> where it can be seen.`,
    );
  }
}

const log = (message: string, ...details: unknown[]) =>
  console.error(`clarification-ui: ${message}`, ...details);
