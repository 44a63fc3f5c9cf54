// The shapes that the server sends, for `tsc` alone: no page loads this file.

interface Retries {
  tries?: number;
  onRetry?: () => void;
}

interface Row {
  word: string;
  marks: string;
}
