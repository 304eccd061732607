"""What each test touched when it last passed, and so which tests a change can affect."""
