"""What stops a run."""


class VerifyError(Exception):
    """Its message names the cause in the user's terms."""
