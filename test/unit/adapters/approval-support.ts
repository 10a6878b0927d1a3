export const approvalOf = ({ request }) => request.questions[0].approval;

export const picking = ({ id }, value, note?) => ({
  version: 1,
  requestId: id,
  outcome: 'answered',
  answers: [{ questionId: 'approval', value, note }],
});

export const closing = ({ id }, outcome) => ({ version: 1, requestId: id, outcome, answers: [] });

export const faultsOf = ({ issues }) => issues.map(({ message }) => message).join('\n');
