"""What the API and the pages share: the site, and the handling of every request."""
