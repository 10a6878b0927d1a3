export const approvalOf = ({ request }) => request.questions[0];

/** `words` are a reason, or with the choice `edit` what stands in for the first detail. */
export const picking = ({ id, revision }, value, words?) => ({
  version: 1,
  requestId: id,
  revision,
  outcome: 'answered',
  answers: [{ questionId: 'approval', value, [value === 'edit' ? 'edit' : 'note']: words }],
});

export const closing = ({ id }, outcome) => ({ version: 1, requestId: id, outcome, answers: [] });

export const faultsOf = ({ issues }) => issues.map(({ message }) => message).join('\n');
