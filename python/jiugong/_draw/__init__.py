"""Pictures of boards and paths."""
