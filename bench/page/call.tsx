import {
  ClarificationCard,
  ClarificationInput,
  type ClarificationControlProps,
} from 'clarification-ui';
import { approveCall, createResponder } from 'clarification-ui/agent';
import { median } from '../sampling.js';
import { afterPaint, find, show, time, typeText, until } from './stage.js';

const KEYSTROKES = 20;

const rendered = new Set<string>();

function CountedInput(props: ClarificationControlProps) {
  rendered.add(props.question.id);
  return <ClarificationInput {...props} />;
}

const components = { Input: CountedInput };

async function showCall(size: number) {
  const fill = (value: unknown) =>
    Object.fromEntries(Array.from({ length: size }, (_, index) => [`f${index}`, value]));
  const responder = createResponder();
  const asked = new Promise((resolve) => responder.subscribe(resolve));
  const schema = { type: 'object', properties: fill({ type: 'string' }) };
  void approveCall(responder, { name: 'save', input: fill('a'), schema });
  await asked;
  show(
    <ClarificationCard
      request={responder.pending()[0]!}
      onReply={responder.respond}
      components={components}
    />,
  );
  // A press that comes before the editor's chunk gets the JSON.
  await until(() => performance.getEntries().some(({ name }) => name.includes('call-editor')));
  await afterPaint();
}

/** Opens the controls for a call of `size` fields, and types in the first. */
export async function timeCallEditor(size: number) {
  await showCall(size);
  await afterPaint();
  rendered.clear();
  const opening = await time(async () => {
    find('[data-action=edit]').click();
    await until(() => rendered.size === size);
  });
  find('[data-editing] textarea').focus();

  const times = [];
  rendered.clear();
  for (let key = 0; key < KEYSTROKES; key++) {
    await afterPaint();
    times.push(await time(() => typeText('a')));
  }
  const fields = rendered.size;
  show(null);
  return { opening, keystroke: median(times), fields };
}
