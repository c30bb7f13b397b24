"""What a translated program runs on: storage, arithmetic, and the faults that they find."""
