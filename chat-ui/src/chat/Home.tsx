import { ArrowRight, MessageSquareText, ScrollText, Settings } from "lucide-react";
import { useMe } from "../api/queries";
import { focusComposer } from "../composer/focus";
import { CopyButton } from "../ui/CopyButton";
import { useAsk } from "./ask";

const IMPORTS = ["users", "jobs", "applications", "interviews"].map(
  (kind) => `uv run talentflow import ${kind} ${kind}.csv`,
);

export function Greeting() {
  const me = useMe();
  const name = me.name.split(" ")[0];
  if (!me.can_view_jobs) {
    return (
      <div className="column greeting">
        <h2>Hello, {name}</h2>
        <p className="muted">
          Your role shows no hiring records.
          {me.can_configure && " You manage users, tokens, vocabularies and settings."}
          {me.can_view_audit && " You can read the audit log."}
        </p>
      </div>
    );
  }
  return (
    <div className="column greeting">
      <h2>What do you want to know, {name}?</h2>
      <p className="muted">Ask in your own words. Answers show their filters, and hold only what you may see.</p>
    </div>
  );
}

export function Starters() {
  const me = useMe();
  const ask = useAsk();
  if (me.is_empty && (me.can_view_jobs || me.can_configure)) {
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
      {!me.can_view_jobs && me.can_configure && (
        <li>
          <a href="/admin/">
            <Settings />
            <span className="grow">Manage users and settings</span>
            <ArrowRight className="go" />
          </a>
        </li>
      )}
      {!me.can_view_jobs && me.can_view_audit && (
        <li>
          <a href="/admin/services/auditevent/">
            <ScrollText />
            <span className="grow">Open the audit log</span>
            <ArrowRight className="go" />
          </a>
        </li>
      )}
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
