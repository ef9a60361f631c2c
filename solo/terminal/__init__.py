"""The front ends: the prompt, plain text and the JSON stream. Internal."""
