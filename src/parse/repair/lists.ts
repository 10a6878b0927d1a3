import { isBlank, isRecord, isString } from '../../model/json.js';
import { MAX_DEPTH } from '../../model/limits.js';
import { decodeAsWritten } from './json-text.js';
import { asJson, type Convert } from './values.js';

const MARKER = /^([-*•]|\(?(\d+|[a-z])[.)])\s+/i;
/** What a parser of XML makes of `<item>` elements and the text between them. */
const XML_KEY = /^(item|[$#_]text)$/;
const XML_ITEM = /<(?:item|option|choice|suggest(?:ion)?|li)>([^<]*)<\/\w+>/;

/** Finds the list in JSON text, a wrapper object or lines of text. */
export const asList: Convert = (input, place) => {
  const value = asJson(input, place);
  const list = isString(value)
    ? (splitXml(value) ?? splitLines(value))
    : isRecord(value) && unwrapList(value);
  if (list) place.repaired(isString(value) ? 'split' : 'unwrapped');
  return list || value;
};

/** The list that a value is or wraps. Lines of text are not taken for one. */
export function listIn(input: unknown): unknown[] | undefined {
  const value = decodeAsWritten(input);
  if (isString(value)) return splitXml(value);
  return Array.isArray(value) ? value : isRecord(value) ? unwrapList(value) : undefined;
}

export const isMarkedList = (text: string) => MARKER.test(text) && !!splitLines(text);

function splitXml(text: string): string[] | undefined {
  const pieces = text.split(XML_ITEM);
  const isXml = pieces.length > 1 && pieces.every((piece, index) => index % 2 || isBlank(piece));
  return isXml ? pieces.filter((_, index) => index % 2) : undefined;
}

function splitLines(text: string): string[] | undefined {
  const lines = text
    .split(text.includes('\n') ? '\n' : /\\n(?=[-*•\d])/)
    .map((line) => line.trim())
    .filter(Boolean);
  const marked = lines.filter((line) => MARKER.test(line)).length;
  // One line may hold one label or several, and a mix of lines may hold an introduction.
  const isList = lines.length > 1 && (!marked || marked === lines.length);
  if (!isList || /^\s*([[{]|```)/.test(text)) return undefined;
  return lines.map((line) => line.replace(MARKER, ''));
}

function unwrapList(wrapper: Record<string, unknown>): unknown[] | undefined {
  const values = Object.values(wrapper)
    .filter((each) => !isBlank(each))
    .map(decodeAsWritten);
  if (isXmlNode(wrapper)) return values.flatMap((each) => xmlItems(each, MAX_DEPTH));
  if (values.length === 1 && Array.isArray(values[0])) return values[0];
  return Object.keys(wrapper).every((key, index) => key === String(index)) ? values : undefined;
}

const isXmlNode = (node: object) => Object.keys(node).every((key) => XML_KEY.test(key));

const xmlItems = (node: unknown, depth: number): unknown =>
  depth && isRecord(node) && isXmlNode(node)
    ? Object.values(node).flatMap((child) => xmlItems(child, depth - 1))
    : node;
