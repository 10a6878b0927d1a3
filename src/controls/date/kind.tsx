import { createKind } from '../../parts/kind.js';
import { dateBehaviour } from '../../state/kinds/date.js';
import { DateField, DateFields } from './fields.js';

const Control = () => <DateFields renderPart={(part) => <DateField key={part} part={part} />} />;

export const date = /* @__PURE__ */ createKind(dateBehaviour, { Control });
