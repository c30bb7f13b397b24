"""Programs that help to develop Truthify, and are not installed with it."""
