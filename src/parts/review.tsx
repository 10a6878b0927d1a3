import { useSyncExternalStore } from 'react';
import { judgeDraft } from '../state/judge.js';
import { spellHidden } from '../model/hidden.js';
import { Action } from './actions.js';
import { AnswerList } from './answers.js';
import { createPart } from './common/part.js';
import { useCardContext } from './context.js';
import { Title } from './prompt.js';

function ReviewContent() {
  const { snapshot, session } = useCardContext();
  const { view, store, actions } = session;
  const { draft } = useSyncExternalStore(store.subscribe, view.getState, view.getState);
  const { request, path, strings } = snapshot;
  return (
    <>
      <Title />
      <AnswerList
        questions={path}
        answers={judgeDraft(draft, path, snapshot).answers}
        renderAction={(question) => (
          <Action
            name="change"
            onPress={() => actions.goTo(request.questions.indexOf(question))}
            aria-label={`${strings.change}: ${spellHidden(question.question)}`}
          >
            {strings.change}
          </Action>
        )}
      />
    </>
  );
}

/** The last of several steps: each answer, with a button to change it. */
export const Review = /* @__PURE__ */ createPart('review', function useReview() {
  const { isReview, reply } = useCardContext().snapshot;
  return isReview && !reply && { register: {}, props: { children: <ReviewContent /> } };
});
