id: fuzuli
name:
  ar: فضولي البغدادي
  en: Fuzuli
  translit: Fuḍūlī al-Baghdādī
died: 963
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - فضولي
  full:
    - محمد بن سليمان
  nisba:
    - البغدادي
  regional:
    - Fuzuli
ids:
  viaf: "124239930"
review:
  status: model-labelled
