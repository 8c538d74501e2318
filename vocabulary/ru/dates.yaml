died:
  - ум.
  - умер

born:
  - род.

hijri:
  - г.х.
