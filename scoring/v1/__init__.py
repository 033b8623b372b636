"""The frozen v1 definitions. Pure: no model, clock, randomness, file or socket."""

REVISION = "v1.0"
