id: fuzuli
name:
  ar: فضولي البغدادي
  en: Fuzuli
died: 963
prominence: 3
aliases:
  known-as:
    - فضولي
  full:
    - محمد بن سليمان
  nisba:
    - البغدادي
  regional:
    - Fuzuli
review:
  status: model-labelled
