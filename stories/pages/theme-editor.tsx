import { ClarificationCard } from 'clarification-ui';
import { useState } from 'react';
import { action } from 'storybook/actions';
import { drafted, settled, type Wording } from '../common/fixtures.js';
import { Code, Labelled } from '../common/layout.js';
import { cleanUp, format, metric, period } from '../common/requests.js';
import { readVariables } from './variables.js';
import './theme-editor.css';

// Read from the source, so that this page offers every variable that there is.
const sheets = import.meta.glob<string>('../../src/styles/*.css', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const variables = readVariables(Object.values(sheets).join('\n'));
const colours = variables.filter(({ light }) => light.startsWith('#'));
const others = variables.filter((variable) => !colours.includes(variable));

type Values = Record<string, string>;

const PRESETS: Record<string, Values> = {
  Default: {},
  Forest: {
    '--clarify-accent': 'light-dark(#166534, #86efac)',
    '--clarify-accent-soft': 'light-dark(#ecfdf3, #14301f)',
    '--clarify-on-accent': 'light-dark(#ffffff, #052e16)',
    '--clarify-radius': '1rem',
  },
  Ink: {
    '--clarify-accent': 'light-dark(#18181b, #fafafa)',
    '--clarify-accent-soft': 'light-dark(#f4f4f5, #27272a)',
    '--clarify-on-accent': 'light-dark(#ffffff, #18181b)',
    '--clarify-radius': '0px',
    '--clarify-shadow': 'none',
  },
};

const SAMPLES = [
  drafted(metric, [{ value: 'Profit' }]),
  { request: cleanUp },
  { request: period },
  settled(format, 'answered', [{ value: 'CSV' }]),
];

export function ThemeEditor({ isDark, ...wording }: Wording & { isDark: boolean }) {
  const [values, setValues] = useState<Values>({});
  const set = (name: string, value: string) => setValues({ ...values, [name]: value });
  const lines = Object.entries(values).flatMap(([name, value]) =>
    value ? `  ${name}: ${value};\n` : [],
  );

  return (
    <div className="columns">
      <div className="stack">
        <h1 className="page-title">Theming</h1>
        <p className="page-note">A colour changes for the theme that the toolbar shows.</p>
        <div className="row">
          {Object.entries(PRESETS).map(([name, preset]) => (
            <button key={name} className="page-button" onClick={() => setValues(preset)}>
              {name}
            </button>
          ))}
        </div>
        <div className="variables" dir="ltr">
          {colours.map(({ name, ...defaults }) => {
            const [light = defaults.light, dark = defaults.dark] =
              values[name]?.match(/#\w+/g) ?? [];
            return (
              <label key={name} className="variable-colour">
                <input
                  type="color"
                  value={isDark ? dark : light}
                  onChange={({ target: { value } }) =>
                    set(name, `light-dark(${isDark ? light : value}, ${isDark ? value : dark})`)
                  }
                />
                {name}
              </label>
            );
          })}
        </div>
        <div className="variables" dir="ltr">
          {others.map(({ name, light }) => (
            <label key={name}>
              {name}
              <input
                className="page-field"
                placeholder={light}
                value={values[name] ?? ''}
                onChange={(event) => set(name, event.target.value)}
              />
            </label>
          ))}
        </div>
        <Labelled label="Your CSS">
          <Code>{`/* light-dark() needs a color-scheme in your own CSS. */\n:root {\n${lines.join('')}}`}</Code>
        </Labelled>
      </div>
      <div className="stack" style={values}>
        {SAMPLES.map((props, index) => (
          <ClarificationCard
            key={index}
            {...wording}
            {...props}
            focusOnArrival={false}
            onReply={action('onReply')}
          />
        ))}
      </div>
    </div>
  );
}
