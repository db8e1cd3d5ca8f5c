import { ArrowRight, MessageSquareText } from "lucide-react";
import { useMe } from "../api/queries";
import { focusComposer } from "../composer/focus";
import { CopyButton } from "../ui/CopyButton";
import { useAsk } from "./ask";

const IMPORTS = ["users", "jobs", "applications", "interviews"].map((kind) => `talentflow import ${kind} ${kind}.csv`);

export function Greeting() {
  const me = useMe();
  return (
    <div className="column greeting">
      <h2>What do you want to know, {me.name.split(" ")[0]}?</h2>
      <p className="muted">Ask in your own words. Answers show their filters, and hold only what you may see.</p>
    </div>
  );
}

export function Starters() {
  const me = useMe();
  const ask = useAsk();
  if (me.is_empty) {
    return (
      <section className="column onboarding">
        <h3>Bring in your hiring data</h3>
        <p className="muted">
          There are no jobs or candidates yet. Export CSV or Excel files from your old system, and import them on the
          server in this order. Add <code>--dry-run</code> to see how a file will be read.
        </p>
        {IMPORTS.map((command) => (
          <div className="snippet" key={command}>
            <code>{command}</code>
            <CopyButton text={command} label={`Copy ${command}`} />
          </div>
        ))}
      </section>
    );
  }
  return (
    <ul className="column starters" aria-label="Suggested questions">
      {me.suggestions.map((question) => (
        <li key={question}>
          <button
            onClick={() => {
              ask({ question });
              focusComposer();
            }}
          >
            <MessageSquareText />
            <span className="grow">{question}</span>
            <ArrowRight className="go" />
          </button>
        </li>
      ))}
    </ul>
  );
}
