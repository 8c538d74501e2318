id: abu-ali-al-kawkabi
name:
  ar: أبو علي الكوكبي
  en: Abu Ali al-Kawkabi
  translit: Abū ʻAlī al-Kawkabī
died: 327
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - الحسين بن القاسم بن جعفر
ids:
  openiti: 0327AbuCaliKawkabi
sources:
  - work: openiti
    at: 0327AbuCaliKawkabi
    for:
      - name
      - died
review:
  status: model-labelled
