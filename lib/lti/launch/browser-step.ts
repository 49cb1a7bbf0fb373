/** Where an LMS keeps values for a frame that can keep no cookie. */
export interface PlatformStorage {
  /** `_parent`, or the name of one of the parent's frames. */
  target: string;
  origin: string;
}

/** What a page's script is to do. The server writes it; components/launch/page.ts reads it. */
export type BrowserStep =
  | { do: 'store-proof'; storage?: PlatformStorage; state: string; proof: string; authUrl: string }
  | {
      do: 'fetch-proof';
      storage?: PlatformStorage;
      state: string;
      /** The LMS's own origins. No other is believed. */
      believe: string[];
      /** The mark to give this browser, unless it has one. */
      newBrowser: string;
    }
  | { do: 'return-to-frame'; url: string }
  | { do: 'read-ticket' }
  | { do: 'close-registration' };
