"""What the hero can do under any ruleset: check, carry out, report. Internal."""
