import { isString } from '../../model/json.js';
import type { Json } from '../../model/types.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { labelled, showRest, TITLES, type Offering } from '../approval.js';
import { toFileDiff } from '../file-changes.js';
import { fieldsOf, type Unchecked } from '../host-request.js';
import { listDecisions, offerDecisions } from './decisions.js';

/** Parameters that say nothing of what would run, or that the choices show. */
const UNSHOWN = new Set([
  'threadId',
  'turnId',
  'itemId',
  'approvalId',
  'startedAtMs',
  'reason',
  'commandActions',
  'availableDecisions',
  'proposedExecpolicyAmendment',
  'proposedNetworkPolicyAmendments',
]);

// A request looks the same whether or not an allow lifts the sandbox, or opens a terminal.
const COMMAND_REACH =
  "This may run outside Codex's sandbox, with all your access. If it keeps running, as a shell does, Codex may type more into it without asking.";
const INPUT_REACH = "The command may be running outside Codex's sandbox, with all your access.";

/** What every approval has. `rest` is shown as it stands, so a new parameter can't go unseen. */
function frame(title: string, { reason }: Unchecked, subject: ApprovalDetail[], rest: Unchecked) {
  const others = Object.entries(rest).filter(
    ([key, value]) =>
      value !== null && !UNSHOWN.has(key) && !(key === 'environmentId' && value === 'local'),
  );
  return {
    title,
    asker: 'Codex',
    description: isString(reason) ? reason : undefined,
    details: [...subject, ...showRest('Codex', Object.fromEntries(others))],
  };
}

/** Nothing if the request names neither a command nor a host. */
export function offerCommand(params: Unchecked): Offering<Json> | undefined {
  const { kind, command, cwd, ...rest } = params;
  const { host } = fieldsOf(rest.networkApprovalContext);
  if (!isString(command) && !isString(host)) return undefined;

  const { choices, unknown } = offerDecisions(listDecisions(params), [
    isString(host) ? `Connections to ${host}` : 'The same command again',
  ]);
  const subject: ApprovalDetail[] = isString(command)
    ? [{ type: 'command', command, cwd: isString(cwd) ? cwd : undefined }]
    : [];
  const isInput = kind === 'writeStdin';
  const title = isInput ? 'Send this input to a running command?' : TITLES.command;
  const warning = isInput ? INPUT_REACH : COMMAND_REACH;
  const others = isInput || kind === 'command' ? rest : { kind, ...rest };
  const shown = frame(title, params, [...subject, ...unknown], others);
  return isString(host)
    ? { ...shown, title: 'Allow this network access?', choices }
    : { ...shown, warning, choices };
}

export function offerFileChange(params: Unchecked, changes: unknown[]): Offering<Json> {
  const { grantRoot, ...rest } = params;
  const subject = [
    ...changes.flatMap(showChange),
    ...labelled('Also asks to write here for the rest of the session', grantRoot),
  ];
  const covers = ['Later changes to the same files, including overwriting and deleting them'];
  const { choices } = offerDecisions(['accept', 'acceptForSession'], covers);
  return { ...frame(TITLES.changes, params, subject, rest), choices };
}

function showChange(change: unknown): ApprovalDetail[] {
  const { path, kind, diff } = fieldsOf(change);
  const { type: operation, move_path: movedTo } = fieldsOf(kind);
  const shown =
    isString(diff) && toFileDiff({ operation, path, movedTo }, readDiff(diff, operation, movedTo));
  return shown ? [shown] : labelled('Change', JSON.stringify(change, null, 2));
}

/** Only an update has a patch. For the others, `diff` is the file's content. */
function readDiff(diff: string, operation: unknown, movedTo: unknown) {
  if (operation === 'add') return { newText: diff };
  if (operation === 'delete') return { oldText: diff };
  const trailer = `\n\nMoved to: ${isString(movedTo) ? movedTo : ''}`;
  return { patch: diff.endsWith(trailer) ? diff.slice(0, -trailer.length) : diff };
}

export type Grant = { permissions: { [key: string]: Json }; scope: 'turn' | 'session' };

const GRANTS_SHOWN = 'Grants the access that is on show, to any command or change in this turn.';

/** Nothing if the request names no access. */
export function offerPermissions(params: Unchecked): Offering<Grant> | undefined {
  const { permissions: asked, cwd, ...rest } = params;
  const permissions = tidyPermissions(fieldsOf(asked));
  if (!Object.keys(permissions).length) return undefined;

  const subject: ApprovalDetail[] = [
    { type: 'call', name: 'request_permissions', input: permissions },
    ...labelled('Directory', cwd),
  ];
  const grant = (scope: Grant['scope']) =>
    ({ effect: 'allow', native: { permissions, scope } }) as const;
  const covers = ['Any command or change that needs this access'];
  return {
    ...frame('Grant this access?', params, subject, rest),
    choices: [
      { id: 'allow', scope: 'turn', covers, ...grant('turn') },
      { id: 'session', scope: 'session', covers, ...grant('session') },
      { id: 'edit', edit: true, description: GRANTS_SHOWN, ...grant('turn') },
      { id: 'deny', effect: 'deny' },
    ],
  };
}

/** `read` and `write` repeat `entries`, which would still grant a path that was edited out of them. */
function tidyPermissions(permissions: Unchecked): Grant['permissions'] {
  const { read: _read, write: _write, ...current } = fieldsOf(permissions.fileSystem);
  const once = current.entries ? { ...permissions, fileSystem: current } : permissions;
  return JSON.parse(JSON.stringify(once, (_, value: unknown) => value ?? undefined));
}
