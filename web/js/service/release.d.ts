// The build writes these at the top of the service worker.
declare const RELEASE: string;
declare const HASHED_FILES: string[];
