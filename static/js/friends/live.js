// Loaded on every page of a signed-in account.
export {};
