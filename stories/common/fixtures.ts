import type {
  Answer,
  ClarificationCardProps,
  ClarificationDraft,
  ClarificationReply,
  DraftAnswer,
  RequestInput,
} from 'clarification-ui';
import { waitFor } from 'storybook/test';
import { hashContent } from '../../src/state/draft.js';
import { toRequest } from './requests.js';

/** What the toolbar gives to every story. */
export type Wording = Pick<ClarificationCardProps, 'locale' | 'strings'>;

/**
 * A card's props, with an answer entered for each of the first questions. A host gets such a draft
 * from `onDraftChange`. None restores a yes.
 */
export function drafted(input: RequestInput, answers: DraftAnswer[], step = 0) {
  const request = toRequest(input);
  const defaultDraft: ClarificationDraft = {
    version: 2,
    requestId: request.id,
    content: hashContent(request),
    step,
    answers: Object.fromEntries(request.questions.map(({ id }, at) => [id, answers[at] ?? {}])),
  };
  return { request, defaultDraft };
}

/** A request with the reply that settled it. */
export function settled(
  input: RequestInput,
  outcome: ClarificationReply['outcome'],
  answers: Omit<Answer, 'questionId'>[] = [],
) {
  const request = toRequest(input);
  const reply: ClarificationReply = {
    version: 1,
    requestId: request.id,
    outcome,
    answers: answers.map((answer, at) => ({ questionId: request.questions[at]!.id, ...answer })),
  };
  return { request, reply };
}

export const hang = () => new Promise(() => {});
export const fail = () => Promise.reject(new Error('The network is down.'));

/** As a Responder rejects a reply to a request that it doesn't have. */
export const refuseAsUnknown = () =>
  Promise.reject(
    Object.assign(new Error('This conversation has ended.'), { code: 'unknown_request' }),
  );

export const waitForElement = (root: Element, selector: string) =>
  waitFor(
    () => {
      const element = root.querySelector(selector);
      if (!element) throw new Error(`Nothing matches ${selector}.`);
      return element;
    },
    { timeout: 20_000 },
  );

/** Presses "Send" in every card within `element`, whatever its language. */
export function submitAll(element: Element) {
  element.querySelectorAll('form').forEach((form) => form.requestSubmit());
}
