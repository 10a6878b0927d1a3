// The types of `clarification-ui/styles.css`, without which TypeScript refuses to import it.
export {};
