import { isString } from '../../model/json.js';
import type { Json } from '../../model/types.js';
import type { ApprovalDetail } from '../../model/kinds/approval/types.js';
import { labelled, showRest, type Offering } from '../approval.js';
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
  const action = isInput ? 'Send this input to a running command?' : 'Run this command?';
  const title = isString(host) ? 'Allow this network access?' : action;
  const others = isInput || kind === 'command' ? rest : { kind, ...rest };
  return { ...frame(title, params, [...subject, ...unknown], others), choices };
}

export function offerFileChange(params: Unchecked, changes: unknown[]): Offering<Json> {
  const { grantRoot, ...rest } = params;
  const subject = [
    ...changes.flatMap(showChange),
    ...labelled('Also asks to write here for the rest of the session', grantRoot),
  ];
  const covers = ['Later changes to the same files'];
  const { choices } = offerDecisions(['accept', 'acceptForSession'], covers);
  return { ...frame('Make these changes?', params, subject, rest), choices };
}

function showChange(change: unknown): ApprovalDetail[] {
  const { path, kind, diff } = fieldsOf(change);
  const { type, move_path } = fieldsOf(kind);
  if (isString(path) && isString(diff)) {
    // Only an update has a patch. For the others, `diff` is the file's content.
    if (type === 'add') return [{ type: 'diff', path, newText: diff }];
    if (type === 'delete') {
      return [...labelled('Deletes', path), { type: 'diff', path, oldText: diff }];
    }
    if (type === 'update') {
      return [{ type: 'diff', path, patch: diff }, ...labelled('Moves it to', move_path)];
    }
  }
  return labelled('Change', JSON.stringify(change, null, 2));
}

export type Grant = { permissions: { [key: string]: Json }; scope: 'turn' | 'session' };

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
  return {
    ...frame('Grant this access?', params, subject, rest),
    choices: [
      { id: 'allow', scope: 'turn', ...grant('turn') },
      { id: 'session', scope: 'session', ...grant('session') },
      { id: 'edit', edit: true, description: 'Grant a part, for this turn.', ...grant('turn') },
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
