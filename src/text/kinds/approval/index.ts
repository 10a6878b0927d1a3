import type { AnswerContent } from '../../../model/answer.js';
import { inputText } from '../../../model/kinds/approval/edit.js';
import { editedOf } from '../../../model/kinds/approval/edited.js';
import {
  findChoice,
  isPlainConsent,
  isPlainDenial,
  type ApprovalQuestion,
} from '../../../model/kinds/approval/types.js';
import { checkApproval } from '../../../model/kinds/approval/index.js';
import {
  coversLabel,
  descriptionOf,
  englishApproval,
  labelOf,
} from '../../../strings/kinds/approval.js';
import type { Channel, TextKind, TextPrompt, TextReading } from '../../channel.js';
import {
  hasColon,
  readConsent,
  readRefusal,
  readYesOrNo,
  saysStop,
  splitReason,
} from '../../consent.js';
import { bold, codeSpan, escapeMarkdown } from '../../markdown.js';
import { field } from '../../report.js';
import { trailsOff, withoutCourtesy } from '../../words.js';
import { showDetails } from './details.js';
import { createFinder, isNumbered } from '../choice/find-options.js';
import { listItem } from '../choice/index.js';
import { explainUnclear } from '../choice/read-typed.js';

/** No edit is offered, since a chat changes the quotes and spaces of what is typed in it. */
function offer(approval: ApprovalQuestion, { strings }: Channel) {
  const choices = approval.choices.filter(({ edit }) => !edit);
  // A choice's id is never shown, so it is no option's value, and typing it picks nothing.
  const options = choices.map((choice) => ({
    label: labelOf(choice, approval, strings.approval),
    value: '',
  }));
  return { choices, options };
}

function promptApproval(approval: ApprovalQuestion, channel: Channel): TextPrompt {
  const { strings } = channel;
  const { choices, options } = offer(approval, channel);
  const numbered = isNumbered(options);
  const items = choices.map((choice, index) => {
    const covers = choice.covers?.map(codeSpan).join(', ');
    return listItem(numbered ? index + 1 : 0, [
      bold(options[index]!.label),
      escapeMarkdown(descriptionOf(choice, strings.approval) ?? ''),
      covers && `${coversLabel(choice, strings.approval)}: ${covers}`,
    ]);
  });
  const takesReason = choices.some(({ reason }) => reason);
  return {
    body: [
      approval.warning && `⚠️ ${bold(approval.warning)}`,
      ...showDetails(approval.details, channel),
      items.join('\n'),
    ],
    instructions: [
      strings.text.replyWithOne,
      takesReason && strings.text.replyWithReason(strings.no),
    ],
  };
}

function readTypedApproval(
  approval: ApprovalQuestion,
  text: string,
  channel: Channel,
): TextReading {
  const { choices, options } = offer(approval, channel);
  const find = createFinder(options, channel);
  const stops = saysStop(text, channel) ? choices.filter((each) => each.stops) : [];
  const denial = stops[0] ?? choices.find(isPlainDenial);
  const consents = choices.filter(isPlainConsent);

  function findNamed(typed: string) {
    const found =
      find(typed) ?? (trailsOff(typed) ? undefined : find(withoutCourtesy(typed, channel)));
    const choice = found?.length === 1 ? choices[options.indexOf(found[0]!)] : undefined;
    return { found, choice };
  }

  // A bare yes or no comes before the labels: "yes" never picks a wider choice that is called so.
  const bare = readYesOrNo(text, channel);
  const { found, choice } = findNamed(text);
  // "No. 1" may be the first choice, or a no. So may "Deny", if an agent has named an allow so.
  const note = readRefusal(text, channel);
  const consent = readConsent(text, channel);
  if (choice?.effect === 'allow' && (consent === false || (note && findNamed(note).choice))) {
    const rivals = options.filter((_, index) => [choice, denial].includes(choices[index]));
    return { problem: explainUnclear(options, rivals, channel) };
  }
  const isWider = choice && !isPlainConsent(choice) && !isPlainDenial(choice);
  if (choice && !(bare !== undefined && isWider)) return { value: choice.id };
  if (found && bare === undefined) return { problem: explainUnclear(options, found, channel) };

  if (stops.length > 1) {
    const rivals = stops.map((each) => options[choices.indexOf(each)]!);
    return { problem: explainUnclear(options, rivals, channel) };
  }

  if (consent && consents.length === 1) return { value: consents[0]!.id };
  if (consent === false) return { value: denial?.id };

  for (const { answer, reason } of splitReason(text).filter(hasColon)) {
    const named = readYesOrNo(answer, channel) === undefined && findNamed(answer).choice;
    // Words after a yes may be a condition, unless the choice can't be made without them.
    if (named && (named.effect === 'deny' || named.reason === 'required')) {
      return { value: named.id, note: reason };
    }
  }
  return note ? { value: denial?.id, note } : { problem: { code: 'unknown_option' } };
}

function reportApproval(approval: ApprovalQuestion, answer: AnswerContent): string[] {
  const choice = findChoice(approval, answer.value);
  const { note, edit } = answer;
  const isValid = choice?.effect === 'allow' && !checkApproval(approval, answer);
  const edited = isValid && edit !== undefined ? editedOf(approval, edit) : undefined;
  const isAllowed = isValid && (edit === undefined || edited !== undefined);
  const verdict = !isAllowed
    ? 'The user refused this. Do not do it, and do not try it another way.'
    : choice.edit
      ? 'The user allowed only their edited version, not what was asked.'
      : 'The user allowed this.';
  const covers = choice?.covers?.map((each) => JSON.stringify(each)).join(', ');
  return [
    verdict,
    choice && field('Choice:', labelOf(choice, approval, englishApproval.approval)),
    choice && covers && field(`${coversLabel(choice, englishApproval.approval)}:`, covers),
    choice?.stops && 'They also asked you to stop.',
    edited !== undefined &&
      field(
        'Edited version:',
        approval.details[0]?.type === 'call' ? inputText(edited) : (edited as string),
      ),
    note && field('Reason:', note),
  ].filter((line): line is string => !!line);
}

export const approvalInText: TextKind<ApprovalQuestion> = {
  prompt: promptApproval,
  read: readTypedApproval,
  report: reportApproval,
};
