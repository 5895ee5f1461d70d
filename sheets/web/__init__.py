"""The web app. It reads and writes a group's files through the workspace, and has no rule or odds of its own."""
