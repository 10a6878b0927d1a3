// The types of the stylesheets, without which TypeScript refuses to import them.
export {};
