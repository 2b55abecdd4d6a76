"""People's ratings: reading a sheet, taking it into the store, and writing one."""
