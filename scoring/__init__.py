"""Case and transcript types, the readers, and the frozen definitions."""
