import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

/** These are pages rather than components, and need the height more than the controls. */
const WHOLE_PAGES = /^(chat--(scripted|coding)-agent|explore--|host-pages--)/;

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'clarification-ui' }),
  layoutCustomisations: {
    showPanel: ({ storyId }, isShown) => isShown && !WHOLE_PAGES.test(storyId),
  },
});
