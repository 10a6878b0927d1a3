export { prepareAskUser, type AskUserTools } from './prepare-ask-user.js';
