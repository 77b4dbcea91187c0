"""A large net that learns by self-play, and labels positions for the engine's nets."""
