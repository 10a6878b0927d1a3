'use client';

import { RichText } from './rich-text.js';

// The card uses `RichText`. If it used this file, esbuild would put that in the hook's first load too.

/**
 * Renders emphasis with `*`, code, lists, `##` headings, and links to http, https and mailto.
 * Syntax that would swallow characters shows as written, such as `List<T>`, `2*3*4` and
 * `__init__.py`, and so do images, tables and HTML. It fetches nothing, and is plain text until it
 * has loaded.
 */
export const Markdown = ({ children }: { children: string }) => <RichText text={children} />;
