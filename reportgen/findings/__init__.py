"""Facts and flags as data: codes, subjects and numbers. They are worded later, from the catalogues."""
