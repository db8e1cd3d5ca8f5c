import type { ErrorComponentProps } from "@tanstack/react-router";
import { ApiError } from "../api/client";

export function Crash({ error }: ErrorComponentProps) {
  // The browser is already on its way to the sign-in page.
  if (error instanceof ApiError && error.status === 401) return null;
  return (
    <main className="crash">
      <h1>Something went wrong</h1>
      <p className="muted">
        {error instanceof ApiError ? error.message : "This page could not be shown. Your conversations are saved."}
      </p>
      <button className="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </main>
  );
}
