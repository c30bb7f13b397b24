"""From snapshots to frames: sentences, verdicts, the call tree, and what the picture needs."""
