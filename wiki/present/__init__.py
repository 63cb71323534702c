"""Numbers, labels and rows in words, for both the API and the pages."""
