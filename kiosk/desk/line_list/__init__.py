"""Reading a site's existing list of children: file, then columns, then rows, then who is known already."""
