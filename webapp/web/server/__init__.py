"""The process: listening, sharing its time among clients, and looking after itself."""
