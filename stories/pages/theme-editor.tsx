import { ClarificationCard } from 'clarification-ui';
import { useEffect, useState } from 'react';
import { action } from 'storybook/actions';
import { diff, toApproval } from '../common/approvals.js';
import { drafted, settled, type Wording } from '../common/fixtures.js';
import { Code, Labelled } from '../common/layout.js';
import { cleanUp, format, metric, period } from '../common/requests.js';
import { loadValues, saveValues, type Values } from './saved-theme.js';
import { readVariables } from './variables.js';
import './theme-editor.css';

// Read from the source, so that this page offers every variable that there is.
// The compact card has defaults of its own, which would be taken for the usual ones.
const sheets = import.meta.glob<string>(['../../src/**/*.css', '!**/compact.css'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const variables = readVariables(Object.values(sheets).join('\n'));
const colours = variables.filter(({ light }) => light.startsWith('#'));
const others = variables.filter((variable) => !colours.includes(variable));

/** A custom property takes anything, so a value is checked against a property that reads it. */
const PROPERTIES: Record<string, string> = {
  '--clarify-font-mono': 'font-family',
  '--clarify-font-size': 'font-size',
  '--clarify-max-height': 'max-height',
  '--clarify-max-width': 'max-width',
  '--clarify-overlay': 'color',
  '--clarify-padding': 'padding-top',
  '--clarify-radius': 'border-top-left-radius',
  '--clarify-shadow': 'box-shadow',
  '--clarify-target-size': 'min-height',
};

function isValid(name: string, value: string) {
  const property = PROPERTIES[name] ?? 'color';
  // A bracket or a quote that is left open is valid alone, but swallows the declaration after it.
  const { style } = document.createElement('div');
  style.cssText = `${property}: ${value}; order: 1`;
  return CSS.supports(property, value) && style.order === '1';
}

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

const withMark = { type: 'command', command: 'git push origin main\u200b' } as const;

const SAMPLES = [
  drafted(metric, [{ value: 'Profit' }]),
  { request: cleanUp },
  { request: toApproval({ ...diff, details: [...diff.details, withMark] }) },
  { request: period },
  settled(format, 'answered', [{ value: 'CSV' }]),
];

export function ThemeEditor({ isDark, ...wording }: Wording & { isDark: boolean }) {
  const [values, setValues] = useState(loadValues);
  useEffect(() => saveValues(values), [values]);
  const set = (name: string, value: string) => setValues({ ...values, [name]: value });
  const valid = Object.entries(values).filter(([name, value]) => isValid(name, value));
  const lines = valid.map(([name, value]) => `  ${name}: ${value.trim()};\n`);
  const css = `/* light-dark() needs a color-scheme in your own CSS. */\n:root {\n${lines.join('')}}`;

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
            <ValueField
              key={name}
              name={name}
              placeholder={light.startsWith('var(') ? 'none' : light.replace(/\s+/g, ' ')}
              value={values[name] ?? ''}
              onChange={(value) => set(name, value)}
            />
          ))}
        </div>
        <Labelled label="Your CSS">
          <Code>{css}</Code>
          <Copy key={css} text={css} />
        </Labelled>
      </div>
      <div className="stack" style={Object.fromEntries(valid)}>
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

interface ValueFieldProps {
  name: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

function ValueField({ name, placeholder, value, onChange }: ValueFieldProps) {
  const isWrong = !!value.trim() && !isValid(name, value);
  return (
    <div>
      <label>
        {name}
        <input
          className="page-field"
          placeholder={placeholder}
          value={value}
          aria-invalid={isWrong}
          aria-describedby={`${name}-fault`}
          onChange={(event) => onChange(event.target.value)}
        />
      </label>
      <div id={`${name}-fault`} aria-live="polite">
        {isWrong && `Left out: not a valid ${PROPERTIES[name]}.`}
      </div>
    </div>
  );
}

function Copy({ text }: { text: string }) {
  const [result, setResult] = useState('');
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setResult('Copied.');
    } catch {
      setResult('The browser refused. Select the text and copy it.');
    }
  }
  return (
    <div className="row" style={{ alignItems: 'center' }}>
      <button className="page-button" onClick={copy}>
        Copy CSS
      </button>
      <span role="status">{result}</span>
    </div>
  );
}
