"""What awaits each person: tasks, approvals and suggested next steps."""
