import type { Decorator, Preview } from '@storybook/react-vite';
import type { ClarificationStrings } from 'clarification-ui';
import { ar, de, es, fr, ja, pt, zh } from 'clarification-ui/locales';
import 'clarification-ui/styles.css';
import 'clarification-ui/inbox.css';
import './preview.css';

const LOCALES: Record<string, { title: string; strings?: ClarificationStrings }> = {
  'en-GB': { title: 'English (UK)' },
  'en-US': { title: 'English (US)' },
  de: { title: 'Deutsch', strings: de },
  fr: { title: 'Français', strings: fr },
  es: { title: 'Español', strings: es },
  pt: { title: 'Português', strings: pt },
  ja: { title: '日本語', strings: ja },
  zh: { title: '中文', strings: zh },
  ar: { title: 'العربية', strings: ar },
};

// Storybook listens on the window, and takes plain keys such as 1 for shortcuts of its own.
document.addEventListener('keydown', (event) => {
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
  if (isPlain && (event.target as Element).closest?.('.page')) event.stopPropagation();
});

/** Stands in for the host's page, and hands the toolbar's locale to each story as its args. */
const withPage: Decorator = (Story, { args, globals: { theme, locale, direction }, viewMode }) => (
  <div
    className="page"
    data-view={viewMode}
    style={{ colorScheme: theme }}
    dir={direction === 'auto' ? (locale === 'ar' ? 'rtl' : 'ltr') : direction}
  >
    <Story
      args={{
        ...args,
        locale: args.locale ?? locale,
        strings: args.strings ?? LOCALES[locale]?.strings,
      }}
    />
  </div>
);

const toolbar = <Icon extends string>(
  description: string,
  icon: Icon,
  titles: Record<string, string>,
) => ({
  description,
  toolbar: {
    icon,
    dynamicTitle: true,
    items: Object.entries(titles).map(([value, title]) => ({ value, title })),
  },
});

export default {
  decorators: [withPage],
  initialGlobals: { theme: 'light', locale: 'en-GB', direction: 'auto' },
  globalTypes: {
    theme: toolbar('Theme', 'contrast', { light: 'Light', dark: 'Dark' }),
    locale: toolbar(
      'Locale',
      'globe',
      Object.fromEntries(Object.entries(LOCALES).map(([tag, { title }]) => [tag, title])),
    ),
    direction: toolbar('Direction', 'transfer', {
      auto: 'Direction of the locale',
      ltr: 'Left to right',
      rtl: 'Right to left',
    }),
  },
  parameters: {
    layout: 'fullscreen',
    controls: { sort: 'requiredFirst' },
    docs: { controls: { sort: 'requiredFirst' } },
    options: {
      storySort: {
        order: [
          'Chat',
          'Inbox',
          'Explore',
          'Card',
          [
            'ClarificationCard',
            'Question types',
            'Richer questions',
            'Approvals',
            'Widgets',
            'States',
            'Content',
            'Customising',
          ],
          'Parts',
          'Controls',
          'Host pages',
        ],
      },
    },
  },
} satisfies Preview;
