import { CircleAlert } from "lucide-react";

export function Failure({ error, retry }: { error: Error | null; retry?: () => unknown }) {
  if (!error) return null;
  return (
    <div className="notice error failure" role="alert">
      <CircleAlert />
      <span>{error.message}</span>
      {retry && (
        <button type="button" className="button" onClick={() => void retry()}>
          Try again
        </button>
      )}
    </div>
  );
}
