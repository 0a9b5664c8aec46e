import { createContext } from 'preact';

/** Applied to paths, comments, strings and messages before they are shown, to hide names in them. */
export const Mask = createContext((text: string): string => text);
